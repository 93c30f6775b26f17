"""voices.json: the voiceprints that a table has asked the host to remember."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from host.errors import HostError
from host.files import read_text, write_atomically
from host.voices.voiceprint import SIZES, Voiceprint

FILE_NAME = "voices.json"
VERSION = 1
_MAX_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True)
class VoicesFile:
    version: int = VERSION
    voices: Mapping[str, Voiceprint] = field(default_factory=dict)


def read(path: Path) -> dict[str, Voiceprint]:
    damage = HostError(f'{path} is damaged. Say "forget our voices" to remove it.')
    try:
        data = json.loads(read_text(path, _MAX_BYTES, missing="").strip() or "{}")
        if data.get("version", VERSION) > VERSION:
            raise HostError(f"{path} is from a newer wordhost, so it is left alone.")
        voices = dict(msgspec.convert(data, VoicesFile).voices)
    except (msgspec.MsgspecError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise damage from error
    if not all(map(_is_whole, voices.values())):
        raise damage
    return voices


def write(path: Path, voices: Mapping[str, Voiceprint]) -> None:
    try:
        write_atomically(path, msgspec.json.encode(VoicesFile(VERSION, voices)).decode())
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}.") from error


def erase(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise HostError(f"Cannot remove {path}: {error.strerror}.") from error


def _is_whole(voiceprint: Voiceprint) -> bool:
    finite = all(map(math.isfinite, voiceprint.values)) and voiceprint.weight > 0
    return finite and len(voiceprint.values) == sum(SIZES.values())
