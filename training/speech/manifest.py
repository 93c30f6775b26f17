"""Recordings of people, and which speakers are for training, for tuning and for measuring.

A manifest is tab-separated, with the columns path, kind (letters, commands, words, chatter or
noise), text, speaker and source. Beside it, `rooms/` has impulse responses, and `people/` has
sentences and a manifest of its own, with `group` in place of kind and source.
"""

import csv
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from host.audio.sound import RATE, Samples
from host.audio.sound_file import read_sound

TRAINING, TUNING, HELD_OUT = "training", "tuning", "held-out"
_MAY_BE_TRAINED_ON = ("an4", "speech-commands", "ami", "librispeech", "esc10", "child", "adult")
"""The sources under a BSD, CC0 or CC BY licence."""


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    text: str
    speaker: str
    source: str

    @cached_property
    def samples(self) -> Samples:
        return read_sound(self.path).at(RATE)

    @property
    def split(self) -> str:
        """By a hash of the speaker's name: half are held out, and a third are trained on."""
        number = zlib.crc32(self.speaker.encode())
        if number % 2:
            return HELD_OUT
        free = self.source.startswith(_MAY_BE_TRAINED_ON)
        return TRAINING if free and number // 2 % 3 else TUNING


def clips(manifest: Path, split: str) -> list[Clip]:
    listed = [*_read(manifest), *_read(manifest.parent / "people" / manifest.name)]
    return [clip for clip in listed if split in ("all", clip.split)]


def responses(manifest: Path) -> list[Samples]:
    paths = sorted((manifest.parent / "rooms").glob("*.flac"))
    return [read_sound(path).at(RATE) for path in paths]


def _read(manifest: Path) -> list[Clip]:
    with manifest.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        Clip(
            manifest.parent / row["path"],
            row.get("kind") or row["group"],
            row["text"],
            row["speaker"],
            row.get("source") or row["group"],
        )
        for row in rows
    ]
