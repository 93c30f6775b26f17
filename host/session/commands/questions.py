"""Questions that can be asked in any game."""

from dataclasses import replace
from itertools import islice

from host.games import all_games, narration
from host.games.narration import standings
from host.games.table import SHORT
from host.lines import Line, line
from host.session import ending
from host.session.commands import flow
from host.session.commands.undoing import describe
from host.session.conversation import Conversation, Said

_MOVES_IN_HISTORY = 6


def repeat(conversation: Conversation, said: Said) -> None:
    conversation.announcer.repeat(conversation.state)


def help_line(conversation: Conversation) -> Line:
    """What can be said at this very moment."""
    phase = conversation.phase(conversation.state)
    if phase == "setup":
        return line(f"setup.help_{conversation.lobby.stage}")
    if conversation.question or phase in ("paused", "over"):
        return line(f"session.help_{phase}")
    return line(f"{conversation.playing.game.name}.help_{phase}")


def help_(conversation: Conversation, said: Said) -> None:
    general = (
        [line("session.help_always")] if conversation.match and not conversation.question else []
    )
    conversation.say(help_line(conversation), *general, event="help")
    if conversation.question:
        conversation.prompt()


def rules(conversation: Conversation, said: Said) -> None:
    """Of the game or card named, or else of the one in play."""
    asked, games = said.intent.value, all_games()
    if asked not in games and (reply := flow.reply_to(conversation, said)):
        conversation.play(reply)
        return
    current = (
        conversation.match.game.name if conversation.match else conversation.lobby.seating.game
    )
    if game := asked if asked in games else current:
        conversation.say(line(f"{game}.rules"))
    else:
        conversation.say(*(line(f"{one}.summary") for one in games), event="rules")


def score(conversation: Conversation, said: Said) -> None:
    conversation.say(standings(conversation.playing.state), event="score")


def whose_turn(conversation: Conversation, said: Said) -> None:
    state = conversation.playing.state
    if state.awaited is None:
        conversation.say(line("session.nobodys_turn"), help_line(conversation), event="whose_turn")
    else:
        conversation.say(line("session.whose_turn", name=state.table.name(state.awaited)))


def recap(conversation: Conversation, said: Said) -> None:
    match = conversation.playing
    conversation.say(*match.game.recap(match.state), event="recap")
    conversation.prompt()


def history(conversation: Conversation, said: Said) -> None:
    match = conversation.playing
    past = (words for step in match.history.backwards() for words in describe(match, step)[::-1])
    latest = list(islice(past, _MOVES_IN_HISTORY))[::-1]
    conversation.say(*latest or [line("session.no_history")], event="history")


def why(conversation: Conversation, said: Said) -> None:
    """The ground for the last verdict, vote or tie-break."""
    match = conversation.playing
    past = (one for step in match.history.backwards() for one in reversed([*step.replay()]))
    grounds = (
        narration.ground(event, before) or match.game.ground(event, before)
        for event, before, _ in past
    )
    ground = next(filter(None, grounds), line("session.no_verdict"))
    conversation.say(replace(ground, cue=None), event="why")


def records(conversation: Conversation, said: Said) -> None:
    home, state = conversation.home, conversation.state
    people = [seat.name for seat in state.table.seats if not seat.bot] if state else []
    short = SHORT.of(state.table.rules if state else home.settings.values)
    lines = ending.tally(home)
    for game in all_games():
        names = people or home.settings.last_players
        bests = [(name, home.records.personal_best(name, game, short)) for name in names]
        found = ending.against_bots(home, names, game) + [
            line("session.best", name=name, best=best) for name, best in bests if best is not None
        ]
        lines += [line("session.records_at", game=line(f"{game}.title")), *found] if found else []
    conversation.say(*lines or [line("session.no_records")], event="records")


def time_left(conversation: Conversation, said: Said) -> None:
    """On the clock if one is running, and otherwise of the game."""
    match, seconds = conversation.playing, round(said.seconds_left)
    on_the_clock = line("session.seconds_left" if seconds else "session.no_clock", seconds=seconds)
    of_the_game = None if seconds else match.game.remaining(match.state)
    conversation.say(*filter(None, (on_the_clock, of_the_game)), event="time_left")


def game_left(conversation: Conversation, said: Said) -> None:
    match = conversation.playing
    conversation.say(match.game.remaining(match.state) or standings(match.state), event="game_left")


def players(conversation: Conversation, said: Said) -> None:
    table = conversation.playing.state.table
    groups = {
        "people": conversation.people,
        "bots": table.members(*table.bots),
        "away": [seat.name for seat in table.seats if seat.away],
    }
    rows = [line(f"session.list_{key}", names=names) for key, names in groups.items() if names]
    rows += [line("table.teamed", team=team, names=names) for team, names in table.teams.items()]
    conversation.say(*rows, event="players")


def invitation(conversation: Conversation, said: Said) -> None:
    conversation.say(*conversation.invitation or [line("session.no_page")], event="invitation")


def listening(conversation: Conversation, said: Said) -> None:
    hears = said.spoken or conversation.has_microphone
    conversation.say(line("session.listening" if hears else "session.not_listening"))
