"""Who may move: the same check in every game."""

from host.games.game import GameState
from host.games.invariants import require
from host.lines import Line, line


def why_not_theirs(state: GameState, seat: int | None) -> list[Line]:
    """Nothing, if the awaited player is a person and `seat` is theirs or unknown."""
    awaited = require(state.awaited)
    if state.table.is_bot(awaited) or seat not in (None, awaited):
        return [line("table.not_your_turn", name=state.table.name(awaited))]
    return []
