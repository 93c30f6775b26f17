"""The `wordhost` command. Each subcommand is a module with `add_arguments` and `run`.

`run` raises HostError to fail with a message. It returns a status only if it has said why itself.
"""

import argparse
import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import NoReturn

from host.cli.upgrade import upgrade_home
from host.english.text import printable
from host.errors import HostError
from host.system import log, memory, paths, windows
from host.system.files import read_lines

COMMANDS = {
    "play": "play a game (the default)",
    "resume": "carry on the latest unfinished game",
    "demo": "a whole game, spoken, heard and judged",
    "doctor": "check the microphone, speaker, voice and models",
    "models": "list, fetch or add models",
    "packs": "list, check or add category packs",
    "settings": "show or change the remembered settings",
    "hear": "recognise audio files",
    "understand": "turn lines of text into intents",
    "judge": "rule on answers given as JSON lines",
    "say": "speak lines of text, as the host would",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HostError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    memory.use_one_heap()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if windows.lacks_runtime():
        print(windows.RUNTIME_CURE, file=sys.stderr)
    try:
        with log.recording() as log_file:
            return _run_logging_a_crash(list(sys.argv[1:] if argv is None else argv))
    except HostError as error:
        print(printable(str(error))[:1000], file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if os.environ.get("WORDHOST_DEBUG"):
            raise
        details = f"the details for a report are in {log.path()}"
        if not log_file.up_to_date:
            details = f"WORDHOST_DEBUG=1 shows the details, as {log.path()} cannot be written"
        print(
            f"wordhost met a fault of its own ({printable(repr(error))[:200]}); any game is saved, "
            f"and {details}.",
            file=sys.stderr,
        )
        return 1


def stdin_lines() -> Iterator[str]:
    if sys.stdin:
        yield from read_lines(sys.stdin.buffer)


def _run_logging_a_crash(argv: list[str]) -> int:
    try:
        return _run(argv)
    except Exception as error:
        if not isinstance(error, HostError | BrokenPipeError):
            logging.getLogger(__name__).critical("Crashed", exc_info=True)
        raise


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv.insert(0, "play")
    parser = _Parser(prog="wordhost", description="A voice host for table word games.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so none pays for another's libraries.
        if name == argv[0]:
            command = import_module(f"host.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    upgrade_home(paths.home())
    return int(arguments.run(arguments) or 0)
