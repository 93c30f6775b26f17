"""A wait that a game asks for. Games read no clock: the loop counts, and reports the end."""

from dataclasses import dataclass
from typing import Literal

Scripted = Literal["at_once", "on_blank", "never"]


@dataclass(frozen=True)
class Timer:
    """Counts only while the host is silent. A timer unequal to the last one starts afresh."""

    name: str
    seconds: float
    scripted: Scripted
    """When it ends if no real time passes: at once, on a blank line, or never."""
    serial: int = 0
    """Tells this wait from an earlier one of the same name and length."""
    waits_for_speech: bool = True
    """It does not end while someone is speaking or their words are still being recognised."""
    shown: float | None = None
    """For a clock that players should see: the seconds that follow this timer's own."""
    awaits: tuple[str, ...] = ()
    """Whose answer it waits for. It does not end while they are typing that."""
