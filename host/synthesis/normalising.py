"""Making every engine's sentences start at once, end alike and sound equally loud."""

import numpy as np

from host.audio.sound import Samples, Sound

VOICE_RATE = 22_050
_SILENCE = 0.01
"""As a share of the peak."""
_MARGIN_SECONDS = 0.015
_LOUDNESS = 0.1
_PEAK = 0.7
"""Leaves room for the player to turn it up."""


def normalised(raw: Sound, pitch: float, pause: float) -> Samples:
    """At `VOICE_RATE`, then `pause` seconds of silence. A higher `pitch` also shortens it."""
    samples = Sound(raw.samples, round(raw.rate * pitch)).at(VOICE_RATE)
    peak = float(np.abs(samples).max(initial=0))
    if not peak:
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(np.abs(samples) > _SILENCE * peak)
    margin = round(_MARGIN_SECONDS * VOICE_RATE)
    speech = samples[max(0, audible[0] - margin) : audible[-1] + margin]
    gain = min(_LOUDNESS / float(np.sqrt(np.mean(speech**2))), _PEAK / peak)
    return np.pad(speech * np.float32(gain), (0, round(pause * VOICE_RATE)))
