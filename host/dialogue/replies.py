"""What a handler is given and what it returns: a request in, and things to say and do out.

A handler changes nothing itself. `performer.py` carries out its reply, in order.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from host.dialogue.seating import Seating
from host.games.events import Event
from host.games.history import Step
from host.games.table import Seat
from host.phrasing.lines import Line
from host.policy import Attribution, Decision, Stakes
from host.understanding.meaning import Intent
from host.voiceprints import Voiceprint


@dataclass(frozen=True)
class Request:
    """An intent, with who it came from and when."""

    intent: Intent
    spoken: bool = False
    sure: bool = True
    sender: str | None = None
    """The seat that it came from. With none, its author is the room or the table's screen."""
    private: bool = False
    """Only the sender gets the reply, unless it changes something at the table."""
    moment: int | None = None
    voiceprint: Voiceprint | None = None
    attribution: Attribution = field(default_factory=Attribution)
    seconds_left: float = 0.0
    one_of_several: bool = False
    """The utterance had other acts too."""

    @property
    def name(self) -> str | None:
        return self.intent.speaker or self.sender

    def about(self, name: str | None) -> "Request":
        """The same request, with this player as its value."""
        return replace(self, intent=replace(self.intent, value=name))

    def confirmed(self, intent: Intent) -> "Request":
        """The table has agreed to it, so neither its words nor its voice are doubted again."""
        voiceprint = None if self.attribution.chances else self.voiceprint
        settled = replace(self, sure=True, voiceprint=voiceprint, attribution=Attribution())
        return replace(settled, intent=intent.confirmed())


@dataclass(frozen=True)
class Act:
    """One act of an utterance, and what the policy made of it."""

    request: Request
    decision: Decision


@dataclass(frozen=True)
class Question:
    """The host's question back. As a reply, it is asked: in private, if the request was."""

    line: Line
    answer: Callable[[Request], "Reply | None"]
    """None for a request that is no answer, which drops the question."""
    kind: str = "yes_no"
    whose: Sequence[str] | None = None
    """The only seats that may answer."""
    offers: Intent | None = None
    """What it checks was meant. Such a question soon lapses, and the game's own wait goes on."""
    stakes: Stakes = Stakes.UNDOABLE
    """Those of a yes."""
    any_speech: bool = False
    """Whatever is said answers it, even table talk."""
    unanswered: Callable[[], "Reply"] | None = None

    @property
    def in_passing(self) -> bool:
        return self.offers is not None


class Trigger(Enum):
    """What moves the dialogue from one state to the next; see `states.py`."""

    BEGAN = auto()
    MOVED = auto()
    ENDED = auto()
    ASKED = auto()
    SETTLED = auto()
    """The question was answered, was dropped or has lapsed."""
    PAUSED = auto()
    SUSPENDED = auto()
    """Paused by a fault, and not by a player."""
    RESUMED = auto()
    LEFT = auto()
    PRACTISED = auto()
    """The practice round is put away, whether or not it was finished."""
    WAITED = auto()
    """The timer ran out, and the same wait goes on."""
    CHECKED = auto()
    """The host has checked something because of its stakes."""


@dataclass(frozen=True)
class Say:
    lines: Sequence[Line]
    event: str | None = None
    """By default, the name of the first line."""


class Speech(Enum):
    PROMPT = auto()
    """Say what the host is waiting for, once all the acts of an utterance are done."""
    REPEAT = auto()
    HUSH = auto()


@dataclass(frozen=True)
class Record:
    """One step of the game. It is saved, and then announced."""

    events: Sequence[Event]
    by_player: bool = True
    quiet: bool = False
    """It is only saved: nothing is said, and no wait starts afresh."""


@dataclass(frozen=True)
class Rewind:
    """Undo to a step, or with None redo."""

    to: Step | None
    said: Line


@dataclass(frozen=True)
class Replan:
    """A change to the next game's seating or house rules. It can be undone, like a move."""

    seating: Seating
    rules: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class ReadBack:
    """Say what the set-up form has gained, once all the acts of an utterance are done."""

    aged: Mapping[str, bool] = field(default_factory=dict)
    """Whose ages were given, and whether each was a child until now. Said during a game too."""


@dataclass(frozen=True)
class RewindPlans:
    redo: bool = False


@dataclass(frozen=True)
class Begin:
    game: str
    seats: Sequence[Seat]
    notes: Sequence[Line] = ()
    daily: bool = False


@dataclass(frozen=True)
class Practise:
    """Whatever was going on waits, just as it is, until `Trigger.PRACTISED`."""

    game: str
    seats: Sequence[Seat]


@dataclass(frozen=True)
class Reopen:
    save: Path
    notes: Sequence[Line] = ()


@dataclass(frozen=True)
class Leave:
    event: str


@dataclass(frozen=True)
class Set:
    """One of the host's own settings. It is remembered, and an undo passes over it."""

    key: str
    value: object


@dataclass(frozen=True)
class Keep:
    """Any other change to what the home keeps, such as a voice. It may raise HostError."""

    change: Callable[[], object]


Effect = (
    Say | Speech | Question | Trigger | Request | ReadBack
    | Record | Rewind | Replan | RewindPlans | Begin | Practise | Reopen | Leave | Set | Keep
)  # fmt: skip
"""A `Request` is acted on in its turn, as things stand by then."""
Reply = Sequence[Effect]
PROMPT = Speech.PROMPT


def say(*lines: Line, event: str | None = None) -> Say:
    return Say(lines, event)


def confirm(question: Line, *then: Effect, whose: Sequence[str] | None = None) -> Question:
    """For what cannot simply be taken back."""

    def answer(request: Request) -> Reply | None:
        return then if request.intent.name == "yes" else None

    return Question(question, answer, whose=whose, stakes=Stakes.FINAL)


def is_public(effect: Effect) -> bool:
    """Whether it changes something for the whole table, so that all must hear of it."""
    match effect:
        case Say() | Question() | Request() | ReadBack() | Record(quiet=True):
            return False
        case Speech.PROMPT | Speech.REPEAT:
            return False
    return True
