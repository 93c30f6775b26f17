"""Beginning a game, taking up a saved one, and leaving one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from host.errors import HostError
from host.games import all_games
from host.games.table import Seat, Table
from host.lines import Line, line
from host.session import ending, saves
from host.session.evening import Evening
from host.session.history import History
from host.session.lobby import title
from host.session.match import Match
from host.session.save_format import Header


def begin(evening: Evening, name: str, seats: Sequence[Seat], notes: Sequence[Line] = ()) -> None:
    """Raises HostError, with the present game untouched, if the cards cannot be had."""
    home, game = evening.home, all_games()[name]
    rules = {rule.key: rule.of(home.settings.values) for rule in game.house_rules}
    # A seed must repeat a game, whatever earlier evenings have seen.
    seen = [*(home.records.book.seen if evening.seed is None else ()), *evening.seen]
    if evening.match:
        seen += evening.match.game.seen(evening.match.state)
    table = Table(tuple(seats), rules, _next_seed(evening))
    cards = game.shuffle(table, seen)
    now = home.now()
    header = Header(saves.new_id(name, now), name, now.isoformat(timespec="seconds"), table, cards)
    journal = home.saves.start(header) if home.saves else None
    _seat(evening, Match(header, History(game.begin(table, cards)), journal, home.referee))
    _remember_players(evening, [seat.name for seat in seats if not seat.bot])
    # Saved before a word is said, so that a game which was announced can be resumed.
    step = evening.playing.record((), by_player=False)
    evening.say(line("session.begin", game=title(name), names=table.names), event="game_began")
    evening.say(*notes)
    evening.announce(step)
    evening.prompt()


def resume(evening: Evening, path: Path, notes: Sequence[Line] = ()) -> None:
    home = evening.home
    assert home.saves, "only a home with a folder offers a saved game"
    save, journal, more_notes = home.saves.reopen(path, home.now())
    match = Match(save.header, save.history, journal, home.referee)
    _seat(evening, match)
    # What a damaged save left half done is finished here; a sound one has nothing to follow.
    step = match.record((), by_player=False)
    evening.say(*notes, *more_notes)
    resumed = line("session.resumed", game=title(match.game.name), names=match.state.table.names)
    evening.say(resumed, *match.game.recap(match.state))
    evening.announce(step)
    evening.prompt()


def leave(evening: Evening) -> None:
    if match := evening.match:
        ending.remember_votes(match, evening.home)
        evening.seen += match.game.seen(match.state)
        match.close()


def _seat(evening: Evening, match: Match) -> None:
    leave(evening)
    evening.match, evening.paused, evening.question = match, False, None
    known = evening.home.records.book.taught if match.state.table.humans else None
    evening.announcer.new_game(known)


def _next_seed(evening: Evening) -> int:
    if evening.match is None and evening.seed is not None:
        return evening.seed
    return Random(evening.match.header.table.seed if evening.match else None).getrandbits(48)


def _remember_players(evening: Evening, people: list[str]) -> None:
    settings = evening.home.settings
    if people and people != settings.last_players:
        settings.change("last_players", people)
        # Not worth a complaint: a home that cannot be written to is named by the first save.
        with suppress(HostError):
            settings.remember("last_players")
