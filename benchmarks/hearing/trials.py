"""What each row of the benchmark plays, and what it counts."""

import csv
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from benchmarks.hearing import rooms, voices
from host import intents, models
from host.audio.sound import RATE, Samples, read_sound
from host.cli.hear import CONTEXTS
from host.intents.meaning import Context
from host.phrasebook import phrases

CONDITIONS = {
    "clean": None,
    "noise20": ("noise", 20),
    "noise10": ("noise", 10),
    "talker20": ("chatter", 20),
    "talker10": ("chatter", 10),
}
_AROUND = round(0.3 * RATE)
"""The background starts this long before the speech, and goes on as long after it."""
# Spelled so that a synthetic voice says them as their owners do.
_NAMES = {"Siobhan": "Shivawn", "Oluwaseun": "Oloo-wah-shayoon", "Xiu": "Shyoo", "Ben": "Ben"}
_NAME_CALLS = (("race", "{}!"), ("claim", "{}."), ("steal", "{}."), ("steal", "Steal from {}."))


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    text: str
    speaker: str

    @cached_property
    def samples(self) -> Samples:
        return read_sound(self.path).at(RATE)


@dataclass(frozen=True)
class Trial:
    samples: Samples
    context: Context
    text: str
    """What was said; empty if nothing should come of it."""


class Recordings:
    """One half of a manifest's speakers, chosen by a hash of their names, or all of them."""

    def __init__(self, manifest: Path, speakers: str, most: int | None) -> None:
        with manifest.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self._clips = [
            Clip(manifest.parent / row["path"], row["kind"], row["text"], row["speaker"])
            for row in rows
            if speakers in ("all", ("tuning", "held-out")[zlib.crc32(row["speaker"].encode()) % 2])
        ]
        self._most = most

    def of(self, kind: str) -> list[Clip]:
        return [clip for clip in self._clips if clip.kind == kind]

    def trials(self, row: str, condition: str) -> list[Trial]:
        trials = list(getattr(self, f"_{row}")())
        random.Random(0).shuffle(trials)
        return [
            Trial(self._spoiled(trial.samples, condition, seed), trial.context, trial.text)
            for seed, trial in enumerate(trials[: self._most])
        ]

    def _spoiled(self, speech: Samples, condition: str, seed: int) -> Samples:
        if not (background := CONDITIONS[condition]):
            return speech
        kind, decibels = background
        stretch = self._stretch(kind, len(speech) + 2 * _AROUND, np.random.default_rng(seed))
        return rooms.mixed(speech, stretch, decibels, _AROUND)

    def _stretch(self, kind: str, length: int, dice: rooms.Dice) -> Samples:
        """A random stretch of a random clip, but not one of its silences."""
        clips = self.of(kind)
        while True:
            whole = clips[dice.integers(len(clips))].samples
            start = dice.integers(max(len(whole) - length, 1))
            stretch = np.resize(whole[start:], length)
            if rooms.rms(stretch) > 0.3 * rooms.rms(whole):
                return stretch

    def _letters(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["letter"], c.text) for c in self.of("letters"))

    def _commands(self) -> Iterator[Trial]:
        """Cue words are said in a turn. Words that no game listens for are left out."""
        for clip in self.of("commands"):
            meant = intents.understand(clip.text, CONTEXTS["command"], typed=True).name
            if meant != "none":
                context = CONTEXTS["letter" if meant == "cover" else "command"]
                yield Trial(clip.samples, context, clip.text)

    def _words(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["word"], c.text) for c in self.of("words"))

    def _stray_words(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["letter"], "") for c in self.of("words"))

    def _noise(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["letter"], "") for c in self.of("noise"))

    def _chatter(self) -> Iterator[Trial]:
        dice = np.random.default_rng(0)
        for _ in range(8 * len(self.of("chatter"))):
            length = int(dice.uniform(0.5, 2) * RATE)
            yield Trial(self._stretch("chatter", length, dice), CONTEXTS["letter"], "")

    def _covers(self) -> Iterator[Trial]:
        for cue in phrases("alphabet")["cue_words"].values():
            yield from _spoken(f"Cover {cue}.", CONTEXTS["letter"], f"cover {cue}")

    def _covers_new_voice(self) -> Iterator[Trial]:
        for cue in phrases("alphabet")["cue_words"].values():
            speech = voices.said(voices.festival, f"Cover {cue}.")
            yield Trial(speech, CONTEXTS["letter"], f"cover {cue}")

    def _names(self) -> Iterator[Trial]:
        for name, sound in _NAMES.items():
            for phase, call in _NAME_CALLS:
                context = Context("noggin", phase, tuple(_NAMES))
                yield from _spoken(call.format(sound), context, call.format(name))


def _spoken(words: str, context: Context, text: str) -> Sequence[Trial]:
    model = next(models.require("piper-ljspeech").glob("*.onnx"))
    speakers = (voices.espeak, voices.flite("rms"), voices.flite("slt"), voices.piper(model))
    return [Trial(voices.said(speaker, words), context, text) for speaker in speakers]
