"""What waits on time in Nonchalant: thinking, the bots' moves and the optional answer clock."""

from host.games.events import require
from host.games.game import Outcome, Services, Timer
from host.games.nonchalant import bots, rules
from host.games.nonchalant.events import Answered, Conceded, Picked, ThinkingEnded
from host.games.nonchalant.state import ANSWER_CLOCK, State
from host.games.table import UNTIMED

_GRACE = 3.0
_BOT_PAUSE = 0.7
_BOT_PICK_PAUSE = 2.0
"""Longer, to leave a gap for a dispute or a question about the round just won."""
ANSWER_SECONDS = 10


def thinking_time(state: State) -> float:
    added = require(state.round).added_time
    return added.seconds if added and added.instead_of == state.usual_time else state.usual_time


def timer(state: State) -> Timer | None:
    table, seat = state.table, state.awaited
    if state.phase == "think":
        if require(state.round).ready or not table.humans:
            return Timer("think", _GRACE, "at_once")
        seconds = thinking_time(state)
        return Timer("think", seconds, "at_once", shown=None if seconds == UNTIMED else 0)
    if seat is not None and table.is_bot(seat):
        return Timer("bot", _BOT_PICK_PAUSE if state.phase == "pick" else _BOT_PAUSE, "at_once")
    # The clock is for beginning the word. A player who was misheard has begun.
    if state.phase == "answer" and ANSWER_CLOCK.of(table.rules):
        seconds = table.time_limit(ANSWER_SECONDS, require(seat))
        if not require(state.challenge).misses and seconds != UNTIMED:
            return Timer("answer", seconds, "never", shown=0, awaits=table.members(require(seat)))
    return None


def expire(state: State, name: str, services: Services) -> Outcome:
    if name == "think":
        return [ThinkingEnded()]
    if name == "answer":
        return [Conceded(out_of_time=True), rules.award(state, stands=False)]
    seat = require(state.awaited)
    if state.phase == "pick":
        return [Picked(seat, rules.any_card(state, services.random))]
    if state.challenge:
        words = bots.live_words(state, seat)
        return [Answered(words[0], True)] if words else [Conceded(), rules.award(state, False)]
    letter = bots.choose_cover(state, services.random)
    return [rules.covered(state, letter) if letter else rules.challenged(state)]
