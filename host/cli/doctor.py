"""`wordhost doctor`: what is wrong, and the cure."""

import argparse

from host import paths
from host.doctor import examine
from host.session import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It plays one sentence and listens for three seconds. Nothing is stored."


def run(arguments: argparse.Namespace) -> int:
    problems = []
    for finding in examine(Home(paths.home()).settings):
        print(finding, flush=True)
        if finding.problem:
            problems.append(finding.topic)
    print(f"To mend: {'; '.join(dict.fromkeys(problems))}." if problems else "All is well.")
    return 0
