"""voices.json: the voiceprints that a table has asked the host to remember."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from host.errors import HostError
from host.system.files import read_json, write_json
from host.voiceprints.voiceprint import SIZES, Voiceprint

FILE_NAME = "voices.json"
VERSION = 1
_MAX_BYTES = 4 * 1024 * 1024
_IF_DAMAGED = 'Say "forget our voices" to remove it.'


@dataclass(frozen=True)
class VoicesFile:
    version: int = VERSION
    voices: Mapping[str, Voiceprint] = field(default_factory=dict)


def read(path: Path) -> dict[str, Voiceprint]:
    voices = dict(read_json(path, _MAX_BYTES, VERSION, VoicesFile, _IF_DAMAGED).voices)
    if not all(map(_is_whole, voices.values())):
        raise HostError(f"{path} is damaged. {_IF_DAMAGED}")
    return voices


def write(path: Path, voices: Mapping[str, Voiceprint]) -> None:
    write_json(path, VoicesFile(VERSION, voices))


def erase(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise HostError(f"Cannot remove {path}: {error.strerror}.") from error


def _is_whole(voiceprint: Voiceprint) -> bool:
    finite = all(map(math.isfinite, voiceprint.values)) and voiceprint.weight > 0
    return finite and len(voiceprint.values) == sum(SIZES.values())
