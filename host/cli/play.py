"""`wordhost play`."""

import argparse
from typing import Any

from host.cli import hosting
from host.dialogue import Seating, Session
from host.errors import HostError
from host.games import all_games
from host.games.game import Flag


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(all_games()), help="asked if not given")
    add("--players", metavar="NAMES", help="names in turn order, with commas between")
    add("--bots", type=int, default=0, metavar="N", help="how many bots join")
    add("--seed", type=int, metavar="N", help="repeat a game")
    for key, flag in _flags().items():
        how: dict[str, Any] = (
            {"metavar": flag.metavar} if flag.metavar else {"action": "store_true"}
        )
        add(f"--{key.replace('_', '-')}", help=flag.help, **how)
    hosting.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.bots < 0:
        raise HostError("The number of bots cannot be negative.")
    names = [] if arguments.players is None else arguments.players.split(",")
    people = [name for name in names if name.strip()] or names[:1]
    seating = Seating(arguments.game).with_people(people).with_bots(arguments.bots)
    flags = {key: getattr(arguments, key) for key in _flags()}
    for key, flag in _flags().items():
        if flags[key]:
            flag.check(flags[key])
    home = hosting.open_home(arguments, **flags)
    return hosting.host(Session(home, seating, arguments.seed), arguments)


def _flags() -> dict[str, Flag]:
    games = all_games().values()
    return {flag.rule.key: flag for game in games for flag in game.command_line.flags}
