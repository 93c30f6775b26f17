"""`wordhost resume`."""

import argparse

from host.cli import hosting
from host.dialogue import Session

add_arguments = hosting.add_arguments


def run(arguments: argparse.Namespace) -> int:
    return hosting.host(Session(hosting.open_home(arguments), resume=True), arguments)
