"""`wordhost hear`: recognition alone, on audio files."""

import argparse
import json
import time
from pathlib import Path

from host import intents
from host.audio.sound import RATE, read_sound
from host.errors import HostError
from host.games import DEFAULT_GAME, all_games
from host.hearing import Recognizer
from host.intents.meaning import Context

_GAME = all_games()[DEFAULT_GAME]
CONTEXTS = {
    "letter": Context(_GAME.name, _GAME.command_line.expect["letter"]),
    "command": Context("*", "*"),
    "word": Context(_GAME.name, _GAME.command_line.expect["word"]),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--expect",
        required=True,
        choices=CONTEXTS,
        help="listen for a letter in a turn, for any command, or for a free answer",
    )
    parser.add_argument("--engine", metavar="NAME", help="whisper or vosk")
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC, one utterance each")


def run(arguments: argparse.Namespace) -> int:
    recognizer = Recognizer(arguments.engine)
    recognizer.warm()
    errors = []
    for file in arguments.files:
        try:
            result = _hear(recognizer, Path(file), arguments.expect)
        except HostError as error:
            errors.append(error)
            result = {"error": str(error)}
        print(json.dumps({"file": file, "engine": recognizer.engine} | result), flush=True)
    if errors:
        raise errors[0]
    return 0


def _hear(recognizer: Recognizer, path: Path, expect: str) -> dict[str, object]:
    sound = read_sound(path)
    began = time.perf_counter()
    heard = recognizer.hear(sound.at(RATE), CONTEXTS[expect])
    elapsed = time.perf_counter() - began
    shown = _as_letter if expect == "letter" else str
    return {
        "text": shown(heard.text),
        "alternatives": list(dict.fromkeys(map(shown, heard.alternatives))),
        "confidence": round(heard.confidence, 3),
        "ms": round(elapsed * 1000),
        "decision": heard.decision,
    }


def _as_letter(text: str) -> str:
    """The capital alone, if the words are a move with a letter."""
    intent = intents.understand(text, CONTEXTS["letter"])
    is_move = intent.name in _GAME.phase(CONTEXTS["letter"].phase).turn_moves
    return intent.value if is_move and intent.value else text
