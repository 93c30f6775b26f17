"""Nonchalant as the recognizer and the displays need it. Neither is ever told a bot's words."""

from typing import Any

from host.english.text import ALPHABET
from host.games.demo import Snapshot
from host.games.nonchalant.state import State
from host.packs.pack import CARDS
from host.understanding.meaning import Context


def context(state: State) -> Context:
    return Context(
        "nonchalant",
        state.phase,
        state.table.names,
        question="readback" if state.phase == "confirm" else None,
        topic=state.round.category.label if state.round and state.challenge else None,
    )


def snapshot(state: State) -> dict[str, Any]:
    round_ = state.round
    return {
        "round": round_.number if round_ else 1,
        "turn": state.table.name(state.starter if state.awaited is None else state.awaited),
        "rounds": state.cards.rounds,
        "category": round_.category.label if round_ else None,
        "list_card": round_.card if round_ else None,
        "available": round_.available if round_ else ALPHABET,
        "held": {
            state.table.name(seat): round_.cards_of(seat) if round_ else []
            for seat in state.table.sides
        },
        "card_values": {card: state.value(card) for card in CARDS},
        "word": round_.challenge.word if round_ and round_.challenge else None,
        "corrections": _corrections(state),
    }


def _corrections(state: State) -> dict[str, str]:
    challenge, people = state.challenge, state.table.humans
    if state.phase == "vote" and challenge and challenge.defender in people:
        return {"correct": challenge.heard or challenge.word or ""}
    covers = state.round.covers if state.round and state.phase == "turn" else ()
    letters = [letter for seat, letter in covers if seat in people]
    return {"instead": letters[-1]} if letters else {}


def large_letters(shown: Snapshot) -> str:
    return "".join(letter if letter in shown["available"] else " " for letter in ALPHABET)


def last_word(state: State) -> str | None:
    for round_ in (state.round, state.last_round):
        if (
            round_
            and round_.challenge
            and (word := round_.challenge.word or round_.challenge.heard)
        ):
            return word
    return None
