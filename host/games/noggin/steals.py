"""The three-letter steal. A false call costs nothing."""

from host.english.pronunciation import homophones
from host.english.text import letters_of
from host.games.game import Move, Outcome, Services
from host.games.invariants import require
from host.games.noggin.events import StealBuzzed, StealCalled, Stolen
from host.games.noggin.state import PILES, State, Steal
from host.games.table import REAL_CARDS
from host.phrasing.lines import Line, Secret, line


def buzz(state: State, seat: int) -> Outcome:
    """Between action cards. Where no steal could be called, the buzz was meant for the race."""
    real_cards = REAL_CARDS.of(state.table.rules)
    if not (state.readings() or real_cards) or _why_not(state, seat, state.layout):
        return [line("noggin.too_early")]
    if state.steal_floor == seat:
        return [line("noggin.buzzed_already", name=state.table.name(seat))]
    # Real cards have no deal to end a floor, so there the next buzz does.
    if state.steal_floor is not None and not real_cards:
        return [line("noggin.too_late")]
    return [StealBuzzed(seat)]


def call(state: State, move: Move[State], services: Services) -> Outcome:
    """Judged against the table as it stood when the speech began."""
    table, then = state.table, move.then
    real_cards = REAL_CARDS.of(table.rules)
    spellings = [move.value, *(homophones(move.value) if move.spoken else ())]
    word = next((one for one in spellings if letters_of(one) in then.readings()), None)
    unclaimed = move.seat is None and state.steal_floor is None
    if move.spoken and unclaimed and move.intent.bare and (word is None or real_cards):
        return []
    if real_cards and len(letters_of(move.value)) == PILES:
        word = move.value  # The host cannot see the letters, and trusts the table that can.
    if word is None:
        key = "noggin.not_spelled" if then.readings() else "noggin.three_must_show"
        return [line(key, word=move.value, letters=Secret(then.letters))]
    seat = state.steal_floor if move.seat is None else move.seat
    seat = table.humans[0] if seat is None and len(table.humans) == 1 else seat
    layout = _set_of(word) if real_cards else then.layout
    if not services.referee.is_word(word):
        return [line("noggin.not_a_word", word=word)]
    return _why_not(state, seat, layout) or [StealCalled(Steal(seat, word.lower(), layout))]


def _set_of(word: str) -> int:
    """With real cards, a number for these letters in any order, which no dealt layout has."""
    return -int("".join(sorted(letters_of(word))), 36)


def _why_not(state: State, seat: int | None, layout: int) -> list[Line]:
    if state.winners or state.contenders:
        return [line("noggin.too_late")]
    if state.steal or layout in state.stolen:
        return [line("noggin.stolen_already")]
    return [] if state.victims(seat) else [line("noggin.no_victim")]


def rob(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "steal":
        return [] if move.intent.bare else [line("noggin.no_steal")]
    thief, victim = require(state.awaited), state.table.find(move.value)
    if victim is None or victim not in state.victims(thief):
        names = [state.table.name(seat) for seat in state.victims(thief)]
        return [line("noggin.bad_victim", names=names)]
    return [Stolen(victim)]
