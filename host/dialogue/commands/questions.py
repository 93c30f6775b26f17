"""Questions that can be asked in any game."""

from dataclasses import replace
from itertools import islice

from host.dialogue import ending
from host.dialogue.commands import answers, moves
from host.dialogue.commands.undoing import describe
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Reply, Request, Speech, say
from host.dialogue.seating import Seating
from host.games import all_games, narration
from host.games.narration import standings
from host.games.table import SHORT
from host.phrasing.lines import Line, line

_MOVES_IN_HISTORY = 6


def repeat(evening: Evening, request: Request) -> Reply:
    return [Speech.REPEAT]


def never_mind(evening: Evening, request: Request) -> Reply:
    is_owed_a_reply = request.intent.addressed or not request.spoken
    is_alone = not request.one_of_several
    return [say(line("session.never_mind"))] if is_owed_a_reply and is_alone else []


def help_line(evening: Evening) -> Line:
    """What can be said at this very moment."""
    phase = evening.phase(evening.state)
    if phase == "setup":
        return line(f"setup.help_{evening.lobby.stage}")
    if evening.dialogue.question or phase in ("paused", "over"):
        return line(f"session.help_{phase}")
    return line(f"{evening.playing.game.name}.help_{phase}")


def help_(evening: Evening, request: Request) -> Reply:
    if evening.dialogue.question:
        return [say(help_line(evening), event="help"), PROMPT]
    if evening.practice:
        return [say(line("practice.help"), event="help"), PROMPT]
    general = [line("session.help_always")] if evening.match else []
    return [say(help_line(evening), *general, event="help")]


def rules(evening: Evening, request: Request) -> Reply:
    """Of the game or card named, or else of the one in play."""
    asked, games = request.intent.value, all_games()
    if asked not in games and (outcome := moves.outcome_of(evening, request)):
        return moves.play(evening, outcome)
    if explanation := answers.card(asked)[1]:
        return [say(explanation, event="rules")]
    if evening.offers_practice and request.intent.loose and asked in (None, evening.game_name):
        return [say(line(f"{evening.game_name}.summary"), event="rules"), PROMPT]
    if game := asked if asked in games else evening.game_name:
        invitation = [line("practice.invitation")] if games[game].practice else []
        return [say(line(f"{game}.rules"), *([] if evening.practice else invitation))]
    return [say(*(line(f"{one}.summary") for one in games), event="rules")]


def score(evening: Evening, request: Request) -> Reply:
    return [say(standings(evening.playing.state), event="score")]


def whose_turn(evening: Evening, request: Request) -> Reply:
    state = evening.playing.state
    if state.awaited is None:
        return [say(line("session.nobodys_turn"), help_line(evening), event="whose_turn")]
    return [say(line("session.whose_turn", name=state.table.name(state.awaited)))]


def recap(evening: Evening, request: Request) -> Reply:
    match = evening.playing
    return [say(*match.game.recap(match.state), event="recap"), PROMPT]


def history(evening: Evening, request: Request) -> Reply:
    match = evening.playing
    past = (words for step in match.history.backwards() for words in describe(match, step)[::-1])
    latest = list(islice(past, _MOVES_IN_HISTORY))[::-1]
    return [say(*latest or [line("session.no_history")], event="history")]


def why(evening: Evening, request: Request) -> Reply:
    """The ground for the last verdict, vote or tie-break."""
    match = evening.playing
    grounds = (
        narration.ground(event, before) or match.game.ground(event, before)
        for event, before, _ in match.past()
    )
    ground = next(filter(None, grounds), line("session.no_verdict"))
    return [say(replace(ground, cue=None), event="why")]


def records(evening: Evening, request: Request) -> Reply:
    home, state = evening.home, evening.state
    people = [seat.name for seat in state.table.seats if not seat.bot] if state else []
    short = SHORT.of(state.table.rules if state else home.settings.values)
    names = people or home.settings.last_players
    streaks = {name: home.records.streak(name, home.now().date()) for name in names}
    lines = ending.tally(home)
    lines += [line("daily.days", name=name, count=n) for name, n in streaks.items() if n > 1]
    kinds = {"session.best": (short, False), "daily.best": (False, True)}
    for game in all_games():
        found = ending.against_bots(home, names, game) + [
            line(key, name=name, best=best)
            for name in names
            for key, kind in kinds.items()
            if (best := home.records.personal_best(name, game, *kind)) is not None
        ]
        lines += [line("session.records_at", game=line(f"{game}.title")), *found] if found else []
    return [say(*lines or [line("session.no_records")], event="records")]


def time_left(evening: Evening, request: Request) -> Reply:
    """On the clock if one is running, and otherwise of the game."""
    if evening.match is None:
        return answers.to(evening, "time_limit")
    match, seconds = evening.playing, round(request.seconds_left)
    on_the_clock = line("session.seconds_left" if seconds else "session.no_clock", seconds=seconds)
    of_the_game = None if seconds else match.game.remaining(match.state)
    return [say(*filter(None, (on_the_clock, of_the_game)), event="time_left")]


def game_left(evening: Evening, request: Request) -> Reply:
    if (match := evening.match) is None:
        return answers.to(evening, "game_length")
    return [say(match.game.remaining(match.state) or standings(match.state), event="game_left")]


def players(evening: Evening, request: Request) -> Reply:
    if evening.state is None:
        return [say(*_seated_so_far(evening.lobby.seating), event="players"), PROMPT]
    table = evening.state.table
    groups = {
        "people": evening.people,
        "bots": table.members(*table.bots),
        "away": [seat.name for seat in table.seats if seat.away],
    }
    rows = [line(f"session.list_{key}", names=names) for key, names in groups.items() if names]
    rows += [line("table.teamed", team=team, names=names) for team, names in table.teams.items()]
    return [say(*rows, event="players")]


def _seated_so_far(seating: Seating) -> list[Line]:
    bots = [line("session.some_bots", count=seating.bots)] if seating.bots else []
    seated = [*seating.people, *bots]
    rows = [line("session.list_so_far" if seated else "session.nobody_so_far", names=seated)]
    return rows + [line("session.list_team", names=team) for team in seating.teams if team[1:]]


def invitation(evening: Evening, request: Request) -> Reply:
    return [say(*evening.invitation or [line("session.no_page")], event="invitation")]


def listening(evening: Evening, request: Request) -> Reply:
    """With what was last heard at the table, and what is awaited."""
    hears, heard = request.spoken or evening.has_microphone, evening.recent.last_heard
    lines = [line("session.listening" if hears else "session.not_listening")]
    if heard or hears:
        lines.append(line("session.last_heard" if heard else "session.nothing_heard", heard=heard))
    return [say(*lines, *answers.waiting(evening), event="listening")]
