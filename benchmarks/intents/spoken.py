"""Labelled sentences, spoken by synthetic voices from a seat, through `wordhost hear --game`.

python -m benchmarks.intents.spoken [SET.tsv] --rooms FOLDER --piper VOICE.onnx ...
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.intents import scoring
from host.audio.sound import RATE, Samples
from host.audio.sound_file import read_sound
from host.cli.understand import decided, meaning_fields
from host.recognition import Recognizer
from host.understanding.grammar import shipped
from host.understanding.utterance import keys_of
from training import labelled
from training.labelled import LabelledSentence
from training.speech import rooms, voices


def recordings(
    sentences: Sequence[LabelledSentence], responses: Path, pipers: Sequence[Path]
) -> Iterator[Samples]:
    speakers = [*map(voices.piper, pipers), voices.flite("slt"), voices.flite("rms")]
    seats = [read_sound(path).at(RATE) for path in sorted(responses.glob("*.flac"))]
    dice = np.random.default_rng(0)
    for number, sentence in enumerate(sentences):
        speech = voices.said(speakers[number % len(speakers)], sentence.text)
        yield rooms.from_a_seat(speech, seats[dice.integers(len(seats))], dice)


def measure(sentences: Sequence[LabelledSentence], sounds: Sequence[Samples], misses: bool) -> None:
    recognizer, language = Recognizer(), shipped().language
    recognizer.warm()
    outcomes, times, errors, words = [], [], [], 0
    for sentence, sound in zip(sentences, sounds, strict=True):
        began = time.perf_counter()
        heard, *later = decided(recognizer.hear(sound, sentence.context), sentence.context)
        times.append(1000 * (time.perf_counter() - began))
        found = meaning_fields([heard, *later])
        outcomes.append(sentence.outcome(found, heard.action == "ask"))
        said = keys_of(sentence.text, language)
        errors.append(Levenshtein.distance(said, keys_of(heard.text, language)))
        words += len(said)
        if misses and sentence.is_a_miss(outcomes[-1]):
            print(f"{outcomes[-1]}: {sentence.text} -> {heard.text} ({found['intent']})")
    scoring.summarise(sentences, outcomes)
    print(f"written exactly: {errors.count(0) / len(errors):.1%}")
    print(f"word errors: {sum(errors) / words:.1%}")
    print(f"recognition: median {statistics.median(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set", type=Path, nargs="?", default=scoring.HELD_OUT)
    parser.add_argument("--rooms", type=Path, required=True, help="impulse responses, as FLAC")
    parser.add_argument("--piper", type=Path, nargs="*", default=[], help="voices besides Flite's")
    parser.add_argument("--most", type=int, default=300, metavar="N")
    parser.add_argument("--misses", action="store_true", help="list what was not done rightly")
    arguments = parser.parse_args()
    sentences = labelled.read(arguments.set)
    sentences = random.Random(0).sample(sentences, min(arguments.most, len(sentences)))
    sounds = list(recordings(sentences, arguments.rooms, arguments.piper))
    measure(sentences, sounds, arguments.misses)


if __name__ == "__main__":
    main()
