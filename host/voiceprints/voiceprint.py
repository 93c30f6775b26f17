"""What is kept of a voice, in memory and in voices.json. No speech can be made from it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from host.errors import HostError
from host.system.files import read_json, write_json

SIZES = {"embedding": 256, "middle": 256, "top": 256, "spectrum": 128, "pitch": 21}
"""The parts of a voiceprint, in order."""

FILE_NAME = "voices.json"
VERSION = 1
_MAX_BYTES = 4 * 1024 * 1024
_IF_DAMAGED = 'Say "forget our voices" to remove it.'


@dataclass(frozen=True)
class Voiceprint:
    values: tuple[float, ...] = field(repr=False)
    weight: float
    """How much speech it stands for: 1 is about a second."""


def merged(voiceprints: Iterable[Voiceprint]) -> Voiceprint:
    prints = list(voiceprints)
    weight = sum(one.weight for one in prints)
    scaled = ([value * one.weight / weight for value in one.values] for one in prints)
    return Voiceprint(tuple(map(sum, zip(*scaled, strict=True))), weight)


@dataclass(frozen=True)
class VoicesFile:
    version: int = VERSION
    voices: Mapping[str, Voiceprint] = field(default_factory=dict)


def read_voices(path: Path) -> dict[str, Voiceprint]:
    voices = dict(read_json(path, _MAX_BYTES, VERSION, VoicesFile, _IF_DAMAGED).voices)
    if not all(map(_is_whole, voices.values())):
        raise HostError(f"{path} is damaged. {_IF_DAMAGED}")
    return voices


def write_voices(path: Path, voices: Mapping[str, Voiceprint]) -> None:
    write_json(path, VoicesFile(VERSION, voices))


def _is_whole(voiceprint: Voiceprint) -> bool:
    finite = all(map(math.isfinite, voiceprint.values)) and voiceprint.weight > 0
    return finite and len(voiceprint.values) == sum(SIZES.values())
