"""Where two files of tests still look for the rooms and the synthetic voices."""

from training.speech import rooms, voices

__all__ = ["rooms", "voices"]
