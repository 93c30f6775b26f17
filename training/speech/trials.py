"""Recordings as the host would hear them, a row of each sort, to fit and to measure on."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from host import models, understanding
from host.audio.sound import RATE, Samples
from host.cli.hear import CONTEXTS
from host.phrasing.phrasebook import phrases
from host.understanding.meaning import Context
from training.speech import manifest, rooms, voices
from training.speech.manifest import Clip


@dataclass(frozen=True)
class Condition:
    from_a_seat: bool = False
    background: str | None = None
    """The kind of clip that is mixed in, so many decibels below the speech."""
    decibels: float = 0


CONDITIONS = {
    "seat": Condition(True),
    "seat_talker15": Condition(True, "chatter", 15),
    "clean": Condition(),
    "noise10": Condition(False, "noise", 10),
    "talker10": Condition(False, "chatter", 10),
}
_AROUND = round(0.3 * RATE)
"""The background starts this long before the speech, and goes on as long after it."""
# Spelled so that a synthetic voice says them as their owners do.
_NAMES = {"Siobhan": "Shivawn", "Oluwaseun": "Oloo-wah-shayoon", "Xiu": "Shoo", "Ben": "Ben"}
_READ_BACK = Context("nonchalant", "confirm", ("Ada", "Ben"))
_NAME_CALLS = (("race", "{}!"), ("claim", "{}."), ("steal", "{}."), ("steal", "Steal from {}."))


@dataclass(frozen=True)
class Trial:
    samples: Samples
    context: Context
    text: str
    """What was said; empty if nothing should come of it."""
    speaker: str = ""
    """Who was recorded; empty for a synthetic voice."""


class Recordings:
    """One split of a manifest's speakers. Only the held-out ones sit in its rooms."""

    def __init__(self, path: Path, split: str, most: int | None) -> None:
        self._clips, self._most = manifest.clips(path, split), most
        self._rooms = manifest.responses(path) if split != manifest.TUNING else []

    def of(self, kind: str) -> list[Clip]:
        return [clip for clip in self._clips if clip.kind == kind]

    def trials(self, row: str, condition: str) -> list[Trial]:
        trials = list(getattr(self, f"_{row}")())
        random.Random(0).shuffle(trials)
        spoiled = partial(self._spoiled, condition=CONDITIONS[condition])
        return [
            replace(trial, samples=spoiled(trial.samples, dice=np.random.default_rng(seed)))
            for seed, trial in enumerate(trials[: self._most])
        ]

    def _spoiled(self, speech: Samples, condition: Condition, dice: rooms.Dice) -> Samples:
        if condition.from_a_seat:
            speech = rooms.reverberant(speech, self._response(dice))
        if condition.background:
            stretch, _ = self._stretch(condition.background, len(speech) + 2 * _AROUND, dice)
            if condition.from_a_seat:
                stretch = rooms.reverberant(stretch, self._response(dice))[: len(stretch)]
            speech = rooms.mixed(speech, stretch, condition.decibels, _AROUND)
        return rooms.over_room_tone(speech, dice) if condition.from_a_seat else speech

    def _response(self, dice: rooms.Dice) -> Samples:
        if self._rooms:
            return self._rooms[dice.integers(len(self._rooms))]
        return rooms.made_up_response(dice)

    def _stretch(self, kind: str, length: int, dice: rooms.Dice) -> tuple[Samples, str]:
        """A random stretch of a random clip, but not one of its silences; and its speaker."""
        clips = self.of(kind)
        while True:
            clip = clips[dice.integers(len(clips))]
            whole = clip.samples
            start = dice.integers(max(len(whole) - length, 1))
            stretch = np.resize(whole[start:], length)
            if rooms.rms(stretch) > 0.3 * rooms.rms(whole):
                return stretch, clip.speaker

    def _letters(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["letter"], c.text, c.speaker) for c in self.of("letters"))

    def _commands(self) -> Iterator[Trial]:
        """Cue words are said in a turn. Words that no game listens for are left out."""
        for clip in self.of("commands"):
            meant = understanding.understand(clip.text, CONTEXTS["command"], typed=True).name
            if meant != "none":
                context = CONTEXTS["letter" if meant == "cover" else "command"]
                yield Trial(clip.samples, context, clip.text, clip.speaker)

    def _words(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["word"], c.text, c.speaker) for c in self.of("words"))

    def _stray_words(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["letter"], "", c.speaker) for c in self.of("words"))

    def _stray_commands(self) -> Iterator[Trial]:
        """Ordinary words where any command is listened for, less those that are commands."""
        anything = CONTEXTS["command"]
        plain = (
            c for c in self.of("words") if understanding.match(c.text, anything).name == "none"
        )
        return (Trial(c.samples, anything, "", c.speaker) for c in plain)

    def _noise(self) -> Iterator[Trial]:
        moments = CONTEXTS["letter"], CONTEXTS["command"], _READ_BACK
        return (
            Trial(c.samples, context, "", c.speaker)
            for c in self.of("noise")
            for context in moments
        )

    def _children(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["word"], c.text, c.speaker) for c in self.of("child"))

    def _adults(self) -> Iterator[Trial]:
        return (Trial(c.samples, CONTEXTS["word"], c.text, c.speaker) for c in self.of("adult"))

    def _chatter(self) -> Iterator[Trial]:
        dice = np.random.default_rng(0)
        for _ in range(8 * len(self.of("chatter"))):
            length = int(dice.uniform(0.5, 2) * RATE)
            stretch, speaker = self._stretch("chatter", length, dice)
            yield Trial(stretch, CONTEXTS["letter"], "", speaker)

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
