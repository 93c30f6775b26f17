"""What a person would notice about a win, in any game. Each is a fact of the state.

The announcer says each phrase of `remarks.yaml` once in a game at most, and none when brief.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from host.games.game import GameState
from host.phrasing.lines import Line, line

_STREAKS = (3, 5, 8)


def deficits(state: GameState, so_far: Mapping[int, int]) -> dict[int, int]:
    """The most that each seat has trailed by since it last led. Taken between rounds or cards."""
    scores = state.scores
    return {
        seat: max(so_far.get(seat, 0), max(scores) - score)
        for seat, score in enumerate(scores)
        if not _leads(state, seat)
    }


def on_a_win(
    after: GameState, winners: Sequence[int | None], deficit: int, long_way: int
) -> Line | None:
    """`winners` are those of each round or card so far, and None where nobody won.

    `deficit` is the last winner's, and from `long_way` up it makes taking the lead a comeback.
    """
    seat, table = winners[-1], after.table
    if seat is None:
        return None
    name = table.name(seat)
    if table.is_child(seat) and not table.is_bot(seat) and winners.count(seat) == 1:
        return line("remarks.childs_first", name=name)
    if deficit >= long_way and _leads(after, seat):
        return line("remarks.comeback", name=name, deficit=deficit)
    run = len(list(takewhile(lambda winner: winner == seat, reversed(winners))))
    return line("remarks.streak", name=name, count=run) if run in _STREAKS else None


def _leads(state: GameState, seat: int) -> bool:
    rivals = (state.scores[one] for one in state.table.sides if one != seat)
    return all(state.scores[seat] > score for score in rivals)
