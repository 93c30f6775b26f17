"""Moved to `host.english.numbers`. This goes when its last importer has followed."""

from host.english.numbers import is_a_number, spelled_out

__all__ = ["is_a_number", "spelled_out"]
