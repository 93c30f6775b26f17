"""What the session needs from a game. No game does I/O or reads a clock."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from host.games.events import Event
from host.games.table import Table
from host.intents.meaning import Context, Intent
from host.lines import Line
from host.referee import Referee
from host.settings import Option
from host.timers import Timer


class GameState(Protocol):
    """A frozen dataclass. The shared events replace `table` and `winners`."""

    @property
    def table(self) -> Table: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""

    @property
    def contestable(self) -> "GameState | None":
        """The state just before the last verdict took effect, while it can still be disputed."""

    @property
    def phase(self) -> str: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def awaited(self) -> int | None:
        """The one player whom the game waits for, if there is one."""

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game ended now."""


S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Confirm:
    """Events that happen only if the table says yes to a question."""

    question: Line
    events: Sequence[Event]


Reply = Sequence[Event | Line | Confirm]
"""Events to record and lines to say, in order. Empty means the words were not for the host."""


@dataclass(frozen=True)
class Services:
    referee: Referee
    random: Random
    """Seeded from the game's seed and its position."""


@dataclass(frozen=True)
class Move(Generic[S]):
    intent: Intent
    then: S
    """The state as the table knew it when the words began."""
    seat: int | None = None
    """Who spoke, if that is known."""
    spoken: bool = False
    sure: bool = True
    """Whether the words are certain enough to cost a player something."""
    private: bool = False
    """Only the player who asked will get the answer."""

    @property
    def value(self) -> str:
        return self.intent.value or ""


Handler = Callable[[S, Move[S], Services], Reply]


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game, as functions of its state. Its name is also that of its grammar and phrases."""

    name: str
    min_seats: int
    house_rules: tuple[Option[Any], ...]
    events: tuple[type[Event], ...]
    cards_type: type[Any]
    """What `shuffle` returns. It goes in the header of a save."""
    shuffle: Callable[[Table, Collection[str]], Any]
    """The cards for a new game, avoiding what the table has seen lately."""
    begin: Callable[[Table, Any], S]
    check: Callable[[S], None]
    """Raises InvalidStateError for a state that play cannot go on from."""

    moves: Mapping[str, Handler[S]]
    """By intent. `skip_player`, `resume` and `rules` come here too, if the game lists them."""
    doubt_tolerant: frozenset[str]
    """Intents that reach the game even when unclearly heard, since it checks them itself."""
    follow: Callable[[S, Services], Sequence[Event]]
    """What happens next by itself, at once. Called until it returns nothing."""
    timer: Callable[[S], Timer | None]
    expire: Callable[[S, str, Services], Reply]
    """What happens when the timer of that name runs out."""

    context: Callable[[S], Context]
    snapshot: Callable[[S], dict[str, Any]]
    narrate: Callable[[Event, S, S], Iterable[Line]]
    """An event in words, given the states before and after it."""
    describe: Callable[[Event, S], Line | None]
    """A past move in a few words, for undo and history; given the state before it."""
    prompt: Callable[[S], Sequence[Line]]
    """What the host says when it needs a person."""
    recap: Callable[[S], Sequence[Line]]
    highlight: Callable[[S], Line | None]
    last_word: Callable[[S], str | None]
    seen: Callable[[S], Sequence[str]] = lambda _: ()
    """What a later game should not deal again."""
    personal_score: Callable[[S], int | None] = lambda _: None
    """In solo play, the figure that counts toward a personal best."""
