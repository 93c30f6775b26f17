"""Pausing, finishing, playing again and leaving."""

from dataclasses import replace

from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.replies import (
    PROMPT,
    Begin,
    Leave,
    Record,
    Reply,
    Request,
    Speech,
    Trigger,
    confirm,
    say,
)
from host.dialogue.seating import title
from host.games import all_games
from host.games.events import Event, GameEnded
from host.games.game import GameState
from host.games.table import Seat
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.understanding.meaning import Intent


def hush(evening: Evening, request: Request) -> Reply:
    return [Speech.HUSH]


def pause(evening: Evening, request: Request) -> Reply:
    return [Trigger.PAUSED, say(line("session.paused", "heard"))]


def resume(evening: Evening, request: Request) -> Reply:
    return (
        unpause(evening) if evening.dialogue.paused else [say(line("session.not_paused")), PROMPT]
    )


def unpause(evening: Evening) -> Reply:
    outcome = moves.outcome_of(evening, Request(Intent("resume")))
    if events := [item for item in outcome if isinstance(item, Event)]:
        return [Trigger.RESUMED, Record(events, by_player=False), PROMPT]
    recap = evening.match.game.recap(evening.match.state) if evening.match else ()
    return [Trigger.RESUMED, say(line("session.carrying_on"), *recap), PROMPT]


def quit_(evening: Evening, request: Request) -> Reply:
    key = "ask_goodbye"
    if evening.real.unfinished:
        key = "ask_quit_unsaved" if evening.real.playing.save_fault else "ask_quit"
    return [confirm(line(f"session.{key}"), Leave("quit"))]


def finish(evening: Evening, request: Request) -> Reply:
    ended = GameEnded(unfinished(evening).leaders, early=True)
    return [confirm(line("session.ask_finish"), Record([ended]), PROMPT)]


def unfinished(evening: Evening) -> GameState:
    state = evening.playing.state
    if state.winners:
        raise RefusalError(line("session.already_over"))
    return state


def play_again(evening: Evening, request: Request) -> Reply:
    """The same table again, at this game or another. After a whole game the next player starts."""
    match, games, intent = evening.playing, list(all_games()), request.intent
    game = match.game.name
    if intent.name == "other_game":
        game = games[(games.index(game) + 1) % len(games)]
    elif intent.name == "choose_game" and intent.value in games:
        game = intent.value
    seats = [Seat(seat.name, seat.bot) for seat in match.state.table.seats if not seat.away]
    least = all_games()[game].min_seats
    if match.header.daily or len(seats) < least:
        company = replace(evening.company, game=game).enough(least)
        seats = list(company.seats(evening.home.settings.bot_strength))
    if match.state.winners:
        return [Begin(game, [*seats[1:], seats[0]])]
    key = "session.ask_restart_unsaved" if match.save_fault else "session.ask_restart"
    return [confirm(line(key, game=title(game)), Begin(game, seats))]
