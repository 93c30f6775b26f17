"""Which seats may make each move of Nonchalant."""

from host.games import turns, votes
from host.games.nonchalant.state import State


def _defender(state: State) -> tuple[int, ...]:
    return (state.challenge.defender,) if state.challenge and state.phase != "vote" else ()


def _on_turn(state: State) -> tuple[int, ...] | None:
    if state.phase == "think" and state.round and len(state.table.humans) > 1:
        return turns.awaited(state) if state.round.ready else ()
    return turns.awaited(state) if state.phase in ("think", "turn") else ()


def _yes(state: State) -> list[int] | None:
    return [*(turns.awaited(state) or ())] if state.phase == "confirm" else votes.yet_to_vote(state)


def _no(state: State) -> list[int] | None:
    """A witness may deny a word, and its owner may still say that it was misheard."""
    others = _yes(state)
    return others and sorted({*others, *_defender(state)})


MOVERS = {
    "cover": _on_turn,
    "challenge": lambda state: _on_turn(state) if state.round and state.round.covers else (),
    "pick": lambda state: turns.awaited(state) if state.phase in ("pick", "call") else (),
    "ready": lambda state: () if state.round and state.round.ready else None,
    "answer": _defender,
    "spell": _defender,
    "correct": _defender,
    "concede": lambda state: (state.challenge.defender,) if state.challenge else (),
    "yes": _yes,
    "no": _no,
}
