"""What the keyboard and the page send to the loop, from their own threads."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Typed:
    """A line in the same words as speech. A single key or a button sends its words too."""

    text: str
    seat: str | None = None
    """Who sent it, if the source knows: a buzzer key, or a phone that took a seat."""
    private: bool = False
    """If it is a question, only `seat` gets the answer."""


@dataclass(frozen=True)
class Interrupt:
    """Stop talking now."""


@dataclass(frozen=True)
class ToggleMicrophone:
    """Close the microphone, or open it again."""


@dataclass(frozen=True)
class EndOfInput:
    """Standard input has ended, or Ctrl-C was pressed."""


@dataclass(frozen=True)
class PartLost:
    """It kept failing and is not restarted again. The table should be told."""

    part: Literal["keyboard", "page", "display", "sound", "warm_up", "keep_awake"]


Input = Typed | Interrupt | ToggleMicrophone | EndOfInput | PartLost
Post = Callable[[Input], None]
