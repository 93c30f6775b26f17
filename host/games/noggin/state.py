"""Where a game of Noggin stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from host.games.table import AGE, CLUES, EXTRA_TIME, REAL_CARDS, SHORT, Table
from host.referee.verdict import Verdict
from host.settings.options import Choice, Names, Number, Switch, TimeLimit

DEAL_GAP = Number("deal_gap", 1.5, 0.5, 30, step=0.5)
BUZZ_TIME = TimeLimit("buzz_time", 4, 0, 120, step=2)
SOLO_TIME = TimeLimit("solo_time", 15, 0, 600, whole=True, step=5)
TAKE_TURNS = Switch("take_turns")
FIRST_PILE_ONLY = Switch("first_pile_only")
NAMING = Choice("naming", "any", ("any", "name_first"), scale=("any", "name_first"))
HEAD_START = Names("head_start")
NO_PENALTIES = Names("no_penalties", suits_all=True)
HOUSE_RULES = (
    *(SHORT, REAL_CARDS, EXTRA_TIME, DEAL_GAP, BUZZ_TIME, SOLO_TIME, TAKE_TURNS),
    *(AGE, CLUES, FIRST_PILE_ONLY, NAMING, HEAD_START, NO_PENALTIES),
)

PILES = 3
PASSES = 3
"""After this many passed pairs the card goes to the pot."""


@dataclass(frozen=True)
class Deck:
    cards: tuple[str, ...]
    """In dealing order: capitals, and the names of actions. Empty with real cards."""
    actions: int
    eased: bool = False
    """It has been made easier for a child."""


@dataclass(frozen=True)
class Call:
    """An answer, or a buzz that has no words yet."""

    seat: int | None
    """None until somebody claims it."""
    words: str | None
    spoken: bool = False
    sure: bool = True
    claimed: bool = False
    verdict: Verdict | None = None
    by_voice: bool = False
    """Only the voice says whose it is."""

    @property
    def overheard(self) -> str | None:
        """Its words, unless it is certain whose they are and that they were meant as an answer."""
        is_certain = self.seat is not None and (self.claimed or self.sure or not self.spoken)
        return None if is_certain else self.words


@dataclass(frozen=True)
class Credit:
    """A call that the host gave to a player, and the cards that it won them or, below 0, cost."""

    seat: int
    words: str
    cards: int = 0
    decides: bool = False
    """It is for the extra card of sudden death."""


@dataclass(frozen=True)
class Race:
    """One action card against one pair of letters."""

    action: str
    pile: int
    """The pile that the card covers."""
    turn: int | None = None
    """Whose go it is, when the table takes turns."""
    calls: tuple[Call, ...] = ()
    """In the order they began."""
    held_back: frozenset[int] = frozenset()
    """Players whose calls wait a moment: for another's head start, or after a lapsed buzz."""
    tried: frozenset[int] = frozenset()
    """Who has had their go: bots in a race, anyone when taking turns."""
    waited: float = 0.0
    passing: bool = False
    offered: bool = False
    """The host has suggested a pass."""
    head_starts: frozenset[int] = frozenset()
    """Who had one when `held_back` was set."""

    @property
    def call(self) -> Call | None:
        """The one being dealt with."""
        return next((call for call in self.calls if call.seat not in self.held_back), None)


@dataclass(frozen=True)
class Steal:
    seat: int | None
    word: str
    layout: int

    @property
    def overheard(self) -> str | None:
        return self.word if self.seat is None else None


@dataclass(frozen=True)
class State:
    table: Table
    deck: Deck
    usual_deck: Deck | None = None
    """The deck as it was before it was eased."""
    dealt: int = 0
    piles: str = ""
    """The top letter of each pile, under any action card."""
    layout: int = 0
    """Counts the changes to `piles`, since each layout allows one steal."""
    stolen: frozenset[int] = frozenset()
    steal: Steal | None = None
    steal_floor: int | None = None
    """Who has buzzed to call a steal. The deal waits a moment for their word."""
    shown: int = 0
    race: Race | None = None
    prompts: int = 0
    """Counts the races, so that a late call is not taken for an answer to the next."""
    passes: int = 0
    penalised: frozenset[int] = frozenset()
    won: Mapping[int, int] = field(default_factory=dict)
    pot: int = 0
    answers: tuple[tuple[int, str], ...] = ()
    """Who won each card, and with what."""
    unanswered: tuple[int, ...] = ()
    """For each card that nobody won, how many had been won before it."""
    discarded: int = 0
    """How many of those left the game, and did not go to the pot."""
    deficits: Mapping[int, int] = field(default_factory=dict)
    """How far each seat has been behind, for a comeback."""
    last_win: Credit | None = None
    last_miss: Credit | None = None
    """The last call judged, if it was refused, and cost a card or went by voice."""
    given: int = 0
    """How many action cards the table has handed out from the bottom of the deck."""
    last_passed: tuple[str, str] | None = None
    """The action and letters that the table last gave up on."""
    contenders: tuple[int, ...] = ()
    """In sudden death, those who are tied."""
    decided: tuple[int, ...] = ()
    """How sudden death came out."""
    contestable: "State | None" = None
    winners: tuple[int, ...] = ()

    @property
    def letters(self) -> str:
        """Showing, clockwise from the first pile."""
        hidden = self.race.pile if self.race else None
        return "".join(letter for pile, letter in enumerate(self.piles) if pile != hidden)

    @property
    def prompt_letters(self) -> str:
        """The two letters of a race, clockwise from the action card: the order they were heard."""
        pile = self.race.pile if self.race else 0
        return (
            self.piles[pile + 1 :] + self.piles[:pile] if len(self.piles) == PILES else self.piles
        )

    @property
    def next_pile(self) -> int:
        return (self.dealt - self.shown) % PILES

    @property
    def undealt(self) -> int:
        return self.deck.actions - self.shown - self.given

    @property
    def call(self) -> Call | None:
        return self.race.call if self.race else None

    @property
    def overheard(self) -> str | None:
        in_hand = self.steal or self.call
        return in_hand.overheard if in_hand else None

    @property
    def head_starts(self) -> frozenset[int]:
        return frozenset(seat for seat in self.table.sides if self.table.favours(HEAD_START, seat))

    @property
    def racers(self) -> tuple[int, ...]:
        return tuple(n for n in self.table.present if not self.contenders or n in self.contenders)

    @property
    def solo(self) -> bool:
        return len(self.table.seats) == 1

    @property
    def phase(self) -> Literal["deal", "race", "claim", "vote", "steal", "over"]:
        if self.winners:
            return "over"
        if self.steal:
            return "claim" if self.steal.seat is None else "steal"
        if self.race is None:
            return "deal"
        if self.table.ballot:
            return "vote"
        return "claim" if self.call and self.call.seat is None else "race"

    @property
    def awaited(self) -> int | None:
        if self.winners:
            return None
        if self.steal:
            return self.steal.seat
        if self.table.ballot:
            return self.table.voter
        return self.call.seat if self.call else self.race.turn if self.race else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.pooled([self.won.get(seat, 0) for seat in range(len(self.table.seats))])

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = self.scores
        return self.decided or tuple(n for n in self.table.sides if scores[n] == max(scores))

    def credit(self, of_the_card: bool = False) -> Credit | None:
        """What "that was me" is about: a call under a vote, or else the last that mattered."""
        if self.table.ballot and (call := self.call) and call.seat is not None and call.words:
            return Credit(call.seat, call.words, decides=bool(self.contenders))
        return self.last_win if of_the_card else self.last_miss or self.last_win

    def has_buzzed(self, seat: int | None) -> bool:
        return self.race is not None and Call(seat, None) in self.race.calls

    def victims(self, thief: int | None) -> list[int]:
        return [seat for seat, cards in enumerate(self.scores) if cards and seat != thief]

    def readings(self) -> list[str]:
        """What three showing letters could spell, reading clockwise."""
        if len(self.letters) < PILES:
            return []
        starts = 1 if FIRST_PILE_ONLY.of(self.table.rules) else PILES
        return [self.piles[start:] + self.piles[:start] for start in range(starts)]
