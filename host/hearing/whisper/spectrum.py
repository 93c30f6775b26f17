"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.sound import RATE, Samples

_HOP = 160
_SIZE = 400
_BANDS = 80
_FLOOR = 1e-8
_LOUDEST = 1.2
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """80 bands by 100 frames a second. The loudest point, and so silence, has a fixed level."""
    frames = len(samples) // (2 * _HOP) * 2
    padded = np.pad(samples, _SIZE // 2)
    slices = np.lib.stride_tricks.sliding_window_view(padded, _SIZE)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(slices * _WINDOW)).astype(np.float32) ** 2
    # Not `@`: BLAS would wake threads that spin on, in the way of the network's own.
    bands = np.einsum("bf,tf->bt", _filters(), power)
    relative = np.maximum(bands / max(bands.max(), 1e-20), _FLOOR)
    return np.asarray(np.log10(relative) / 4 + _LOUDEST, np.float32)


def loudness(mel: NDArray[np.float32]) -> NDArray[np.float32]:
    """For every 20 ms, how many powers of ten it is below the loudest: from -4 to 0."""
    power = (10 ** (4 * (mel - _LOUDEST))).sum(axis=0).reshape(-1, 2).sum(axis=1)
    return np.asarray(np.maximum(np.log10(power / power.max()), -4), np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (mel 15), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    workers = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    low, middle, high = workers[:-2], workers[1:-1], workers[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
