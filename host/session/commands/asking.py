"""Questions that can be asked in any game."""

from itertools import islice

from host.games import all_games
from host.games.narration import standings
from host.games.table import SHORT
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import ending
from host.session.commands import flow
from host.session.commands.takeback import describe
from host.session.evening import Evening, Said
from host.text import letters_of

_MOVES_IN_HISTORY = 6


def repeat(evening: Evening, said: Said) -> None:
    evening.announcer.repeat(evening.state)


def help_line(evening: Evening) -> Line:
    """What can be said at this very moment."""
    phase = evening.phase(evening.state)
    if phase == "setup":
        return line(f"setup.help_{evening.lobby.stage}")
    if evening.question or phase in ("paused", "over"):
        return line(f"session.help_{phase}")
    return line(f"{evening.playing.game.name}.help_{phase}")


def help_(evening: Evening, said: Said) -> None:
    general = [line("session.help_always")] if evening.match and not evening.question else []
    evening.say(help_line(evening), *general, event="help")
    if evening.question:
        evening.prompt()


def rules(evening: Evening, said: Said) -> None:
    """Of the game or card named, or else of the one in play."""
    asked, games = said.intent.value, all_games()
    if asked not in games and (reply := flow.reply_to(evening, said)):
        evening.play(reply)
        return
    current = evening.match.game.name if evening.match else evening.lobby.seating.game
    if game := asked if asked in games else current:
        evening.say(line(f"{game}.rules"))
    else:
        evening.say(*(line(f"{one}.summary") for one in games), event="rules")


def score(evening: Evening, said: Said) -> None:
    evening.say(standings(evening.playing.state), event="score")


def whose_turn(evening: Evening, said: Said) -> None:
    state = evening.playing.state
    if state.awaited is None:
        evening.say(line("session.nobodys_turn"), help_line(evening), event="whose_turn")
    else:
        evening.say(line("session.whose_turn", name=state.table.name(state.awaited)))


def recap(evening: Evening, said: Said) -> None:
    match = evening.playing
    evening.say(*match.game.recap(match.state), event="recap")
    evening.prompt()


def history(evening: Evening, said: Said) -> None:
    match = evening.playing
    past = (words for step in match.history.backwards() for words in describe(match, step)[::-1])
    latest = list(islice(past, _MOVES_IN_HISTORY))[::-1]
    evening.say(*latest or [line("session.no_history")], event="history")


def records(evening: Evening, said: Said) -> None:
    home, state = evening.home, evening.state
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
    evening.say(*lines or [line("session.no_records")], event="records")


def spell_word(evening: Evening, said: Said) -> None:
    words = [word for word in _word_meant(evening, said).split() if letters_of(word)]
    evening.say(*(line("session.spelled", word=word) for word in words))


def define(evening: Evening, said: Said) -> None:
    word = _word_meant(evening, said)
    seen = evening.match.game.seen(evening.match.state) if evening.match else ()
    meaning = evening.home.referee.define(word, label=seen[-1] if seen else "")
    key = "session.defined" if meaning else "session.undefined"
    evening.say(line(key, word=word, meaning=(meaning or "").rstrip(".")))


def _word_meant(evening: Evening, said: Said) -> str:
    match = evening.match
    word = said.intent.value or (match.game.last_word(match.state) if match else None)
    if not word or not letters_of(word):
        raise RefusalError(line("session.which_word"))
    return word
