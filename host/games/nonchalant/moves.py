"""Players' moves in Nonchalant. One that cannot be made is told why."""

from host.games.events import Event
from host.games.game import Move, Outcome, Services
from host.games.invariants import require
from host.games.nonchalant import rules
from host.games.nonchalant.clock import thinking_time
from host.games.nonchalant.events import (
    CategoryCalled,
    Picked,
    Readied,
    ThinkingEnded,
    TimeAdded,
)
from host.games.nonchalant.prompts import prompt
from host.games.nonchalant.state import THINK_TIME, State
from host.games.table import REAL_CARDS, UNTIMED
from host.games.turns import why_not_theirs
from host.packs import find_category
from host.packs.pack import Category
from host.phrasing.lines import Line, line

_MAX_ADDED_SECONDS = 600


def cover(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := _why_not_on_turn(state, move):
        return refusal
    round_ = require(state.round)
    if not round_.available:
        return [line("nonchalant.only_challenge", "wrong")]
    if move.value not in round_.available:
        name = state.table.name(round_.turn)
        return [line("nonchalant.already_gone", "wrong", letter=move.value, name=name)]
    return [rules.covered(state, move.value)]


def challenge(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := _why_not_on_turn(state, move):
        return refusal
    round_ = require(state.round)
    if round_.challengeable is None:
        key = "nonchalant.own_cover" if round_.covers else "nonchalant.cover_first"
        return [line(key, "wrong", name=state.table.name(round_.turn))]
    return [rules.challenged(state)]


def _why_not_on_turn(state: State, move: Move[State]) -> list[Line]:
    table = state.table
    if state.phase == "think" and len(table.humans) > 1 and not require(state.round).ready:
        return [line("nonchalant.still_thinking")]
    if state.phase not in ("think", "turn"):
        return not_now(state)
    return why_not_theirs(state, move) if state.phase == "think" else []


def not_now(state: State) -> list[Line]:
    return [line("table.not_now"), *prompt(state)]


def ready(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "think":
        return prompt(state)
    if move.private and require(state.round).ready:
        return [line("nonchalant.ready_already")]
    alone = len(state.table.humans) == 1
    return [ThinkingEnded() if alone or require(state.round).ready else Readied()]


def more_time(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase not in ("think", "turn") or require(state.round).covers:
        return [line("table.take_your_time")]
    if state.phase == "think" and not require(state.round).ready and _is_untimed(state):
        return [line("table.take_your_time")]
    asked = round(float(move.value or 0))
    seconds = asked or int(THINK_TIME.of(state.table.rules) or THINK_TIME.default)
    return [TimeAdded(min(seconds, _MAX_ADDED_SECONDS), round(move.seconds_left))]


def _is_untimed(state: State) -> bool:
    return thinking_time(state) == UNTIMED


def new_category(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase not in ("think", "turn") or require(state.round).covers:
        return [line("nonchalant.too_late_to_change")]
    if move.intent.name == "set_category":
        return [rules.begin_again(state, _category(move.value))]
    if REAL_CARDS.of(state.table.rules):
        return [line("nonchalant.say_new_category")]
    return [rules.begin_again(state)]


def set_category(state: State, move: Move[State], services: Services) -> Outcome:
    """With real cards the table reads out each category; without, it may still make one up."""
    if not (state.between_rounds and REAL_CARDS.of(state.table.rules)) or state.winners:
        return new_category(state, move, services)
    events: list[Event] = [CategoryCalled(_category(move.value))]
    card = move.intent.slots.get("card")
    if card and card not in rules.pickable(state):
        return [*events, line("nonchalant.same_card", "wrong", card=card)]
    return [*events, Picked(None, card)] if card else events


def _category(label: str) -> Category:
    known = find_category(label)
    return Category(known.label, surnames=known.surnames) if known else Category(label)


def pick(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase not in ("pick", "call"):
        return not_now(state)
    if move.value not in rules.pickable(state):
        return [line("nonchalant.same_card", "wrong", card=move.value)]
    return [Picked(state.awaited, move.value)]


def skip_player(state: State, move: Move[State], services: Services) -> Outcome:
    return rules.skip(state, services.random)
