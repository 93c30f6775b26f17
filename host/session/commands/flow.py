"""Moving, pausing, finishing and leaving."""

from dataclasses import replace
from functools import partial

from host.games import all_games
from host.games.events import GameEnded
from host.games.game import GameState, Move, Reply
from host.games.table import Seat
from host.intents.meaning import Intent
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import starting
from host.session.evening import Evening, Said
from host.session.lobby import Seating, title

HARMLESS = frozenset({"hush", "repeat"})
"""Done even when unclearly heard: asking would take longer than a mistake."""
UNASKABLE = frozenset({"yes", "no", "neither", "first", "second", "letter", "name", "unknown"})
"""Replies to a question. "Did you say yes?" would only be another."""
PUBLIC = frozenset({"hush", "pause", "resume", "quit", "rate", "volume", "set", "forget_votes"})
"""These change things for the whole table, so all hear the reply, whoever asked."""


def reply_to(evening: Evening, said: Said) -> Reply:
    """The game's answer to an intent; empty if it has none."""
    match = evening.match
    if match is None or (handler := match.game.moves.get(said.intent.name)) is None:
        return []
    table = match.state.table
    seat = table.find(said.name)
    if seat is not None and seat not in table.humans:
        key = "session.bot_named" if table.is_bot(seat) else "session.not_in_play"
        raise RefusalError(line(key, name=table.name(seat)))
    then = evening.announcer.state_at(said.moment) or match.state
    move = Move(said.intent, then, seat, said.spoken, said.sure, said.private)
    return handler(match.state, move, match.aids("move"))


def mere_answer(evening: Evening, said: Said) -> list[Line]:
    """The game's reply if it changes nothing, and so need not disturb a question of the host's."""
    reply = [] if said.intent.name in UNASKABLE else reply_to(evening, said)
    lines = [item for item in reply if isinstance(item, Line)]
    return lines if len(lines) == len(reply) else []


def move(evening: Evening, said: Said) -> bool:
    """False if the game made nothing of it."""
    if evening.paused:
        return False
    if evening.state and evening.state.winners and said.intent.name in ("yes", "no", "start"):
        (quit_ if said.intent.name == "no" else play_again)(evening, said)
        return True
    reply = reply_to(evening, said)
    evening.play(reply)
    return bool(reply)


def hush(evening: Evening, said: Said) -> None:
    evening.say(line("session.hush"))


def pause(evening: Evening, said: Said) -> None:
    evening.paused = True
    evening.say(line("session.paused", "heard"))


def resume(evening: Evening, said: Said) -> None:
    if evening.paused:
        unpause(evening)
    else:
        evening.say(line("session.not_paused"))
        evening.prompt()


def unpause(evening: Evening) -> None:
    evening.paused = False
    evening.serial += 1
    if reply := reply_to(evening, Said(Intent("resume"))):
        evening.play(reply, by_player=False)
        return
    recap = evening.match.game.recap(evening.match.state) if evening.match else ()
    evening.say(line("session.carrying_on"), *recap)
    evening.prompt()


def quit_(evening: Evening, said: Said) -> None:
    if evening.state and not evening.state.winners:
        evening.confirm(line("session.ask_quit"), partial(leave, evening, "quit"))
    else:
        evening.confirm(line("session.ask_goodbye"), partial(leave, evening, "quit"))


def leave(evening: Evening, event: str) -> None:
    starting.leave(evening)
    evening.home.release()
    if not evening.finished:
        evening.finished, match = True, evening.match
        key = "goodbye"
        if match and not match.state.winners and evening.home.saves:
            key = "goodbye_unsaved" if match.save_fault else "goodbye_saved"
        evening.say(line(f"session.{key}"), event=event)


def finish(evening: Evening, said: Said) -> None:
    state = unfinished(evening)

    def end() -> None:
        evening.paused = False
        evening.play([GameEnded(state.leaders, early=True)])

    evening.confirm(line("session.ask_finish"), end)


def unfinished(evening: Evening) -> GameState:
    state = evening.playing.state
    if state.winners:
        raise RefusalError(line("session.already_over"))
    return state


def restart(evening: Evening, said: Said) -> None:
    play_again(evening, replace(said, intent=Intent("rematch")))


def play_again(evening: Evening, said: Said) -> None:
    """The same table again, at this game or another. After a whole game the next player starts."""
    match, games = evening.playing, list(all_games())
    game = match.game.name
    if said.intent.name == "other_game":
        game = games[(games.index(game) + 1) % len(games)]
    elif said.intent.name == "choose_game" and said.intent.value in games:
        game = said.intent.value
    seats = [Seat(seat.name, seat.bot) for seat in match.state.table.seats if not seat.away]
    if len(seats) < all_games()[game].min_seats:
        people = tuple(seat.name for seat in seats if not seat.bot)
        seats = list(Seating(game, people, 1).seats(evening.home.settings.bot_strength))
    if match.state.winners:
        starting.begin(evening, game, [*seats[1:], seats[0]])
    else:
        question = line("session.ask_restart", game=title(game))
        evening.confirm(question, partial(starting.begin, evening, game, seats))
