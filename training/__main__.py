"""Builds one of the things that ship: python -m training COMMAND"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

import training.classifier.command
import training.classifier.transcribing
import training.policy.command
import training.referee.adapters
import training.referee.knowledge
import training.referee.large
import training.referee.weights
import training.voices.projections
import training.whisper.command
import training.whisper.language_model
from host.errors import HostError


class TrainingCommand(Protocol):
    """A module. Its docstring is its help, and the first line of that is its summary."""

    WRITES: Path
    """What `arguments.out` is, unless the user names another place."""

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, arguments: argparse.Namespace) -> None: ...


COMMANDS: Mapping[str, TrainingCommand] = {
    "classifier": training.classifier.command,
    "slips": training.classifier.transcribing,
    "whisper": training.whisper.command,
    "language-model": training.whisper.language_model,
    "policy": training.policy.command,
    "voices": training.voices.projections,
    "knowledge": training.referee.knowledge,
    "cross-encoder": training.referee.adapters,
    "referee": training.referee.weights,
    "referee-large": training.referee.large,
}


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        about = str(command.__doc__)
        own = choices.add_parser(name, help=about.splitlines()[0], description=about)
        command.add_arguments(own)
        own.add_argument("--out", type=Path, default=command.WRITES, help="in place of %(default)s")
    arguments = parser.parse_args(words)
    try:
        # First, so that a mistyped place does not cost a long fit.
        arguments.out.parent.mkdir(parents=True, exist_ok=True)
        COMMANDS[arguments.command].run(arguments)
    except (HostError, OSError, ModuleNotFoundError) as error:
        parser.exit(2, f"{parser.prog} {arguments.command}: {error}\n")
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
