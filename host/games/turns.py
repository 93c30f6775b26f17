"""Who may move: the same check in every game."""

from typing import Any

from host.games.game import GameState, Move
from host.games.invariants import require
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
