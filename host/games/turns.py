"""Whose turn it is, to move or to vote, and who may dispute a verdict: the same in every game."""

from collections.abc import Collection
from typing import Any

from host.games.events import VoteCalled, Voted, require
from host.games.game import GameState, Move, Outcome, Services, Timer
from host.games.table import Table
from host.phrasing.lines import Line, line


def why_not_theirs(state: GameState, move: Move[Any]) -> list[Line]:
    """Nothing, if the awaited player is a person and the move can be taken for theirs."""
    awaited = require(state.awaited)
    # Speech with no name is the move of whoever had the turn when it began.
    mover = move.then.awaited if move.seat is None and move.spoken else move.seat
    if state.table.is_bot(awaited) or mover not in (None, awaited):
        return [line("table.not_your_turn", name=state.table.name(awaited))]
    return []


def awaited(state: GameState) -> tuple[int, ...] | None:
    """Where the game waits for nobody in particular, anyone may move."""
    return None if state.awaited is None else (state.awaited,)


def reply_to_wait(timer: Timer | None) -> Line:
    """Nobody is told to take their time while a clock runs against them."""
    is_timed = timer is not None and timer.shown is not None
    return line("table.clock_is_running" if is_timed else "table.take_your_time")


def call_vote(table: Table, involved: Collection[int]) -> VoteCalled | None:
    """A roll call of the people who are not involved, if there are any."""
    voters = tuple(seat for seat in table.humans if seat not in involved)
    return VoteCalled(voters) if voters else None


def yet_to_vote(state: GameState) -> list[int] | None:
    ballot = state.table.ballot
    return [seat for seat in ballot.voters if seat not in ballot.votes] if ballot else None


def vote(state: GameState, move: Move[Any], services: Services) -> Outcome:
    table = state.table
    if table.ballot is None or table.voter is None:
        return []
    seat = move.seat
    if seat is None and move.voice in set(table.ballot.voters) - set(table.ballot.votes):
        seat = move.voice
    if seat is None and table.voter in move.not_voices:
        return [line("table.whose_vote", "unclear")]
    seat = table.voter if seat is None else seat
    if seat not in table.ballot.voters:
        return [line("table.no_vote", name=table.name(seat), voter=table.name(table.voter))]
    return [Voted(seat, move.intent.name == "yes")]


def why_no_overrule(state: GameState) -> Outcome:
    """Nothing, if the last verdict may be overruled."""
    if state.contestable is None:
        return [line("table.nothing_to_dispute")]
    return [line("table.overrule_alone")] if len(state.table.humans) > 1 else []


def no_voters(table: Table) -> Outcome:
    return [line("table.may_overrule" if len(table.humans) == 1 else "table.no_voters")]
