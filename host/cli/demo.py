"""`wordhost demo`: a whole game, spoken, heard and judged."""

import argparse
import random
import sys
from contextlib import closing
from pathlib import Path

from host import models, recognition
from host.cli.models import fetch_models
from host.demo.output import DemoOutput
from host.demo.players import PLAYERS_MODEL
from host.demo.runner import DemoRunner, demos
from host.dialogue import Home
from host.games import DEFAULT_GAME
from host.synthesis import Voice
from host.synthesis.voice import PIPER_MODEL, wants_piper
from host.system import paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", type=str.lower, choices=demos(), default=DEFAULT_GAME)
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help="record the whole game")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same cards again")
    parser.add_argument("--engine", metavar="NAME", help="whisper or vosk")
    parser.add_argument("--silent", action="store_true", help="play nothing aloud, and do not wait")


def run(arguments: argparse.Namespace) -> int:
    settings = Home(paths.home()).settings
    engine = arguments.engine or settings.engine
    # After a plain `pip install`, this is the first thing that people try.
    needed = models.defaults(second_opinion=False)
    if not engine and not recognition.installed_engines() and fetch_models(needed):
        return 2
    # If that fails the demo still plays, with the bots' voices for the players.
    if (
        wants_piper(settings.voice)
        and models.locate(PIPER_MODEL)
        and not models.locate(PLAYERS_MODEL)
    ):
        fetch_models([PLAYERS_MODEL])
    recognizer = recognition.Recognizer(engine)
    seed = random.getrandbits(32) if arguments.seed is None else arguments.seed
    output = DemoOutput(sys.stdout, arguments.out, not arguments.silent, settings.speaker)
    with closing(output), Voice(settings.voice) as voice:
        DemoRunner(arguments.game, seed, recognizer, voice, output).run()
    return 0
