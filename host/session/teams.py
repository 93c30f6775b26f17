"""Seating a table in teams."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from host.games.table import Seat, Table
from host.lines import line
from host.phrasebook import Phrasebook
from host.session import names


def team_name(captain: str) -> str:
    return Phrasebook().word(line("table.team_name", name=captain)).shown


def in_teams(table: Table, teams: Iterable[Sequence[str]], least: int, strength: str) -> Table:
    """Of those who are there. If that leaves too few sides, a bot makes one."""
    for team in teams:
        seats = [seat for seat in map(table.own_seat, team) if seat is not None]
        if len(seats) > 1:
            table = table.with_team(team_name(table.names[seats[0]]), seats)
    if table.teams and len(table.sides) < least:
        return replace(table, seats=(*table.seats, Seat(names.bot_name(table.names), strength)))
    return table
