"""What players can ask about a game of Nonchalant. No question changes it."""

from collections.abc import Callable

from host.games.game import Handler, Move, Reply, Services
from host.games.nonchalant import prompts
from host.games.nonchalant.letters import unavailable
from host.games.nonchalant.state import Round, State
from host.lines import line


def _about_the_round(answer: Callable[[State, Round, Move[State]], Reply]) -> Handler[State]:
    def handler(state: State, move: Move[State], services: Services) -> Reply:
        return answer(state, state.round, move) if state.round else prompts.prompt(state)

    return handler


@_about_the_round
def letters_left(state: State, round_: Round, move: Move[State]) -> Reply:
    return [prompts.letters_left(round_)]


@_about_the_round
def letters_gone(state: State, round_: Round, move: Move[State]) -> Reply:
    return [prompts.letters_gone(round_)]


@_about_the_round
def ask_letter(state: State, round_: Round, move: Move[State]) -> Reply:
    """On the shared speaker the reply is all the letters, so that it gives no word away."""
    if not move.private and len(state.table.humans) > 1:
        return [prompts.letters_in_short(round_)]
    if move.value not in round_.available:
        return [line("nonchalant.letter_gone", letter=move.value)]
    return [line("nonchalant.letter_free", letter=move.value)]


@_about_the_round
def category(state: State, round_: Round, move: Move[State]) -> Reply:
    return [line("nonchalant.category", number=round_.number, category=round_.category.label)]


@_about_the_round
def cards(state: State, round_: Round, move: Move[State]) -> Reply:
    return prompts.holdings(state) or [line("nonchalant.no_cards")]


def hint(state: State, move: Move[State], services: Services) -> Reply:
    """A word that would have stood in the last round that was finished."""
    if state.last_round is None:
        return [line("nonchalant.no_hint_yet")]
    round_ = state.last_round
    said = round_.challenge.word if round_.challenge else None
    for word in services.referee.members(round_.category):
        if word != said and not unavailable(word, round_.available, round_.category.surnames):
            return [line("nonchalant.hint", word=word, category=round_.category.label)]
    return [line("nonchalant.no_hint", category=round_.category.label)]
