"""Piper with its randomness off. Whisper makes out few of eSpeak's free words."""

from functools import cache

import numpy as np
from piper import PiperVoice, SynthesisConfig

from host import models
from host.audio.sound import RATE, Sound


@cache
def _piper():
    return PiperVoice.load(next(models.require("piper-ljspeech").glob("*.onnx")))


def say_naturally(text):
    """The same samples on every run."""
    manner = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.1)
    chunks = [chunk.audio_float_array for chunk in _piper().synthesize(text, manner)]
    return Sound(np.concatenate(chunks), _piper().config.sample_rate).at(RATE)
