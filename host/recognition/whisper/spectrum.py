"""The log-mel spectrogram that Whisper was trained on."""

import numpy as np
from numpy.typing import NDArray

from host.audio.mel import HOP, mel_power
from host.audio.sound import Samples

_BANDS = 80
_FLOOR = 1e-8
_LOUDEST = 1.2


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """80 bands by 100 frames a second. The loudest point, and so silence, has a fixed level."""
    bands = mel_power(samples, _BANDS)[:, : len(samples) // (2 * HOP) * 2]
    relative = np.maximum(bands / max(bands.max(), 1e-20), _FLOOR)
    return np.asarray(np.log10(relative) / 4 + _LOUDEST, np.float32)


def loudness(mel: NDArray[np.float32]) -> NDArray[np.float32]:
    """For every 20 ms, how many powers of ten it is below the loudest: from -4 to 0."""
    power = (10 ** (4 * (mel - _LOUDEST))).sum(axis=0).reshape(-1, 2).sum(axis=1)
    return np.asarray(np.maximum(np.log10(power / power.max()), -4), np.float32)
