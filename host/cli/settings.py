"""`wordhost settings`."""

import argparse

from host.cli.play import assignment
from host.dialogue import Home
from host.errors import HostError
from host.phrasing.phrasebook import Phrasebook
from host.system import paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("changes", nargs="*", metavar="NAME=VALUE", help="set and remember")


def run(arguments: argparse.Namespace) -> None:
    settings = Home(paths.home()).settings
    changed = [settings.change(*assignment(text)) for text in arguments.changes]
    for option in changed:
        settings.remember(option.key)
    for option in changed or settings.options.values():
        allowed = Phrasebook().word(option.allowed).spoken
        print(f"{option.key} = {option.show(option.of(settings.values))}  ({allowed})")
    if not changed:
        print(f"These are kept in {settings.path}")
        if settings.problems:
            raise HostError(" ".join(settings.problems[:5]))
