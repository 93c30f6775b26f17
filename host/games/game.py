"""What a game declares. The rest of the host reads this, and knows nothing else of any game.

No game does I/O or reads a clock.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from host.games.demo import Demo, Snapshot
from host.games.events import Event
from host.games.table import REAL_CARDS, SHORT, Table
from host.phrasing.lines import Line
from host.policy import Stakes
from host.referee import Referee, Verdict
from host.settings import Option
from host.understanding.meaning import Context, Doubt, Intent

Scripted = Literal["at_once", "on_blank", "never"]


@dataclass(frozen=True)
class Timer:
    """A wait that a game asks for. The loop counts it, and reports the end.

    It counts only while the host is silent. A timer unequal to the last one starts afresh.
    """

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


@dataclass(frozen=True)
class AskWho:
    """The move is made again, as that of whoever the table names."""

    question: Line


@dataclass(frozen=True)
class Owner:
    """Whose some words were."""

    words: str
    seat: int


@dataclass(frozen=True)
class Transfer:
    """Points that the table wants moved. The game supplies an end that has no seat."""

    count: int
    to: int | None = None
    source: int | None = None
    """They have at least that many."""


Outcome = Sequence[Event | Line | Confirm | AskWho]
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
    voice: int | None = None
    """Whose voice it surely was. That is still a guess, and never costs a player anything."""
    not_voices: frozenset[int] = frozenset()
    """Whose voice it clearly was not."""
    seconds_left: float = 0.0
    """On the clock that players see."""
    from_a_seat: bool = False
    """It came from a player's own phone or key, which speaks for nobody else."""

    @property
    def value(self) -> str:
        return self.intent.value or ""


Handler = Callable[[S, Move[S], Services], Outcome]


@dataclass(frozen=True)
class Phase:
    """The rules' side of a phase. Whether it `expects` a free answer is in the game's grammar."""

    turn_moves: tuple[str, ...] = ()
    """Intents that only the awaited player may make. Anyone at the table may make the rest."""
    race: bool = False
    """Anyone may call, so speech keeps this phase's meaning even if it is judged later."""
    buzzer: str | None = None
    """Each person has a key and a button now, which mean this intent with their name."""
    said_by_the_awaited: tuple[str, ...] = ()
    """Other intents that are nearly always theirs, and so teach the host their voice."""
    stakes: Mapping[str, Stakes] = field(default_factory=dict)
    """Of the intents that have more at stake now than at other times."""
    lull: bool = False
    """Nothing is lost if the host holds up play to ask something."""
    together: tuple[str, ...] = ()
    """Intents that several seats make at once, so that one's press does not outdate another's."""


class Field(Protocol):
    def __call__(self, name: str, default: str | None = None, /) -> str:
        """One text of a line given to `wordhost judge`. Raises HostError if it is not there."""


@dataclass(frozen=True)
class Judging:
    """The game's questions to the referee, for those who ask them outside a game."""

    judge: Callable[[Referee, Field], Verdict]
    """The verdict on a line given to `wordhost judge`. Raises HostError for a bad one."""
    example: Mapping[str, str]
    """Such a line."""
    vote_topic: Callable[[str], str] = str
    """The key under which the referee remembers a vote, from the `topic` of its `VoteClosed`."""
    warm: Callable[[Referee], None] = lambda _: None
    """Asks now whatever is slow the first time."""
    is_made_up: Callable[[Table], bool] = lambda _: False
    """Whether the referee will be asked about categories that the table wrote."""


@dataclass(frozen=True)
class Puzzle:
    """What the players are trying to think of, for the coach."""

    key: object
    """The same for as long as it is the same puzzle."""
    answers: Sequence[str]
    """Those that would stand now, the best known first."""
    topic: str = ""
    shape: Literal["word", "pair", "name"] = "word"


@dataclass(frozen=True)
class Secrets:
    """What the eye must not have before the ear. In a `Line`, such a value is a `Secret`."""

    until_the_tone: Callable[[Snapshot], object] = lambda _: None
    """The race's prompt, if there is one. No screen may show it before the go tone."""
    face_down: Callable[[Snapshot], bool] = lambda _: False
    """Whether the letters on the board are ones that the `hide_letters` setting hides."""


@dataclass(frozen=True)
class Recollection:
    """What a past event has to say to one question about the state of play."""

    question: Literal["last_winner", "last_points", "last_answer"]
    lines: Sequence[Line]
    seat: int | None = None
    """Whose answer it was."""


@dataclass(frozen=True)
class Answers(Generic[S]):
    """What a game adds to its phrases in `grammars/en/say/answers/`."""

    facts: Callable[[Mapping[str, Any], S | None], Mapping[str, Any]]
    """Values for those phrases, from the settings and, if it is being played, the state."""
    recollect: Callable[[Event, S, S], Iterable[Recollection]]
    """Given the state before the event and the state now. Only what the table has heard."""
    cards: Mapping[str, Line] = field(default_factory=dict)
    """By its key in the grammar, the explanation of each card that can be asked about."""


@dataclass(frozen=True)
class Flag:
    """A house rule that `wordhost play` has a flag for."""

    rule: Option[Any]
    help: str
    metavar: str | None = None
    """None for a switch."""
    check: Callable[[str], object] = str
    """Raises HostError for a value that cannot be played."""


SHORT_FLAG = Flag(SHORT, "a short game")
REAL_CARDS_FLAG = Flag(REAL_CARDS, "only referee and keep score")


@dataclass(frozen=True)
class CommandLine:
    flags: tuple[Flag, ...] = ()
    context_flags: Mapping[str, str] = field(default_factory=dict)
    """Flags of `understand` and `hear` that say what is on the table, each with its help."""
    context: Callable[[Context, Mapping[str, str | None]], Context] = lambda context, _: context
    """The context with those flags' values laid over it. Raises HostError for a bad one."""
    expect: Mapping[str, str] = field(default_factory=dict)
    """The phase that `hear --expect` listens in, for `letter` and `word`."""


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game, as functions of its state. Its name is also that of its grammar and phrases."""

    name: str
    min_seats: int
    phases: Mapping[str, Phase]
    """Every value of the state's `phase`, but for `over`."""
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
    follow: Callable[[S, Services], Sequence[Event]]
    """What happens next by itself, at once. Called until it returns nothing."""
    timer: Callable[[S], Timer | None]
    expire: Callable[[S, str, Services], Outcome]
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

    movers: Mapping[str, Callable[[S], Collection[int] | None]] = field(default_factory=dict)
    """By intent, the seats that may make a move now, where that is not just anyone (None).

    A phase's `turn_moves` need no entry. With no seat at all, the move's handler says why.
    """
    names_its_mover: frozenset[str] = frozenset()
    """Intents whose value is the name of whoever makes them."""
    is_verdict: Callable[[Event], bool] = lambda _: False
    """Whether it tells an answer or how that fared. A screen keeps those up until the next."""
    stakes: Mapping[str, Stakes] = field(default_factory=dict)
    """By intent. Any other can be undone."""
    checks: Mapping[str, Doubt] = field(default_factory=dict)
    """By intent, the doubts that its rules settle before a spoken move can cost anything."""
    owner: Callable[[Event, S], Owner | None] = lambda event, before: None
    """Whose call an event shows some words to have been, which teaches the host that voice."""
    rescore: Callable[[S, Transfer], Outcome] | None = None
    """Carries out the table's change to the score."""
    ground: Callable[[Event, S], Line | None] = lambda event, before: None
    """For a verdict or a tie-break, the answer to "why?"; given the state before it."""
    remark: Callable[[Event, S, S], Line | None] = lambda event, before, after: None
    """What `narrate` says of an event just to be good company; see `remarks.py`."""
    finale: Callable[[S], Sequence[Line]] | None = None
    """What is said at the end, where that is not the standings and the winner."""
    highlight: Callable[[S], Line | None] = lambda _: None
    missed: Callable[[Event, S], Line | None] = lambda event, before: None
    """An answer that nobody found, for the end of a daily puzzle; given the state before."""
    last_word: Callable[[S], str | None] = lambda _: None
    """What "spell that" and "what does that mean" are about, if the host has said no word since."""
    topic: Callable[[S], str] = lambda _: ""
    """What the words in play are about, which picks the sense that is defined."""
    seen: Callable[[S], Sequence[str]] = lambda _: ()
    """What a later game should not deal again."""
    personal_score: Callable[[S], int | None] = lambda _: None
    """In solo play, the figure that counts toward a personal best."""

    clock: Callable[[int], Option[float]] | None = None
    """The house rule that a table of so many seats means by "the clock"."""
    puzzle: Callable[[S, Services], Puzzle | None] = lambda state, services: None
    remaining: Callable[[S], Line | None] = lambda _: None
    """How much of the game is left."""
    offer_to_a_child: Callable[[Mapping[str, Any]], Line | None] = lambda settings: None
    """Something that would suit one, besides the favours that come with the age."""

    large_letters: Callable[[Snapshot], str] = lambda _: ""
    """What large print shows: capitals, with a space where a letter has gone."""
    secrets: Secrets = field(default_factory=Secrets)
    judging: Judging | None = None
    answers: Answers[S] | None = None
    command_line: CommandLine = field(default_factory=CommandLine)
    demo: Demo | None = None

    practice: Callable[["Game[S]"], "Game[S]"] | None = None
    """From this game, the short round that teaches it: one go each, with no clock or score."""
    daily: Callable[["Game[S]"], "Game[S]"] | None = None
    """From this game, five minutes for one player that depend on nothing but the seed."""
    pinned_rules: Mapping[str, Any] = field(default_factory=dict)
    """House rules that one of those needs, whatever the settings say."""

    def phase(self, name: str) -> Phase:
        """The phases that the session adds, such as `paused`, have no traits."""
        return self.phases.get(name) or Phase()
