"""The views' own words, from `grammars/en/say/views.yaml`."""

from typing import Any

from host.phrasing.lines import Line
from host.phrasing.phrasebook import Phrasebook, own_or_common, phrases


def worded(name: str, /, **args: Any) -> str:
    return Phrasebook().word(Line(f"views.{name}", args)).shown


def is_command(name: str) -> bool:
    return f"send_{name}" in phrases("views")


def command(name: str, game: str | None) -> str:
    """The words that a key or a button sends, which a game may have its own version of."""
    return addressed(
        Phrasebook().word(Line(own_or_common(game, "views", f"send_{name}") or "")).spoken
    )


def addressed(words: str) -> str:
    """Sent bare, "pass" or "score" could be taken as an answer, and even win or cost a card."""
    return str(phrases("views")["addressed"]).format(words=words)


def of_button(label: str) -> str:
    return addressed(phrases("views")["sent_instead"].get(label, label))
