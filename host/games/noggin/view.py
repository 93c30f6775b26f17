"""Noggin as the recognizer and the displays need it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from host.english.text import letters_of, one_of
from host.errors import HostError
from host.games.noggin import prompts
from host.games.noggin.judging import ANSWER_WORDS, fits
from host.games.noggin.state import State
from host.phrasing.phrasebook import Phrasebook
from host.understanding.meaning import Context


def context(state: State) -> Context:
    race = state.race
    if state.phase == "deal":
        readings = state.readings()
        return Context(
            "noggin", "deal", state.table.names, fits=lambda word: letters_of(word) in readings
        )
    plain = Context("noggin", state.phase, state.table.names)
    if race is None or state.steal or state.winners:
        return plain
    buzzed = race.call is not None and race.call.words is None
    return with_card(replace(plain, awaits_answer=buzzed), race.action, state.prompt_letters)


def with_card(plain: Context, action: str, letters: str) -> Context:
    rule = partial(fits, action, letters)
    return replace(
        plain, answer_words=ANSWER_WORDS[action], fits=rule, easy_fit=action == "neither"
    )


def snapshot(state: State) -> dict[str, Any]:
    race, call = state.race, state.call
    holder = call.seat if call and call.words is None else state.steal_floor
    return {
        "action": race.action if race else None,
        "task": Phrasebook().word(prompts.task(state, race.action)).shown if race else None,
        "letters": state.letters,
        "pot": state.pot,
        "undealt": state.undealt,
        "floor": None if holder is None else state.table.name(holder),
        "call": state.steal.word if state.steal else call.words if call else None,
        "corrections": _corrections(state),
    }


def _corrections(state: State) -> dict[str, str]:
    if state.solo or state.phase == "claim":
        return {}
    if state.steal:
        is_a_persons = state.steal.seat in state.table.humans
        return dict.fromkeys(("reclaim", "said_first"), state.steal.word) if is_a_persons else {}
    credits = {"reclaim": state.credit(), "said_first": state.credit(of_the_card=True)}
    words = {name: credit.words for name, credit in credits.items() if credit}
    call = state.call if state.table.ballot else None
    is_a_persons = call is not None and call.seat in state.table.humans
    return words | {"correct": words["reclaim"]} if is_a_persons else words


def last_word(state: State) -> str | None:
    if state.call and state.call.words:
        return state.call.words
    return state.answers[-1][1] if state.answers else None


def context_from_flags(plain: Context, flags: Mapping[str, str | None]) -> Context:
    """With the action card that `understand` and `hear` are told of."""
    action, letters = flags["action"], flags["letters"]
    if action is None and letters is None:
        return plain
    if action is None or letters is None:
        raise HostError(
            "Give --action and --letters together, as in --action bookend --letters AM."
        )
    action, pair = one_of("action", action, ANSWER_WORDS), letters_of(letters)
    if len(pair) != 2 or any(char.isdigit() for char in letters):
        raise HostError(f"--letters takes two letters, such as AM, not {letters[:40]!r}.")
    return with_card(plain, action, pair)
