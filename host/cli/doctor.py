"""`wordhost doctor`: what is wrong, and the cure."""

import argparse
import sys

from host.audio import play, record
from host.audio.sound import Sound
from host.dialogue import Home
from host.doctor.checks import examine
from host.doctor.room import RoomCheck
from host.errors import HostError
from host.games.table import MAX_SEATS
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import Phrasebook
from host.recognition import Recognizer
from host.settings import Settings
from host.synthesis import Voice
from host.system import paths

_REPLY_SECONDS = 3.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It plays one sentence and listens for three seconds. Nothing is stored."
    parser.add_argument("--all", action="store_true", help="describe what is fine too")
    parser.add_argument(
        "--room",
        type=int,
        nargs="?",
        const=1,
        metavar="SEATS",
        help="instead, hear a few letters from each seat, and say what would help",
    )


def run(arguments: argparse.Namespace) -> None:
    settings = Home(paths.home()).settings
    if arguments.room is None:
        _report(settings, arguments.all)
    elif 1 <= arguments.room <= MAX_SEATS:
        _check_room(settings, arguments.room)
    else:
        raise HostError(f"--room takes a number of seats from 1 to {MAX_SEATS}.")


def _report(settings: Settings, in_full: bool) -> None:
    if sys.stderr and sys.stderr.isatty():
        print("Checking. This takes about 20 seconds.", file=sys.stderr, flush=True)
    findings = []
    for finding in examine(settings):
        findings.append(finding)
        if finding.problem:
            print(finding, flush=True)
    problems = dict.fromkeys(one.topic for one in findings if one.problem)
    fine = [one for one in findings if one.topic not in problems]
    if in_full:
        print(*fine, sep="\n")
    elif topics := dict.fromkeys(one.topic for one in fine if not one.detail):
        print(f"Fine: {'; '.join(topics)}. For details, add --all.")
    print(f"To mend: {'; '.join(problems)}." if problems else "All is well.")


def _check_room(settings: Settings, seats: int) -> None:
    recognizer, book = Recognizer(settings.engine), Phrasebook()
    record(0.1, settings.microphone)  # Its fault is better heard before anyone has moved.
    with Voice(settings.voice) as voice:

        def say(*lines: Line) -> None:
            wordings = [book.word(one) for one in lines]
            print(*(one.shown for one in wordings), flush=True)
            if not settings.screen_reader:
                spoken = " ".join(one.spoken for one in wordings)
                play(voice.render(spoken, speed=settings.speed), settings.speaker)

        def ask(question: Line) -> Sound:
            say(question)
            return record(_REPLY_SECONDS * (1 + settings.screen_reader), settings.microphone)

        say(line("doctor.room_check"))
        recognizer.warm()
        check = RoomCheck(recognizer, ask)
        for number in range(1, seats + 1):
            if number > 1:
                ask(line("doctor.next_seat", number=number))
            say(*check.seat())
