"""The policy's numbers. `thresholds.toml` says what each is for."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

PATH = Path(__file__).with_suffix(".toml")


@dataclass(frozen=True)
class Thresholds:
    for_the_host: float
    most_readings: float
    speech: float
    bare_letter: float
    letter: float
    command: float
    word: float
    sure: float
    request: float
    guess: float
    option: float
    rival: float
    voice: float
    not_voice: float


THRESHOLDS = Thresholds(**tomllib.loads(PATH.read_text(encoding="utf-8")))
