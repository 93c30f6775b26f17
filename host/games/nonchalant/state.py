"""Where a game of Nonchalant stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from host.english.text import ALPHABET
from host.games.table import AGE, CLUES, EXTRA_TIME, REAL_CARDS, SHORT, Table
from host.packs.pack import CARDS, Category
from host.referee.verdict import Verdict
from host.settings.options import Each, Number, Switch, Text, TimeLimit

PACK = Text("pack", "everyday", fixed=True, scale=("children", "everyday", "hard"))
THINK_TIME = TimeLimit("think_time", 30, 0, 600, whole=True, step=15)
ALL_LETTERS_FREE = Switch("all_letters_free")
FIRST_HOLDER_KEEPS = Switch("first_holder_keeps")
ANSWER_CLOCK = Switch("answer_clock")
LOSER_PAYS = Switch("loser_pays")
CARD_VALUE = Each(
    "card_value",
    dict(zip(CARDS, (3, 3, 3, 2, 3, 2, 3, 1, 1), strict=True)),
    Number("card_value", 0, 0, 20, whole=True),
    only=CARDS,
)
HOUSE_RULES = (
    *(SHORT, REAL_CARDS, EXTRA_TIME, AGE, CLUES, PACK, THINK_TIME, CARD_VALUE),
    *(ALL_LETTERS_FREE, FIRST_HOLDER_KEEPS, ANSWER_CLOCK, LOSER_PAYS),
)


def card_of(letter: str) -> str:
    return next(card for card in CARDS if letter in card)


@dataclass(frozen=True)
class Cards:
    lists: tuple[tuple[Category, ...], ...]
    """The back of each card. Round N uses item N."""
    rounds: int
    own: tuple[str, ...] = ()
    """In a pack that was filled out or is too big, its own categories. They come before item N."""


@dataclass(frozen=True)
class Challenge:
    challenger: int
    defender: int
    heard: str | None = None
    """A spoken word that has been read back, and not yet agreed."""
    misses: int = 0
    """How often the defender has said that the host misheard."""
    word: str | None = None
    """The word, once it is agreed."""
    spelled: bool = True
    verdict: Verdict | None = None


@dataclass(frozen=True)
class AddedTime:
    seconds: int
    instead_of: float
    """The usual time when it was asked for. If a house rule changes that, the rule wins."""


@dataclass(frozen=True)
class Round:
    number: int
    card: str
    category: Category
    out: str
    """The letters that lie face down."""
    starter: int
    turn: int
    thinking: bool = True
    ready: bool = False
    added_time: AddedTime | None = None
    covers: tuple[tuple[int, str], ...] = ()
    holders: Mapping[str, int] = field(default_factory=dict)
    recalled: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The bots' secret words."""
    challenge: Challenge | None = None

    @property
    def gone(self) -> str:
        return "".join(sorted({*self.out, *(letter for _, letter in self.covers)}))

    @property
    def available(self) -> str:
        gone = self.gone
        return "".join(letter for letter in ALPHABET if letter not in gone)

    @property
    def challengeable(self) -> int | None:
        """The last coverer, unless the turn has come back round to them."""
        return self.covers[-1][0] if self.covers and self.covers[-1][0] != self.turn else None

    def cards_of(self, seat: int) -> list[str]:
        return [card for card in CARDS if self.holders.get(card) == seat]


@dataclass(frozen=True)
class Result:
    round: int
    winner: int
    points: int
    loser: int
    forfeit: int
    word: str | None
    """The word, if it stood."""


@dataclass(frozen=True)
class State:
    table: Table
    cards: Cards
    round: Round | None = None
    """The round in play, or the one just won."""
    last_round: Round | None = None
    """The last round that was won."""
    results: tuple[Result, ...] = ()
    corrections: tuple[tuple[int, int], ...] = ()
    """The points that the table has given to a seat or, below 0, taken."""
    next_card: str | None = None
    next_category: Category | None = None
    """With real cards, the category that the table has read out."""
    seen: tuple[str, ...] = ()
    deficits: Mapping[int, int] = field(default_factory=dict)
    """How far each seat has been behind, for a comeback."""
    contestable: "State | None" = None
    winners: tuple[int, ...] = ()

    @property
    def between_rounds(self) -> bool:
        return self.round is None or any(done.round == self.round.number for done in self.results)

    @property
    def next_number(self) -> int:
        return self.round.number + 1 if self.round else 1

    @property
    def challenge(self) -> Challenge | None:
        return self.round.challenge if self.round and not self.between_rounds else None

    @property
    def is_answered(self) -> bool:
        """The challenge has its word, or the table is voting."""
        return bool(self.table.ballot or (self.challenge and self.challenge.word is not None))

    @property
    def overheard(self) -> str | None:
        return self.challenge.heard if self.challenge else None

    @property
    def usual_time(self) -> float:
        """To think in, by the house rules."""
        return self.table.time_limit(THINK_TIME.of(self.table.rules), *self.table.humans)

    @property
    def phase(
        self,
    ) -> Literal["think", "turn", "answer", "confirm", "vote", "pick", "call", "over"]:
        if self.winners:
            return "over"
        if self.round is None or self.between_rounds:
            told = REAL_CARDS.of(self.table.rules) and (self.next_card or not self.round)
            return "call" if told else "pick"
        if self.table.ballot:
            return "vote"
        if self.challenge:
            return "confirm" if self.challenge.heard else "answer"
        return "think" if self.round.thinking else "turn"

    @property
    def starter(self) -> int:
        """Who starts the next round: the last winner, or the next player if they have left."""
        seat = self.table.side(self.results[-1].winner if self.results else 0)
        return seat if seat in self.table.present else self.table.after(seat)

    @property
    def witness(self) -> int | None:
        """The opponent who must agree to a corrected word. A bot heard nothing, so it cannot."""
        challenge = self.challenge
        if challenge and challenge.misses and challenge.challenger in self.table.humans:
            return challenge.challenger
        return None

    @property
    def awaited(self) -> int | None:
        match self.phase:
            case "over" | "call":
                return None
            case "vote":
                return self.table.voter
            case "confirm" if self.witness is not None:
                return self.witness
        if self.challenge:
            return self.challenge.defender
        return self.round.turn if self.round and not self.between_rounds else self.starter

    @property
    def scores(self) -> tuple[int, ...]:
        totals = [0] * len(self.table.seats)
        for result in self.results:
            totals[result.winner] += result.points
            totals[result.loser] -= result.forfeit
        for seat, points in self.corrections:
            totals[seat] += points
        return self.table.pooled(totals)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The highest total, then the best single round; after that the win is shared."""
        ranks = [
            (total, max((done.points for done in self.results if done.winner == seat), default=0))
            for seat, total in enumerate(self.scores)
        ]
        best = max(ranks[seat] for seat in self.table.sides)
        return tuple(seat for seat in self.table.sides if ranks[seat] == best)

    def value(self, card: str) -> int:
        return int(CARD_VALUE.get(self.table.rules, card))

    def holding(self, seat: int) -> int:
        return sum(map(self.value, self.round.cards_of(seat))) if self.round else 0
