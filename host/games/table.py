"""What every game shares: who sits where, the house rules, and a vote in progress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from host.english.text import fold
from host.settings.options import Choice, Each, Names, Number, Switch

MAX_SEATS = 8
_TIME_FACTORS = {"normal": 1, "double": 2, "triple": 3, "unlimited": 0}
UNTIMED = 86_400.0
"""The length of a wait whose clock is switched off."""

SHORT = Switch("short", fixed=True)
REAL_CARDS = Switch("real_cards", fixed=True)
_TIMES = tuple(_TIME_FACTORS)
EXTRA_TIME = Each("extra_time", {}, Choice("extra_time", "normal", _TIMES, scale=_TIMES))
AGE = Each("age", {}, Number("age", 0, 1, 120, whole=True))
CLUES = Switch("clues", True)
OLDEST_CHILD = 12
CHILDS_TIME = "double"


def is_a_child(rules: Mapping[str, Any], name: str) -> bool:
    return bool(0 < AGE.get(rules, name) <= OLDEST_CHILD)


def _time_factor(rules: Mapping[str, Any], name: str) -> int:
    """A child has more than normal, unless a time has been set for that very child."""
    time = EXTRA_TIME.get(rules, name)
    is_default = time == "normal" and not EXTRA_TIME.entry_for(EXTRA_TIME.of(rules), name)
    return _TIME_FACTORS[CHILDS_TIME if is_default and is_a_child(rules, name) else time]


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """A bot's strength; None for a person."""
    away: bool = False
    joining: bool = False
    """Seated, but not in play until the next round or card."""
    team: str | None = None
    """For a captain, the name of the team, which plays from this seat."""
    captain: int | None = None
    """For any other member of a team, the seat that they play from."""


@dataclass(frozen=True)
class Ballot:
    voters: tuple[int, ...]
    votes: Mapping[int, bool | None] = field(default_factory=dict)
    """None is a vote that was skipped."""
    nameless: frozenset[int] = frozenset()
    """The seats that hold a vote which may have been any voter's."""
    roll_called: bool = False
    counted: bool = False
    """No more votes are waited for."""

    @property
    def by_roll(self) -> bool:
        """Each voter is waited for, so that silence is not agreement."""
        return self.roll_called or bool(self.ayes and self.noes)

    @property
    def ayes(self) -> int:
        return list(self.votes.values()).count(True)

    @property
    def noes(self) -> int:
        return list(self.votes.values()).count(False)

    @property
    def stands(self) -> bool | None:
        """A tie lets the word stand. None if nobody voted."""
        return self.ayes >= self.noes if self.ayes or self.noes else None


@dataclass(frozen=True)
class Table:
    """Players are known by seat number, which never changes, so a name can."""

    seats: tuple[Seat, ...]
    rules: Mapping[str, Any]
    seed: int
    ballot: Ballot | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def sides(self) -> tuple[int, ...]:
        """The seats that have a turn and a score: each team's, and each lone player's."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.captain is None)

    @property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """The members of each, its captain first."""
        return {
            seat.team: tuple(dict.fromkeys((seat.name, *self.members(n))))
            for n, seat in enumerate(self.seats)
            if seat.team
        }

    @property
    def has_child(self) -> bool:
        return any(map(self.is_child, self.humans))

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(n for n in self.sides if not (self.seats[n].away or self.seats[n].joining))

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(n for n in self.present if not self.is_bot(n))

    @property
    def bots(self) -> tuple[int, ...]:
        return tuple(n for n in self.present if self.is_bot(n))

    @property
    def yet_to_vote(self) -> tuple[int, ...]:
        ballot = self.ballot
        if ballot is None or ballot.counted:
            return ()
        return tuple(n for n in ballot.voters if n in self.humans and n not in ballot.votes)

    @property
    def voter(self) -> int | None:
        """The first who has yet to vote; None when the votes are in."""
        return next(iter(self.yet_to_vote), None)

    def name(self, seat: int) -> str:
        return self.seats[seat].team or self.seats[seat].name

    def side(self, seat: int) -> int:
        captain = self.seats[seat].captain
        return seat if captain is None else captain

    def members(self, *sides: int) -> tuple[str, ...]:
        """The names of those who play from these seats."""
        return tuple(one.name for n, one in enumerate(self.seats) if self.side(n) in sides)

    def pooled(self, scores: Sequence[int]) -> tuple[int, ...]:
        """With all that a team's members have in their captain's seat."""
        seats = range(len(self.seats))
        return tuple(sum(scores[n] for n in seats if self.side(n) == seat) for seat in seats)

    def is_child(self, seat: int) -> bool:
        return any(is_a_child(self.rules, name) for name in self.members(seat))

    def favours(self, rule: Names, seat: int) -> bool:
        """A child has every favour."""
        listed = any(rule.entry_for(rule.of(self.rules), name) for name in self.members(seat))
        return listed or (self.is_child(seat) and not self.is_bot(seat))

    def is_bot(self, seat: int) -> bool:
        return self.seats[seat].bot is not None

    def voice(self, seat: int) -> int:
        """A bot's voice, counting from 1 in seat order."""
        return sum(self.is_bot(n) for n in range(seat + 1))

    def find(self, name: str | None) -> int | None:
        """The seat that this player plays from."""
        seat = self.own_seat(name)
        return None if seat is None else self.side(seat)

    def own_seat(self, name: str | None) -> int | None:
        folded = [fold(one) for one in self.names]
        return folded.index(fold(name)) if name and fold(name) in folded else None

    def after(self, seat: int) -> int:
        """The next player clockwise who is in play."""
        return next((n for n in self.present if n > seat), self.present[0])

    def time_limit(self, seconds: float, *seats: int) -> float:
        """A wait, stretched for whichever of these players needs longest."""
        factors = self._time_factors(*seats)
        return UNTIMED if not seconds or 0 in factors else seconds * max(factors, default=1)

    def pause_factor(self, seat: int) -> int:
        """Silence must end an utterance some time, so "unlimited" is as long as "triple" here."""
        return max((one or _TIME_FACTORS["triple"] for one in self._time_factors(seat)), default=1)

    def _time_factors(self, *seats: int) -> list[int]:
        return [_time_factor(self.rules, name) for name in self.members(*seats)]

    def is_sound(self, *seats: int) -> bool:
        """Whether someone is in play, and all these seats exist."""
        voters = self.ballot.voters if self.ballot else ()
        return bool(self.present) and max((0, *seats, *voters)) < len(self.seats)

    def with_seat(self, seat: int, **changes: Any) -> "Table":
        changed = replace(self.seats[seat], **changes)
        return replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))

    def with_team(self, name: str, members: Sequence[int]) -> "Table":
        """The first member is the captain."""
        table = self.with_seat(members[0], team=name, captain=None)
        for seat in members[1:]:
            table = table.with_seat(seat, team=None, captain=members[0])
        return table

    def admitting(self) -> "Table":
        """With all who were waiting to join in play."""
        return replace(self, seats=tuple(replace(seat, joining=False) for seat in self.seats))
