"""The facts behind Nonchalant's answers to questions, and what its past events tell."""

from collections.abc import Iterator, Mapping
from typing import Any

from host.games.events import Event, require
from host.games.game import Answers, Recollection
from host.games.nonchalant.clock import ANSWER_SECONDS
from host.games.nonchalant.events import Answered, Conceded, RoundWon, WordHeard
from host.games.nonchalant.state import CARD_VALUE, Result, State
from host.games.table import UNTIMED
from host.packs.pack import CARDS
from host.phrasing.lines import Line, line

_FILE = "answers/nonchalant"


def _facts(settings: Mapping[str, Any], state: State | None) -> dict[str, Any]:
    values = [CARD_VALUE.get(settings, card) for card in CARDS]
    facts: dict[str, Any] = {
        "card_count": len(CARDS),
        "least_value": min(values),
        "most_value": max(values),
        "same_values": min(values) == max(values),
        "answer_seconds": ANSWER_SECONDS,
    }
    if state is None:
        return facts
    facts["think_time"] = 0 if state.usual_time == UNTIMED else round(state.usual_time)
    if round_ := state.round:
        facts |= {"category": round_.category.label, "out": round_.out}
        if round_.challengeable is not None and state.phase == "turn":
            facts["challengeable"] = state.table.name(round_.challengeable)
    if challenge := state.challenge:
        defender = state.table.name(challenge.defender)
        facts |= {"defender": defender, "heard": challenge.heard, "word": challenge.word}
    return facts


def _recollect(event: Event, before: State, now: State) -> Iterator[Recollection]:
    match event:
        case Answered(word) | WordHeard(word):
            yield _said(before, now, "word_was", word=word)
        case Conceded():
            yield _said(before, now, "had_no_word")
        case RoundWon(result):
            how = _how_it_was_won(result, before, now)
            yield Recollection("last_points", [*_how_it_scored(result, before, now), how])
            # A dispute may have reopened the round.
            if result in now.results:
                facts = {"name": now.table.name(result.winner), "points": result.points}
                won = line(f"{_FILE}.won_round", number=result.round, **facts)
                yield Recollection("last_winner", [won, how])


def _said(before: State, now: State, key: str, **facts: str) -> Recollection:
    seat, number = require(before.challenge).defender, require(before.round).number
    said = line(f"{_FILE}.{key}", name=now.table.name(seat), number=number, **facts)
    return Recollection("last_answer", [said], seat)


def _how_it_was_won(result: Result, before: State, now: State) -> Line:
    challenge = require(before.challenge)
    key = "word_stood" if result.word else "word_fell" if challenge.word else "no_word_to_give"
    return line(f"{_FILE}.{key}", name=now.table.name(challenge.defender), word=challenge.word)


def _how_it_scored(result: Result, before: State, now: State) -> Iterator[Line]:
    held = require(before.round).cards_of(result.winner)
    yield line(
        f"{_FILE}.{'scored_cards' if held else 'scored_round_number'}",
        name=now.table.name(result.winner),
        points=result.points,
        cards=[line("nonchalant.card", card=card) for card in held],
    )
    if result.forfeit:
        yield line(f"{_FILE}.paid", name=now.table.name(result.loser), points=result.forfeit)


ANSWERS = Answers(_facts, _recollect)
