"""Events, and those that every game shares.

A game's state is a fold over its events. Events are saved by class name and field name, and
carry their outcomes, so that an old save folds the same after the rules have changed.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from host.games.table import Ballot, Seat, Table

T = TypeVar("T")


class InvalidStateError(Exception):
    """An event that cannot follow this state: a sign of a damaged save."""


def require(value: T | None) -> T:
    """The part of the state that an event builds on, which must be there.

    It is how a fold notices that a damaged save has lost something.
    """
    if value is None or value is False:
        raise InvalidStateError
    return value


class Event(Struct, frozen=True, tag=True):
    """Its tag, the name of its class, is its `type` in a save."""

    mishearable: ClassVar[bool] = False
    """Table talk can be taken for this move."""

    @property
    def forfeits_record(self) -> bool:
        return False

    @property
    def reveals(self) -> bool:
        """Whether it told the table something that an undo cannot make them forget."""
        return False

    def overheard(self, before: Any) -> str | None:
        """The words that it is about, if they may be table talk. Until owned, it is not saved.

        A game must fold without such events, as if the words had never been said.
        """
        return None

    def owned(self, before: Any) -> str | None:
        """Overheard words that it shows to be somebody's answer."""
        return None

    def apply(self, state: Any) -> Any:
        """The state after it. An event that is only for the record changes nothing."""
        return state


@runtime_checkable
class Overhears(Protocol):
    """The state of a game that takes up words before it knows them to be an answer."""

    @property
    def overheard(self) -> str | None:
        """The words being dealt with, if they may be table talk."""


def _overheard_in(state: Any) -> str | None:
    return state.overheard if isinstance(state, Overhears) else None


class AboutWords(Event, frozen=True):
    """It deals with whatever words are in hand, and means nothing without them."""

    def overheard(self, before: Any) -> str | None:
        return _overheard_in(before)


def fold(state: Any, events: Iterable[Event]) -> Any:
    for event in events:
        state = event.apply(state)
    return state


class TableEvent(Event, frozen=True):
    def apply(self, state: Any) -> Any:
        return replace(state, table=self.change(state.table))

    def change(self, table: Table) -> Table:
        raise NotImplementedError


class Joined(TableEvent, frozen=True):
    name: str
    bot: str | None

    def change(self, table: Table) -> Table:
        return replace(table, seats=(*table.seats, Seat(self.name, self.bot, joining=True)))


class SatOut(TableEvent, frozen=True):
    seat: int

    def change(self, table: Table) -> Table:
        return table.with_seat(self.seat, away=True)


class Returned(TableEvent, frozen=True):
    """A person is back, from sitting out or to take their seat from a bot."""

    seat: int

    def change(self, table: Table) -> Table:
        return table.with_seat(self.seat, away=False, bot=None)


class Renamed(TableEvent, frozen=True):
    seat: int
    name: str
    team: str | None = None
    """For a captain, the team's new name."""

    def change(self, table: Table) -> Table:
        return table.with_seat(
            self.seat, name=self.name, team=self.team or table.seats[self.seat].team
        )


class Teamed(TableEvent, frozen=True):
    name: str
    members: tuple[int, ...]

    def change(self, table: Table) -> Table:
        return table.with_team(self.name, self.members).admitting()


class TeamsEnded(TableEvent, frozen=True):
    def change(self, table: Table) -> Table:
        seats = (replace(seat, team=None, captain=None) for seat in table.seats)
        return replace(table, seats=tuple(seats))


class ClueTaken(Event, frozen=True):
    """By someone who is not a child."""

    forfeits_record = True


class HandedToBot(TableEvent, frozen=True):
    seat: int
    strength: str
    forfeits_record = True

    def change(self, table: Table) -> Table:
        return table.with_seat(self.seat, bot=self.strength, away=False)


class BotsChanged(TableEvent, frozen=True):
    strength: str
    forfeits_record = True

    def change(self, table: Table) -> Table:
        seats = (replace(seat, bot=seat.bot and self.strength) for seat in table.seats)
        return replace(table, seats=tuple(seats))


class RuleChanged(TableEvent, frozen=True):
    key: str
    value: Any

    def change(self, table: Table) -> Table:
        return replace(table, rules={**table.rules, self.key: self.value})


class VoteCalled(TableEvent, AboutWords, frozen=True):
    voters: tuple[int, ...]

    def change(self, table: Table) -> Table:
        return replace(table, ballot=Ballot(self.voters))


def _in_ballot(table: Table, **changes: Any) -> Table:
    return replace(table, ballot=replace(require(table.ballot), **changes))


class Voted(TableEvent, AboutWords, frozen=True):
    seat: int
    aye: bool | None
    nameless: bool = False
    """It was some voter's, and is only held in this one's place."""

    def change(self, table: Table) -> Table:
        ballot = require(table.ballot)
        nameless = ballot.nameless | {self.seat} if self.nameless else ballot.nameless - {self.seat}
        return _in_ballot(table, votes={**ballot.votes, self.seat: self.aye}, nameless=nameless)


class RollCalled(TableEvent, AboutWords, frozen=True):
    def change(self, table: Table) -> Table:
        return _in_ballot(table, roll_called=True)


class Counted(TableEvent, AboutWords, frozen=True):
    """Not all have voted, but nobody has disagreed, or the result cannot change."""

    def change(self, table: Table) -> Table:
        return _in_ballot(table, counted=True)


class VotedLate(Event, frozen=True):
    """After the result was known."""


class VoteDropped(TableEvent, AboutWords, frozen=True):
    """It was on a word that the host had misheard."""

    def change(self, table: Table) -> Table:
        return replace(table, ballot=None)


class VoteClosed(TableEvent, AboutWords, frozen=True):
    topic: str | None
    """The category or action, if the referee should remember this vote."""
    answer: str
    stands: bool

    def change(self, table: Table) -> Table:
        return replace(table, ballot=None)


class Overruled(Event, frozen=True):
    """A lone human set the host's verdict aside. The new outcome follows."""

    forfeits_record = True


class Reopened(Event, frozen=True):
    """Play goes back to just before the last verdict took effect, to settle it afresh."""

    def owned(self, before: Any) -> str | None:
        return _overheard_in(before.contestable)

    def apply(self, state: Any) -> Any:
        return replace(require(state.contestable), table=state.table)


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
    early: bool = False

    @property
    def forfeits_record(self) -> bool:
        return self.early

    def apply(self, state: Any) -> Any:
        return replace(state, winners=self.winners, table=replace(state.table, ballot=None))


SHARED_EVENTS: tuple[type[Event], ...] = (
    *(Joined, SatOut, Returned, Renamed, HandedToBot, RuleChanged, Teamed, TeamsEnded, ClueTaken),
    *(VoteCalled, Voted, VoteClosed, Overruled, Reopened, GameEnded),
    *(RollCalled, Counted, VotedLate, VoteDropped, BotsChanged),
)
