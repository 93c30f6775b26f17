"""What the keyboard and the page send to the loop, from their own threads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from host.system.restarts import PartLost
from host.understanding.meaning import Intent


@dataclass(frozen=True)
class Screenful:
    """The snapshot of an announcement, and its moment."""

    state: Mapping[str, Any]
    moment: int


@dataclass(frozen=True)
class Typed:
    """A line in the same words as speech. A single key or a button sends its words too."""

    text: str
    seat: str | None = None
    """Who sent it, if the source knows: a buzzer key, or a phone that took a seat."""
    private: bool = False
    """If it is a question, only `seat` gets the answer."""
    pressed_on: Screenful | None = field(default=None, compare=False)
    """For a button: what its screen showed."""
    answers_own_question: bool = False
    """It is the Yes or No button of a question put to `seat` alone, and can mean nothing else."""
    meant: Intent | None = None
    """For a form, whose boxes have told a name from a command: `text` is then not read."""


@dataclass(frozen=True)
class Typing:
    """A key went into a line that has not been sent yet."""

    seat: str | None = None
    first: bool = False
    """The line began with it."""


@dataclass(frozen=True)
class SeatTaken:
    """A phone has taken this player's seat from another phone."""

    name: str


@dataclass(frozen=True)
class NoPhoneCame:
    """Phones were invited a while ago, and none has got through."""


@dataclass(frozen=True)
class Interrupt:
    """Stop talking now."""


@dataclass(frozen=True)
class ToggleMicrophone:
    """Close the microphone, or open it again."""


@dataclass(frozen=True)
class EndOfInput:
    """Standard input has ended, or Ctrl-C was pressed."""


Input = (
    Typed | Typing | SeatTaken | NoPhoneCame | Interrupt | ToggleMicrophone | EndOfInput | PartLost
)
Post = Callable[[Input], None]
