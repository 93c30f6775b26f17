"""`wordhost hear`: recognition alone, on audio files."""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from host import models
from host.audio.sound import RATE
from host.audio.sound_file import read_sound
from host.cli.understand import add_context_arguments, context_for, decided, meaning_fields
from host.english.text import fold
from host.errors import HostError
from host.games import DEFAULT_GAME, all_games
from host.policy import Attribution, Evidence, weigh
from host.recognition import Recognizer
from host.recognition.trimming import SpeechTrimmer
from host.understanding.meaning import Context
from host.voiceprints import Voiceprint, printing
from host.voiceprints.matching import chances
from host.voiceprints.voiceprint import merged

_GAME = all_games()[DEFAULT_GAME]
CONTEXTS = {
    "letter": Context(_GAME.name, _GAME.command_line.expect["letter"]),
    "command": Context("*", "*"),
    "word": Context(_GAME.name, _GAME.command_line.expect["word"]),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--expect",
        choices=CONTEXTS,
        help="listen for a letter in a turn, for any command, or for a free answer",
    )
    add_context_arguments(parser, required=False)
    parser.add_argument("--engine", metavar="NAME", help="whisper or vosk")
    parser.add_argument(
        "--voice",
        action="append",
        default=[],
        metavar="NAME=FILE",
        help="a phrase in this person's voice; repeat it for more phrases and people",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC, one utterance each")


def run(arguments: argparse.Namespace) -> None:
    context = _context(arguments)
    recognizer = Recognizer(arguments.engine)
    voices = _voices(arguments.voice)
    context = replace(context, voiceprints=bool(voices))
    recognizer.warm()
    errors = []
    for file in arguments.files:
        try:
            result = _hear(recognizer, Path(file), context, arguments.expect, voices)
        except HostError as error:
            errors.append(error)
            result = {"error": str(error)}
        print(json.dumps({"file": file, "engine": recognizer.engine} | result), flush=True)
    if errors:
        raise errors[0]


def _context(arguments: argparse.Namespace) -> Context:
    if arguments.expect and not (arguments.game or arguments.phase):
        return CONTEXTS[arguments.expect]
    if arguments.game and arguments.phase and not arguments.expect:
        return context_for(arguments.game, arguments.phase, arguments.players, vars(arguments))
    raise HostError("Give either --expect, or --game with --phase; see wordhost hear --help.")


def _voices(phrases: Sequence[str]) -> dict[str, Voiceprint]:
    """Each person's, under the name as it was first written."""
    if not phrases:
        return {}
    models.require(printing.MODEL)
    if (printer := printing.installed_printer()) is None:
        raise HostError(f"The model {printing.MODEL} is damaged: remove it and fetch it again.")
    trimmer, names = SpeechTrimmer(), dict[str, str]()
    voiceprints: defaultdict[str, list[Voiceprint]] = defaultdict(list)
    for phrase in phrases:
        name, _, file = (part.strip() for part in phrase.partition("="))
        if not name or not file:
            raise HostError(f"--voice needs NAME=FILE, such as Ada=hello.wav, not {phrase}.")
        if (speech := trimmer.find(read_sound(Path(file).expanduser()).at(RATE))) is None:
            raise HostError(f"There is no speech in {file} to learn {name}'s voice from.")
        voiceprints[names.setdefault(fold(name), name)].append(printer.voiceprint(speech.samples))
    return {name: merged(each) for name, each in voiceprints.items()}


def _hear(
    recognizer: Recognizer,
    path: Path,
    context: Context,
    expect: str | None,
    voices: Mapping[str, Voiceprint],
) -> dict[str, object]:
    sound = read_sound(path)
    began = time.perf_counter()
    heard, *later = decided(recognizer.hear(sound.at(RATE), context), context)
    elapsed = time.perf_counter() - began
    fields = {} if expect else meaning_fields([heard, *later])
    if voices and not fields.get("speaker"):
        voiceprint = heard.evidence.voiceprint
        fields["speaker"] = Attribution(chances(voiceprint, voices)).name if voiceprint else None
    shown = _as_letter if expect == "letter" else str
    return {
        "text": shown(heard.text),
        "alternatives": list(dict.fromkeys(map(shown, heard.alternatives))),
        "confidence": round(heard.confidence, 3),
        "ms": round(elapsed * 1000),
        "decision": heard.action,
        **fields,
    }


def _as_letter(text: str) -> str:
    """The capital alone, if the words are a move with a letter."""
    turn = CONTEXTS["letter"]
    intent = weigh(Evidence.of_text(text, turn, spoken=True), turn).intent
    is_move = intent.name in _GAME.phase(turn.phase).turn_moves
    return intent.value if is_move and intent.value else text
