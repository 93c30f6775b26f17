"""Piper with its randomness off. Whisper makes out few of eSpeak's free words."""

import json
from functools import cache

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from host import models
from host.audio.sound import RATE, Sound
from host.synthesis.voice import VOICE_RATE, normalised


@cache
def _piper():
    (model,) = models.require("piper-ljspeech").glob("*.onnx")
    options = onnxruntime.SessionOptions()
    # Idle threads would spin, and take the processor from the host under test.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
    return PiperVoice(onnxruntime.InferenceSession(model, options), PiperConfig.from_dict(config))


@cache
def _synthesised(text, length):
    manner = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=length)
    chunks = [chunk.audio_float_array for chunk in _piper().synthesize(text, manner)]
    return Sound(np.concatenate(chunks), _piper().config.sample_rate)


def say_naturally(text):
    """The same samples on every run."""
    return _synthesised(text, 1.1).at(RATE)


class PlayersVoice:
    """Renders as the host's `Voice` does and as loud, but the same on every run."""

    def render(self, text, speed=1.0):
        return Sound(normalised(_synthesised(text, 1 / speed), pitch=1, pause=0.2), VOICE_RATE)
