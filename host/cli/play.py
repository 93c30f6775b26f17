"""`wordhost play`."""

import argparse

from host.cli import hosting
from host.errors import HostError
from host.games import all_games
from host.packs import load_pack
from host.session import Seating, Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(all_games()), help="asked if not given")
    add("--players", metavar="NAMES", help="names in turn order, with commas between")
    add("--bots", type=int, default=0, metavar="N", help="how many bots join")
    add("--seed", type=int, metavar="N", help="repeat a game")
    add("--pack", metavar="FILE", help="a pack of categories, by name or file")
    add("--short", action="store_true", help="a short game")
    add("--real-cards", action="store_true", help="only referee and keep score")
    hosting.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.bots < 0:
        raise HostError("The number of bots cannot be negative.")
    people = [] if arguments.players is None else arguments.players.rstrip(", ").split(",")
    seating = Seating(arguments.game).with_people(people).with_bots(arguments.bots)
    if arguments.pack:
        load_pack(arguments.pack)
    flags = {name: getattr(arguments, name) for name in ("pack", "short", "real_cards")}
    home = hosting.open_home(arguments, **flags)
    return hosting.host(Session(home, seating, arguments.seed), arguments)
