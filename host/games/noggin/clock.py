"""What waits on time in Noggin: the deal, the floor, the bots and a pass."""

from host.games.events import Event, require
from host.games.game import Outcome, Scripted, Services, Timer
from host.games.noggin import bots, dealing, rules
from host.games.noggin.events import (
    Called,
    Lapsed,
    PassOffered,
    Released,
    StealCalled,
    Stolen,
    Tried,
)
from host.games.noggin.state import BUZZ_TIME, DEAL_GAP, SOLO_TIME, Call, Race, State, Steal
from host.games.table import REAL_CARDS, UNTIMED

_CLAIM = 5
_PASS = 3
_HELD_BACK = 3
_SILENCE = 20
_LONGEST_HOLD = 12
_BEAT = 0.5
_BOT_TURN = 2.5


def timer(state: State) -> Timer | None:
    table = state.table

    def wait(name: str, seconds: float) -> Timer:
        return Timer(name, seconds, "on_blank" if table.humans else "at_once")

    if state.phase == "claim":
        return wait("lapse", table.time_limit(_CLAIM, *table.humans))
    if state.steal:
        thief = require(state.steal.seat)
        if table.is_bot(thief):
            return Timer("rob", _BEAT, "at_once")
        return wait("rob", _BEAT) if len(state.victims(thief)) == 1 else None
    if state.race:
        return None if table.ballot else _race_timer(state, state.race)
    if REAL_CARDS.of(table.rules):
        return None
    if state.steal_floor is not None:
        seconds = min(table.time_limit(BUZZ_TIME.of(table.rules), state.steal_floor), _LONGEST_HOLD)
        return Timer("deal", seconds, "on_blank", shown=0, awaits=table.members(state.steal_floor))
    # The deal must go on by itself, so "unlimited" is as slow as "triple" here.
    gap = DEAL_GAP.of(table.rules)
    return wait("deal", min(table.time_limit(gap, *table.humans), 3 * gap))


def _race_timer(state: State, race: Race) -> Timer | None:
    table = state.table
    people = [seat for seat in state.racers if seat in table.humans]
    scripted: Scripted = "on_blank" if people else "at_once"
    if race.call:
        holder = require(race.call.seat)
        seconds = table.time_limit(BUZZ_TIME.of(table.rules), holder)
        shown = None if seconds == UNTIMED else 0
        return Timer("lapse", seconds, scripted, shown=shown, awaits=table.members(holder))
    if race.passing:
        return Timer("pass", min(table.time_limit(_PASS, *people), 3 * _PASS), "at_once")
    if race.held_back:
        return Timer("release", _HELD_BACK, scripted)
    if state.solo and people:
        seconds = table.time_limit(SOLO_TIME.of(table.rules), *people)
        solo = Timer("solo", seconds, scripted, shown=0, awaits=table.members(people[0]))
        return None if seconds == UNTIMED else solo
    if race.turn is not None:
        return Timer("bot", _BOT_TURN, "at_once") if table.is_bot(race.turn) else None
    if (seat := _next_bot(state)) is not None:
        seconds = max(_BEAT, bots.delay(state, seat) - race.waited)
        return Timer("bot", min(table.time_limit(seconds, *people), 3 * seconds), scripted)
    if not people:
        return Timer("pass", _BEAT, scripted)
    if not race.offered:
        return Timer(
            "offer", table.time_limit(max(_PASS, _SILENCE - race.waited), *people), scripted
        )
    # Bots that have drawn a blank agree to the pass, and silence is the people's agreement.
    return Timer("pass", table.time_limit(_SILENCE, *people), scripted) if table.bots else None


def _next_bot(state: State) -> int | None:
    tried = require(state.race).tried
    waiting = [seat for seat in state.racers if state.table.is_bot(seat) and seat not in tried]
    return min(waiting, key=lambda seat: bots.delay(state, seat), default=None)


def expire(state: State, name: str, services: Services) -> Outcome:
    match name:
        case "deal":
            if spotted := bots.steal(state, services):
                return [StealCalled(Steal(*spotted, state.layout))]
            return [dealing.deal(state, services.random)]
        case "rob":
            return [Stolen(max(state.victims(state.awaited), key=state.scores.__getitem__))]
        case "lapse":
            buzzer = state.awaited
            others = buzzer is not None and len(state.racers) > 1
            return [Lapsed(frozenset([require(buzzer)] if others else []))]
        case "release":
            return [Released()]
        case "bot":
            return _bots_go(state, services)
        case "offer":
            return [PassOffered()]
    return dealing.pass_on(state, services, out_of_time=name == "solo")


def _bots_go(state: State, services: Services) -> list[Event]:
    turn = require(state.race).turn
    seat = require(_next_bot(state)) if turn is None else turn
    words = bots.answer(state, seat, services)
    called: list[Event] = [Called(Call(seat, words))] if words else []
    if turn is not None:
        return called or rules.end_go(state, seat, services)
    return [Tried(seat, bots.delay(state, seat)), *called]
