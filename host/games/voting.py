"""A vote, the same in every game. The table is asked as a whole; only a split needs a roll call."""

from collections.abc import Collection
from typing import Any

from host.games.events import Event, RollCalled, VoteCalled, Voted, require
from host.games.game import GameState, Move, Outcome, Services, Timer
from host.games.table import Table
from host.phrasing.lines import Line, line

_TIME_TO_DISSENT = 2
_BREATH = 0.1
"""The rest of an utterance's votes are counted, though the result is known."""


def call_vote(table: Table, involved: Collection[int]) -> VoteCalled | None:
    """Of the people who are not involved, if there are any."""
    voters = tuple(seat for seat in table.humans if seat not in involved)
    return VoteCalled(voters) if voters else None


def yet_to_vote(state: GameState) -> list[int] | None:
    return list(state.table.yet_to_vote) if state.table.ballot else None


def vote(state: GameState, move: Move[Any], services: Services) -> Outcome:
    table, aye = state.table, move.intent.name == "yes"
    if table.ballot is None or table.voter is None:
        return []
    ballot, due = table.ballot, table.yet_to_vote
    if not move.from_a_seat and (who := move.intent.slots.get("who")):
        voted = [seat for seat, vote in ballot.votes.items() if vote is not None]
        return [Voted(seat, aye) for seat in (*due, *(voted if who == "all" else ()))]
    seat = move.voice if move.seat is None and move.voice in due else move.seat
    if seat is None:
        return _nameless(table, aye, [one for one in due if one not in move.not_voices])
    if seat not in ballot.voters:
        return [line("table.no_vote", name=table.name(seat), names=[*map(table.name, due)])]
    events: list[Event] = [Voted(seat, aye)]
    if seat in ballot.nameless:
        # The vote that was held in this player's place was somebody else's.
        events.insert(0, Voted(due[0], ballot.votes[seat], nameless=True))
    return [*events, RollCalled()] if move.from_a_seat and not ballot.by_roll else events


def _nameless(table: Table, aye: bool, possible: list[int]) -> Outcome:
    if not possible:
        return [line("table.whose_vote", "unclear")]
    ballot = require(table.ballot)
    was_asked = (ballot.by_roll or len(table.yet_to_vote) == 1) and not ballot.nameless
    return [Voted(possible[0], aye, nameless=not was_asked)]


def wait(table: Table) -> Outcome:
    """Somebody wants longer, so silence is no longer taken for agreement."""
    return [line("table.take_your_time")] if require(table.ballot).by_roll else [RollCalled()]


def is_decided(table: Table) -> bool:
    """Whether the votes to come cannot change the result. One voice always leaves room for more."""
    ballot, to_come = require(table.ballot), len(table.yet_to_vote)
    is_certain = ballot.ayes >= ballot.noes + to_come or ballot.noes > ballot.ayes + to_come
    return is_certain and ballot.ayes + ballot.noes > 1


def is_unopposed(table: Table) -> bool:
    ballot = table.ballot
    return ballot is not None and ballot.stands is not None and not ballot.by_roll


def timer(table: Table) -> Timer | None:
    """When it runs out, the vote is `Counted` as it stands."""
    if table.ballot and is_decided(table):
        return Timer("count", _BREATH, "at_once")
    if not is_unopposed(table):
        return None
    seconds = min(table.time_limit(_TIME_TO_DISSENT, *table.yet_to_vote), 3 * _TIME_TO_DISSENT)
    return Timer("count", seconds, "on_blank")


def prompt(table: Table, question: Line) -> list[Line]:
    """`question` is the game's, and has yet to be told the voters' `names`."""
    ballot, names = require(table.ballot), [table.name(seat) for seat in table.yet_to_vote]
    if is_decided(table):
        return []
    if is_unopposed(table):
        return [line("table.unless_no" if ballot.stands else "table.unless_yes", "heard")]
    if ballot.stands is None:
        return [line(question.key, "turn", names=names, **question.args)]
    key = "table.next_or_whoever" if ballot.nameless else "table.next_voter"
    asked = line(key, "turn", name=names[0])
    count = line("table.count", ayes=ballot.ayes, noes=ballot.noes)
    return [count, asked] if ballot.ayes and ballot.noes else [asked]
