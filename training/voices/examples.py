"""Voiceprints to fit on, from the training and tuning speakers.

Each is made into five people by playing them faster and slower, and every call is from another seat
in a made-up room.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from host.audio.sound import RATE
from host.voiceprints.space import Array
from training.speech import manifest, rooms
from training.voices.calls import GROUPS, PrintTaker, stretch

_SPEEDS = 0.86, 0.93, 1, 1.08, 1.17
_SECONDS = 2.5, 1.0, 0.4
"""A phrase, a call and a letter."""


@dataclass(frozen=True, eq=False)
class VoiceExample:
    source: str
    speaker: str
    speed: float
    recording: str
    values: Array
    weight: float

    @property
    def person(self) -> str:
        return f"{self.speaker} {self.speed}"


def examples(path: Path) -> Iterator[VoiceExample]:
    dice, taker = np.random.default_rng(0), PrintTaker()
    for clip in manifest.clips(path, manifest.TRAINING) + manifest.clips(path, manifest.TUNING):
        if clip.source != "librispeech" and clip.kind not in GROUPS:
            continue
        takes = 1 if clip.kind in GROUPS else 2  # A reader has few clips, but long ones.
        for speed in _SPEEDS:
            speech = soxr.resample(clip.samples, RATE * speed, RATE, "LQ")
            for seconds in _SECONDS * takes:
                call = stretch(speech, seconds, dice)
                seated = rooms.from_a_seat(call, rooms.made_up_response(dice), dice)
                if taken := taker.voiceprint(seated):
                    origin = clip.source, clip.speaker, speed, clip.path.name
                    yield VoiceExample(*origin, np.array(taken.values), taken.weight)
