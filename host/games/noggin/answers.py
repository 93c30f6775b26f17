"""The facts behind Noggin's answers to questions, and what its past events tell."""

from collections.abc import Iterator, Mapping
from typing import Any

from host.games.events import Event, require
from host.games.game import Answers, Recollection
from host.games.noggin.dealing import ACTIONS
from host.games.noggin.events import CardLost, CardWon, Refused, Ruled, Stolen
from host.games.noggin.prompts import title
from host.games.noggin.state import PASSES, SOLO_TIME, State
from host.games.table import UNTIMED
from host.phrasing.lines import Line, line

_FILE = "answers/noggin"


def _facts(settings: Mapping[str, Any], state: State | None) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "actions": [title(action) for action in ACTIONS],
        "action_count": len(ACTIONS),
        "passes": PASSES,
    }
    if state is None:
        return facts
    table, call = state.table, state.call
    seconds = table.time_limit(SOLO_TIME.of(settings), *table.humans)
    facts |= {"solo": state.solo, "solo_time": 0 if seconds == UNTIMED else round(seconds)}
    facts |= {"pot": state.pot, "has_child": table.has_child}
    # Only a call that has been ruled on has been said to the table.
    if state.race and call and call.verdict and call.seat is not None:
        caller, action = table.name(call.seat), title(state.race.action)
        facts |= {"caller": caller, "word": call.verdict.answer, "action": action}
        facts |= {"reason": call.verdict.reason}
    return facts


def _recollect(event: Event, before: State, now: State) -> Iterator[Recollection]:
    name = now.table.name
    match event:
        case Ruled(verdict):
            seat = require(require(before.call).seat)
            called = line(f"{_FILE}.called", name=name(seat), word=verdict.answer)
            yield Recollection("last_answer", [called], seat)
        case CardWon():
            yield from _card_won(event, before, now)
        case CardLost():
            yield Recollection("last_winner", [line(f"{_FILE}.nobody_won")])
        case Refused(costs=True):
            call = require(before.call)
            verdict = require(call.verdict)
            lost = line(f"{_FILE}.paid", name=name(require(call.seat)), word=verdict.answer)
            why = verdict.reason if verdict.verdict == "no" else line(f"{_FILE}.voted_down")
            yield Recollection("last_points", [lost, why])
        case Stolen(victim):
            steal = require(before.steal)
            sides = {"name": name(require(steal.seat)), "victim": name(victim)}
            yield Recollection("last_points", [line(f"{_FILE}.stole", word=steal.word, **sides)])


def _card_won(event: CardWon, before: State, now: State) -> Iterator[Recollection]:
    """As it stands now: it may have been disputed since, or given to whoever really called."""
    for seat, words in now.answers[len(before.answers) :][:1]:
        if words == event.words:
            key = f"{_FILE}.{'won_pot' if before.pot and not before.contenders else 'won_card'}"
            won = line(key, name=now.table.name(seat), word=words, pot=before.pot)
            yield Recollection("last_winner", [won])
            yield Recollection("last_points", [won])
            called = line(f"{_FILE}.called", name=now.table.name(seat), word=words)
            yield Recollection("last_answer", [called], seat)


def _explained(action: str) -> Line:
    task, example = line(f"noggin.task_{action}"), line(f"noggin.example_{action}")
    how = line("noggin.how", task=task, example=example)
    return line("noggin.explained", action=title(action), how=how)


ANSWERS = Answers(_facts, _recollect, {action: _explained(action) for action in ACTIONS})
