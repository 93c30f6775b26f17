"""`wordhost say`: speaks lines of text, and prints one JSON object for each."""

import argparse
import json
import sys

from host import audio
from host.cli import stdin_lines
from host.cli.play import assignment
from host.dialogue import Home, player_facts
from host.english.text import MAX_LINE
from host.errors import HostError
from host.synthesis import Voice
from host.synthesis.voice import sentences
from host.system import paths

_TOO_LONG = f"The line is longer than the limit of {MAX_LINE} characters."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--silent", action="store_true", help="play nothing")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="a setting for this run")


def run(arguments: argparse.Namespace) -> None:
    settings = Home(paths.home()).settings
    for text in arguments.set:
        settings.change(*assignment(text))
    for problem in settings.problems[:5]:
        print(problem, file=sys.stderr)
    faults, told = [], None
    with Voice(settings.voice) as voice:
        for number, text in enumerate(stdin_lines(), 1):
            if len(text) > MAX_LINE:
                faults.append(f"Line {number}: {_TOO_LONG}")
                print(json.dumps({"error": _TOO_LONG, "line": number}), flush=True)
                continue
            spoken = player_facts.pronounced(settings.values, text)
            sound = voice.render(spoken, speed=settings.speed)
            if voice.fallback != told:
                print(told := voice.fallback, file=sys.stderr)
            if sound.seconds and not arguments.silent:
                audio.play(sound.at_volume(settings.volume), settings.speaker)
            said = {"sentences": sentences(spoken), "seconds": round(sound.seconds, 3)}
            print(json.dumps({"text": text, **said}), flush=True)
    if faults:
        raise HostError(faults[0])
