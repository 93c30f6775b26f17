"""Moving, pausing, finishing and leaving."""

from dataclasses import replace
from functools import partial

from host.games import all_games
from host.games.events import Event, GameEnded
from host.games.game import AskWho, GameState, Move, Reply
from host.games.table import Seat
from host.games.turns import why_not_theirs
from host.intents.meaning import Intent
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import starting
from host.session.conversation import Conversation, Question, Said
from host.session.lobby import Seating, title

HARMLESS = frozenset({"hush", "repeat"})
"""Done even when unclearly heard: asking would take longer than a mistake."""
UNASKABLE = frozenset({"yes", "no", "neither", "first", "second", "letter", "name", "unknown"})
"""Replies to a question. "Did you say yes?" would only be another."""
PUBLIC = frozenset(
    {"hush", "pause", "resume", "quit", "rate", "volume", "set", "forget_votes", "forget_voices"}
    | {"age", "team", "no_teams"}
)
"""These change things for the whole table, so all hear the reply, whoever asked."""


def reply_to(conversation: Conversation, said: Said) -> Reply:
    """The game's answer to an intent; empty if it has none."""
    match = conversation.match
    if match is None or (handler := match.game.moves.get(said.intent.name)) is None:
        return []
    table = match.state.table
    seat = table.find(said.name)
    if seat is not None and seat not in table.humans:
        key = "session.bot_named" if table.is_bot(seat) else "session.not_in_play"
        raise RefusalError(line(key, name=table.name(seat)))
    then = conversation.announcer.state_at(said.moment) or match.state
    voice = table.find(said.attribution.name)
    not_voices = frozenset(n for n in table.humans if _rules_out(said, table.members(n)))
    move = Move(said.intent, then, seat, said.spoken, said.sure, said.private, voice, not_voices)
    move = replace(move, seconds_left=said.seconds_left)
    for_the_awaited = said.intent.name in match.game.phase(match.state.phase).turn_moves
    if for_the_awaited and (refusal := why_not_theirs(match.state, move)):
        return refusal
    return handler(match.state, move, match.services("move"))


def read_only_reply(conversation: Conversation, said: Said) -> list[Line]:
    """The game's reply if it changes nothing, and so need not disturb a question of the host's."""
    reply = [] if said.intent.name in UNASKABLE else reply_to(conversation, said)
    lines = [item for item in reply if isinstance(item, Line)]
    return lines if len(lines) == len(reply) else []


def move(conversation: Conversation, said: Said) -> bool:
    """False if the game made nothing of it."""
    if conversation.paused:
        return False
    if (
        conversation.state
        and conversation.state.winners
        and said.intent.name in ("yes", "no", "start")
    ):
        (quit_ if said.intent.name == "no" else play_again)(conversation, said)
        return True
    reply = reply_to(conversation, said)
    conversation.play(reply, whose=conversation.answerers(said))
    if any(isinstance(item, Event) for item in reply):
        learn = conversation.voices.learn_from_move
        learn(conversation.playing, said.intent, said.voiceprint, said.attribution)
    for item in reply:
        if isinstance(item, AskWho):
            conversation.ask(
                Question(item.question, partial(_move_as, conversation, said), "choice")
            )
    return bool(reply)


def _move_as(conversation: Conversation, said: Said, reply: Said) -> bool:
    if reply.intent.name != "name":
        return False
    named = replace(said.intent, speaker=reply.intent.value)
    return move(conversation, replace(said, intent=named, voiceprint=None))


def awaited_in_another_voice(conversation: Conversation, said: Said) -> str | None:
    """The awaited player's name, if this is a bare move of theirs but clearly not their voice."""
    match = conversation.match
    if match is None or match.state.awaited is None or said.name or not said.intent.bare:
        return None
    name = match.state.table.name(match.state.awaited)
    theirs_alone = said.intent.name in match.game.phase(match.state.phase).turn_moves
    members = match.state.table.members(match.state.awaited)
    return name if theirs_alone and _rules_out(said, members) else None


def _rules_out(said: Said, names: tuple[str, ...]) -> bool:
    return all(map(said.attribution.rules_out, names))


def hush(conversation: Conversation, said: Said) -> None:
    conversation.say(line("session.hush"))


def pause(conversation: Conversation, said: Said) -> None:
    conversation.paused = True
    conversation.say(line("session.paused", "heard"))


def resume(conversation: Conversation, said: Said) -> None:
    if conversation.paused:
        unpause(conversation)
    else:
        conversation.say(line("session.not_paused"))
        conversation.prompt()


def unpause(conversation: Conversation) -> None:
    conversation.paused = False
    conversation.serial += 1
    if reply := reply_to(conversation, Said(Intent("resume"))):
        conversation.play(reply, by_player=False)
        return
    recap = conversation.match.game.recap(conversation.match.state) if conversation.match else ()
    conversation.say(line("session.carrying_on"), *recap)
    conversation.prompt()


def quit_(conversation: Conversation, said: Said) -> None:
    if conversation.state and not conversation.state.winners:
        key = "session.ask_quit" if _will_keep(conversation) else "session.ask_quit_unsaved"
        conversation.confirm(line(key), partial(leave, conversation, "quit"))
    else:
        conversation.confirm(line("session.ask_goodbye"), partial(leave, conversation, "quit"))


def _will_keep(conversation: Conversation) -> bool:
    return not conversation.playing.save_fault


def leave(conversation: Conversation, event: str) -> None:
    starting.leave(conversation)
    conversation.home.release()
    if not conversation.finished:
        conversation.finished, match = True, conversation.match
        key = "goodbye"
        if match and not match.state.winners and conversation.home.saves:
            key = "goodbye_unsaved" if match.save_fault else "goodbye_saved"
        conversation.say(line(f"session.{key}"), event=event)


def finish(conversation: Conversation, said: Said) -> None:
    state = unfinished(conversation)

    def end() -> None:
        conversation.paused = False
        conversation.play([GameEnded(state.leaders, early=True)])

    conversation.confirm(line("session.ask_finish"), end)


def unfinished(conversation: Conversation) -> GameState:
    state = conversation.playing.state
    if state.winners:
        raise RefusalError(line("session.already_over"))
    return state


def restart(conversation: Conversation, said: Said) -> None:
    play_again(conversation, replace(said, intent=Intent("rematch")))


def play_again(conversation: Conversation, said: Said) -> None:
    """The same table again, at this game or another. After a whole game the next player starts."""
    match, games = conversation.playing, list(all_games())
    game = match.game.name
    if said.intent.name == "other_game":
        game = games[(games.index(game) + 1) % len(games)]
    elif said.intent.name == "choose_game" and said.intent.value in games:
        game = said.intent.value
    seats = [Seat(seat.name, seat.bot) for seat in match.state.table.seats if not seat.away]
    if len(seats) < all_games()[game].min_seats:
        people = tuple(seat.name for seat in seats if not seat.bot)
        seats = list(Seating(game, people, 1).seats(conversation.home.settings.bot_strength))
    if match.state.winners:
        starting.begin(conversation, game, [*seats[1:], seats[0]])
    else:
        key = "session.ask_restart" if _will_keep(conversation) else "session.ask_restart_unsaved"
        question = line(key, game=title(game))
        conversation.confirm(question, partial(starting.begin, conversation, game, seats))
