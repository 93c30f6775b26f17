"""Setting out a new game, and taking up a saved one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from host.dialogue import names, player_facts
from host.dialogue.match import Match
from host.games import all_games
from host.games.history import History
from host.games.table import Seat, Table
from host.phrasing.lines import Line
from host.storage import saves
from host.storage.home import Home
from host.storage.save_format import Header


def new_match(
    home: Home,
    name: str,
    seats: Sequence[Seat],
    teams: Iterable[Sequence[str]],
    seed: int,
    seen: Collection[str],
) -> Match:
    """Raises HostError if the cards cannot be had."""
    game, now = all_games()[name], home.now()
    options = (*game.house_rules, *player_facts.options())
    table = Table(tuple(seats), {one.key: one.of(home.settings.values) for one in options}, seed)
    table = _in_teams(table, teams, game.min_seats, home.settings.bot_strength)
    cards = game.shuffle(table, seen)
    header = Header(saves.new_id(name, now), name, now.isoformat(timespec="seconds"), table, cards)
    journal = home.saves.start(header) if home.saves else None
    return Match(header, History(game.begin(table, cards)), journal, home.referee)


def saved_match(home: Home, path: Path) -> tuple[Match, list[Line]]:
    """With what the table should be told about the save."""
    assert home.saves, "only a home with a folder offers a saved game"
    save, journal, notes = home.saves.reopen(path, home.now())
    return Match(save.header, save.history, journal, home.referee), notes


def _in_teams(table: Table, teams: Iterable[Sequence[str]], least: int, strength: str) -> Table:
    """Of those who are there. If that leaves too few sides, a bot makes one."""
    for team in teams:
        seats = [seat for seat in map(table.own_seat, team) if seat is not None]
        if len(seats) > 1:
            table = table.with_team(names.team_name(table.names[seats[0]]), seats)
    if table.teams and len(table.sides) < least:
        return replace(table, seats=(*table.seats, Seat(names.bot_name(table.names), strength)))
    return table
