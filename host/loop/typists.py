"""The lines that people are still typing. It is handed the time, and reads no clock."""

from dataclasses import dataclass

from host.dialogue.inputs import Typed, Typing

_PAUSE = 4.0
"""Someone who has pressed no key for this long has stopped."""


@dataclass
class _Unsent:
    began: float
    moment: int | None
    last_key: float


class Typists:
    """A line for each seat, and under None one for the table's own screen and keyboard."""

    def __init__(self) -> None:
        self._lines: dict[str | None, _Unsent] = {}

    def press(self, typing: Typing, moment: int | None, now: float) -> None:
        if typing.first or typing.seat not in self._lines:
            self._lines[typing.seat] = _Unsent(now, moment, now)
        self._lines[typing.seat].last_key = now

    def send(self, typed: Typed) -> int | None:
        """The moment at which it was begun, if its keys were seen. A button is no such line."""
        line = None if typed.pressed_on else self._lines.pop(typed.seat, None)
        return line.moment if line else None

    def answering_since(self, names: tuple[str, ...], now: float) -> float | None:
        """When one of these, or the table for them, began a line that is still growing."""
        lines = filter(None, map(self._lines.get, (*names, None)))
        return min((line.began for line in lines if now - line.last_key < _PAUSE), default=None)
