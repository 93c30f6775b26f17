"""What can happen in Nonchalant, and how each event changes the state."""

from dataclasses import replace
from typing import Any

from host.games import remarks
from host.games.events import Event, require
from host.games.nonchalant.state import AddedTime, Challenge, Result, Round, State, card_of
from host.packs.pack import Category
from host.referee.verdict import Verdict

PLAYER, SETTER = range(2)
"""The seats of the daily puzzle."""


def _in_round(state: State, **changes: Any) -> State:
    require(not state.between_rounds)
    return replace(state, round=replace(require(state.round), **changes))


def _in_challenge(state: State, **changes: Any) -> State:
    return _in_round(state, challenge=replace(require(state.challenge), **changes))


def _moved(state: State, seat: int) -> State:
    """A person's move ends the chance to dispute. A bot's does not: it moves too quickly."""
    return state if state.table.is_bot(seat) else replace(state, contestable=None)


class Picked(Event, frozen=True):
    seat: int | None
    """None when the shuffle, or the table with its real cards, chose."""
    card: str

    def apply(self, state: State) -> State:
        state = state if self.seat is None else _moved(state, self.seat)
        return replace(state, next_card=self.card)


class CategoryCalled(Event, frozen=True):
    category: Category

    def apply(self, state: State) -> State:
        return replace(state, next_category=self.category)


class RoundBegan(Event, frozen=True):
    """Also a round begun again, on a new category."""

    number: int
    card: str
    category: Category
    out: str
    starter: int

    def apply(self, state: State) -> State:
        return replace(
            state,
            table=replace(state.table.admitting(), ballot=None),
            round=Round(
                self.number, self.card, self.category, self.out, self.starter, self.starter
            ),
            next_card=None,
            next_category=None,
            seen=(*state.seen, self.category.label),
            deficits=remarks.deficits(state, state.deficits),
        )


class Posed(Event, frozen=True):
    """A round of the daily puzzle: these letters are gone, and the player is challenged at once."""

    number: int
    category: Category
    out: str
    answer: str
    """One that would stand."""
    reveals = True

    def apply(self, state: State) -> State:
        began = RoundBegan(self.number, card_of(self.out[0]), self.category, self.out, PLAYER)
        secret = {SETTER: (self.answer,)}
        challenge = Challenge(SETTER, PLAYER)
        return _in_round(began.apply(state), thinking=False, recalled=secret, challenge=challenge)


class OutChanged(Event, frozen=True):
    """A house rule has freed the list card's letters in mid-round, or put them out again."""

    out: str

    def apply(self, state: State) -> State:
        return _in_round(state, out=self.out)


class RoundVoided(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_round(state, challenge=None)


class Recalled(Event, frozen=True):
    seat: int
    words: tuple[str, ...]

    def apply(self, state: State) -> State:
        return _in_round(state, recalled={**require(state.round).recalled, self.seat: self.words})


class Readied(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_round(state, ready=True)


class TimeAdded(Event, frozen=True):
    seconds: int
    left: int = 0
    """What the clock still had."""

    def apply(self, state: State) -> State:
        added = AddedTime(self.left + self.seconds, state.usual_time)
        return _in_round(state, thinking=True, ready=False, added_time=added)


class ThinkingEnded(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_round(state, thinking=False)


class Covered(Event, frozen=True):
    seat: int
    letter: str
    takes_card: bool
    next: int
    mishearable = True

    def apply(self, state: State) -> State:
        round_ = require(state.round)
        require(self.letter in round_.available and not round_.challenge)
        taken = {card_of(self.letter): self.seat} if self.takes_card else {}
        return _in_round(
            _moved(state, self.seat),
            thinking=False,
            covers=(*round_.covers, (self.seat, self.letter)),
            holders={**round_.holders, **taken},
            turn=self.next,
        )


class Skipped(Event, frozen=True):
    seat: int
    next: int

    def apply(self, state: State) -> State:
        return _in_round(state, turn=self.next)


class Challenged(Event, frozen=True):
    challenger: int
    defender: int

    def apply(self, state: State) -> State:
        challenge = Challenge(self.challenger, self.defender)
        return _in_round(replace(state, contestable=None), challenge=challenge)


class WordHeard(Event, frozen=True):
    word: str
    spelled: bool
    reveals = True

    def overheard(self, before: State) -> str:
        """Never owned: once the word is agreed, `Answered` has it."""
        return self.word

    def apply(self, state: State) -> State:
        return _in_challenge(state, heard=self.word, spelled=self.spelled)


class Misheard(Event, frozen=True):
    def apply(self, state: State) -> State:
        misses = require(state.challenge).misses + 1
        return _in_challenge(state, heard=None, word=None, verdict=None, misses=misses)


class Answered(Event, frozen=True):
    word: str
    spelled: bool
    reveals = True

    def apply(self, state: State) -> State:
        return _in_challenge(state, heard=None, word=self.word, spelled=self.spelled)


class Conceded(Event, frozen=True):
    out_of_time: bool = False
    reveals = True

    def apply(self, state: State) -> State:
        return _in_challenge(state, heard=None)


class Ruled(Event, frozen=True):
    verdict: Verdict

    def apply(self, state: State) -> State:
        return _in_challenge(state, word=self.verdict.answer, verdict=self.verdict)


class RoundWon(Event, frozen=True):
    result: Result
    disputable: bool

    def apply(self, state: State) -> State:
        require(not state.between_rounds and require(state.round).number == self.result.round)
        return replace(
            state,
            table=replace(state.table, ballot=None),
            last_round=state.round,
            results=(*state.results, self.result),
            contestable=state if self.disputable else None,
        )


class Rescored(Event, frozen=True):
    """The table has given points, taken them, or moved them from one player to another."""

    points: int
    to: int | None
    source: int | None
    forfeits_record = True

    def apply(self, state: State) -> State:
        changes = ((self.to, self.points), (self.source, -self.points))
        made = ((seat, points) for seat, points in changes if seat is not None)
        return replace(state, corrections=(*state.corrections, *made), contestable=None)


EVENTS = (
    *(Picked, CategoryCalled, RoundBegan, RoundVoided, Recalled, Readied, TimeAdded),
    *(ThinkingEnded, Covered, Skipped, Challenged, WordHeard, Misheard, Answered, Conceded),
    *(Ruled, RoundWon, OutChanged, Rescored, Posed),
)
