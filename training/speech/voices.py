"""Synthetic speakers: espeak-ng and Flite by their commands, Piper by its library."""

import random
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from host.audio.sound import RATE, Samples, Sound
from host.audio.sound_file import read_sound
from host.models.runtime import open_graph

Speaker = Callable[[str, random.Random], Samples]
"""Says a text, a little differently for each state of the dice."""

_ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc")
_VARIANTS = ("m1", "m2", "m3", "m4", "m6", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt3")


def espeak(text: str, dice: random.Random) -> Samples:
    voice = f"{dice.choice(_ACCENTS)}+{dice.choice(_VARIANTS)}"
    manner = ["-s", str(dice.randint(120, 200)), "-p", str(dice.randint(25, 75))]
    return _record(["espeak-ng", "-v", voice, *manner, text, "-w"])


@cache
def flite(voice: str) -> Speaker:
    def say(text: str, dice: random.Random) -> Samples:
        stretch = f"duration_stretch={dice.uniform(0.75, 1.4):.2f}"
        return _record(["flite", "-voice", voice, "--setf", stretch, "-t", text, "-o"])

    return say


def festival(text: str, dice: random.Random) -> Samples:
    """Festival's Ked."""
    return _record(["text2wave", "-eval", "(voice_ked_diphone)", "-o"], text)


@cache
def piper(model: Path) -> Speaker:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(model)
    voice.session = open_graph(model, threads=1)

    def say(text: str, dice: random.Random) -> Samples:
        manner = SynthesisConfig(length_scale=dice.uniform(0.9, 1.4))
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text, manner)]
        return trimmed(Sound(np.concatenate(chunks), voice.config.sample_rate))

    return say


@cache
def said(speaker: Speaker, text: str) -> Samples:
    """One reading, the same each time it is asked for."""
    return speaker(text, random.Random(text))


def _record(command: list[str], text: str = "") -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run([*command, str(path)], input=text.encode(), check=True, capture_output=True)
        return trimmed(read_sound(path))


def trimmed(sound: Sound) -> Samples:
    samples = sound.at(RATE)
    audible = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[max(audible[0] - 160, 0) : audible[-1] + 160]
