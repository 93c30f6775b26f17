"""The views' own words, from `grammars/en/say/views.yaml`."""

from typing import Any

from host.lines import Line
from host.phrasebook import Phrasebook, phrases


def worded(name: str, /, **args: Any) -> str:
    return Phrasebook().word(Line(f"views.{name}", args)).shown


def is_command(name: str) -> bool:
    return f"send_{name}" in phrases("views")


def command(name: str, game: str | None) -> str:
    """The words that a key or a button sends, which a game may have its own version of."""
    book = phrases("views")
    return str(book.get(f"send_{name}_{game}") or book[f"send_{name}"])
