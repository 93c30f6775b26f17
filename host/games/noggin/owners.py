"""Whose a call was, and mending one that the host gave to the wrong voice."""

from host.games.events import Event
from host.games.game import AskWho, Move, Outcome, Owner, Services
from host.games.invariants import require
from host.games.noggin.events import Called, Claimed, Reclaimed
from host.games.noggin.state import State
from host.phrasing.lines import line


def reclaim(state: State, move: Move[State], services: Services) -> Outcome:
    guess = state.open_guess
    if guess is None:
        return [line("noggin.no_guess")]
    seat = state.table.find(move.value) if move.value else move.seat
    if seat is None:
        others = [one for one in state.table.humans if one != guess.seat]
        # In the very voice that was guessed, it may be a boast and no correction.
        only_other = others[0] if len(others) == 1 and move.voice != guess.seat else None
        seat = move.voice if move.voice in others else only_other
    if seat is None:
        return [AskWho(line("noggin.who_was_it", words=guess.words))]
    if seat not in state.table.humans:
        return [line("noggin.people_only")]
    if seat == guess.seat:
        return [line("noggin.called_by", words=guess.words, name=state.table.name(seat))]
    return [Reclaimed(seat)]


def owner(event: Event, before: State) -> Owner | None:
    match event:
        case Called(call) if call.seat is not None:
            return Owner(call.words or before.table.name(call.seat), call.seat)
        case Claimed(seat):
            words = before.steal.word if before.steal else require(before.call).words
            return Owner(require(words), seat)
        case Reclaimed(seat):
            return Owner(require(before.open_guess).words, seat)
    return None
