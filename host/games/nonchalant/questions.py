"""What players can ask about a game of Nonchalant. No question changes it."""

from collections.abc import Callable, Iterable

from host.games.game import Handler, Move, Outcome, Puzzle, Services
from host.games.nonchalant import prompts, rules
from host.games.nonchalant.judging import unavailable
from host.games.nonchalant.state import Round, State
from host.packs.pack import CARDS
from host.phrasing.lines import Line, line


def _about_the_round(answer: Callable[[State, Round, Move[State]], Outcome]) -> Handler[State]:
    def handler(state: State, move: Move[State], services: Services) -> Outcome:
        return answer(state, state.round, move) if state.round else prompts.prompt(state)

    return handler


@_about_the_round
def letters_left(state: State, round_: Round, move: Move[State]) -> Outcome:
    return [prompts.letters_left(round_)]


@_about_the_round
def letters_gone(state: State, round_: Round, move: Move[State]) -> Outcome:
    return [prompts.letters_gone(round_)]


@_about_the_round
def ask_letter(state: State, round_: Round, move: Move[State]) -> Outcome:
    """On the shared speaker the reply is all the letters, so that it gives no word away."""
    if not move.private and len(state.table.humans) > 1:
        return [prompts.letters_in_short(round_)]
    if move.value not in round_.available:
        return [line("nonchalant.letter_gone", letter=move.value)]
    return [line("nonchalant.letter_free", letter=move.value)]


@_about_the_round
def category(state: State, round_: Round, move: Move[State]) -> Outcome:
    return [line("nonchalant.category", number=round_.number, category=round_.category.label)]


@_about_the_round
def cards(state: State, round_: Round, move: Move[State]) -> Outcome:
    return prompts.holdings(state) or [line("nonchalant.no_cards")]


@_about_the_round
def covers(state: State, round_: Round, move: Move[State]) -> Outcome:
    """Of the player named, of the letter named, or else the last."""
    seat, letter = state.table.find(move.value), move.intent.slots.get("letter")
    if seat is not None:
        theirs = "".join(one for coverer, one in round_.covers if coverer == seat)
        key = "nonchalant.has_covered" if theirs else "nonchalant.has_not_covered"
        return [line(key, name=state.table.name(seat), letters=theirs)]
    found = [cover for cover in round_.covers if letter in (None, cover[1])]
    if not found:
        return [
            line("nonchalant.nobody_covered" if letter else "nonchalant.no_cover", letter=letter)
        ]
    return [line("nonchalant.past_cover", name=state.table.name(found[-1][0]), letter=found[-1][1])]


def worth(state: State, move: Move[State], services: Services) -> Outcome:
    asked = [card for card in CARDS if move.value in ("", card)]
    return [
        line("nonchalant.worth", cards=_named(c for c in asked if state.value(c) == n), points=n)
        for n in sorted(set(map(state.value, asked)), reverse=True)
    ]


@_about_the_round
def pickable(state: State, round_: Round, move: Move[State]) -> Outcome:
    return [line("nonchalant.pickable", card=round_.card, cards=_named(rules.pickable(state)))]


@_about_the_round
def list_card(state: State, round_: Round, move: Move[State]) -> Outcome:
    return [line("nonchalant.list_card", card=round_.card)]


def _named(cards: Iterable[str]) -> list[Line]:
    return [line("nonchalant.card", card=card) for card in cards]


def remaining(state: State) -> Line:
    return line("nonchalant.remaining", count=state.cards.rounds - len(state.results))


def puzzle(state: State, services: Services) -> Puzzle | None:
    round_ = state.round
    if round_ is None or state.phase not in ("think", "turn", "answer"):
        return None
    category, surnames = round_.category, services.referee.takes_surnames(round_.category)
    words = services.referee.members(category)
    live = [word for word in words if not unavailable(word, round_.available, surnames)]
    return Puzzle((round_.number, category), live, category.label, "name" if surnames else "word")


def hint(state: State, move: Move[State], services: Services) -> Outcome:
    """A word that would have stood in the last round that was finished."""
    if state.last_round is None:
        return [line("nonchalant.no_hint_yet")]
    round_ = state.last_round
    said = round_.challenge.word if round_.challenge else None
    surnames = services.referee.takes_surnames(round_.category)
    for word in services.referee.members(round_.category):
        if word != said and not unavailable(word, round_.available, surnames):
            return [line("nonchalant.hint", word=word, category=round_.category.label)]
    return [line("nonchalant.no_hint", category=round_.category.label)]
