"""`wordhost resume`."""

import argparse

from host.cli import play
from host.dialogue import Session

add_arguments = play.add_hosting_arguments


def run(arguments: argparse.Namespace) -> None:
    play.host(Session(play.open_home(arguments), resume=True), arguments)
