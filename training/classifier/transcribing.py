"""Collect the recogniser's real slips, as more examples for the classifier.

Training sentences are spoken by synthetic voices in made-up rooms, and what Whisper writes for
them goes into a `slips.txt` beside them, with the same meaning. It needs the `flite` package.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from random import Random

import numpy as np

from host import models, understanding
from host.recognition.trimming import SpeechTrimmer, levelled
from host.recognition.whisper.engine import Whisper
from host.understanding.classifier.encoding import OTHER, SPEAKER
from training.classifier.fillers import PLAYERS, filled
from training.classifier.patterns import FOLDER, SLIPS, Pattern, patterns, phases_of
from training.classifier.tagging import Tagged, marked, tagged, unmarked
from training.speech import rooms, voices

WRITES = FOLDER
_HEADER = "# This folder's sentences as Whisper wrote them from synthetic voices. Generated.\n"
_LEAST_ALIKE = 0.6
_GUESSES_KEPT = 2
_TALK_KEPT = 0.4
"""Garbled talk is still talk, so it has less to teach."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sentences", type=int, default=1600, metavar="N")


def run(arguments: argparse.Namespace) -> None:
    dice = Random(0)
    sources = [
        one
        for one in patterns(with_slips=False)
        if len(one.parts) == 1
        and 3 <= len(one.text.split()) <= 12
        and (one.label != "none" or dice.random() < _TALK_KEPT)
    ]
    files: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for pattern, text in _slips(dice.sample(sources, arguments.sentences), dice):
        phases = "any" if pattern.phases == phases_of(pattern.game) else ", ".join(pattern.phases)
        heading = f"## {pattern.label} {pattern.parts[0].kind}: {phases}"
        files[pattern.game or "common"][heading].append(text)
    for folder, sections in files.items():
        blocks = ("\n".join(["", heading, *sections[heading], ""]) for heading in sorted(sections))
        (arguments.out / folder).mkdir(parents=True, exist_ok=True)
        (arguments.out / folder / SLIPS).write_text(_HEADER + "".join(blocks), encoding="utf-8")


def _slips(sources: list[Pattern], dice: Random) -> Iterator[tuple[Pattern, str]]:
    piper = voices.piper(next(models.require("piper-ljspeech").glob("*.onnx")))
    speakers = (piper, voices.flite("awb"), voices.flite("kal16"))
    trimmer, engine = SpeechTrimmer(), Whisper(models.require("whisper-base"))
    room = np.random.default_rng(0)
    for pattern in sources:
        [text] = filled([pattern.text], dice)
        voice = rooms.another_speaker(dice.choice(speakers)(unmarked(text), dice), room)
        if speech := trimmer.find(rooms.from_a_seat(voice, rooms.made_up_response(room), room)):
            phase = dice.choice(pattern.phases)
            games = (one for one in understanding.games() if phase in phases_of(one))
            context = understanding.Context(pattern.game or next(games), phase, PLAYERS)
            heard = engine.transcribe(levelled(speech.samples), context)
            for guess in heard.hypotheses[:_GUESSES_KEPT]:
                if words := _aligned(tagged(text), tagged(unmarked(guess.text))):
                    yield pattern, marked(words)


def _aligned(said: Tagged, written: Tagged) -> Tagged | None:
    """What was written, with the tags of what was said. None if it is no slip, or past saving."""
    before, after = ([word.key for word, _ in one] for one in (said, written))
    matcher = SequenceMatcher(None, before, after)
    if not _LEAST_ALIKE <= matcher.ratio() < 1:
        return None
    tags: list[str] = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        old = [tag for _, tag in said[start:end]]
        if kind == "equal":
            tags += old
        elif set(old) - {OTHER, SPEAKER} and (len(set(old)) > 1 or kind == "delete"):
            return None
        else:
            tags += [old[0] if len(set(old)) == 1 else OTHER] * (new_end - new_start)
    return [(word, tag) for (word, _), tag in zip(written, tags, strict=True)]
