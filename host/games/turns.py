"""Whose turn it is, and who may dispute or mend a verdict: the same in every game."""

from typing import Any

from host.games.events import Event, GameEnded, require
from host.games.game import GameState, Move, Outcome, Timer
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


def why_no_overrule(state: GameState) -> Outcome:
    """Nothing, if the last verdict may be overruled."""
    if state.contestable is None:
        return [line("table.nothing_to_dispute")]
    return [line("table.overrule_alone")] if len(state.table.humans) > 1 else []


def judging_the_winner_afresh(state: GameState, correction: Event) -> list[Event]:
    """A correction after the end, unless it has opened the game again, names the winner anew."""
    after: GameState = correction.apply(state)
    return [correction, GameEnded(after.leaders)] if after.winners else [correction]


def no_voters(table: Table) -> Outcome:
    return [line("table.may_overrule" if len(table.humans) == 1 else "table.no_voters")]
