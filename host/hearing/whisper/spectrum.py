"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.sound import RATE, Samples

HOP = 160
_SIZE = 400
_BANDS = 80
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, seconds: float, depth: float = 8.0) -> NDArray[np.float32]:
    """80 bands by 100 frames a second, padded with silence to `seconds`.

    All that is more than `depth` powers of ten below the loudest point is made level.
    """
    frames = round(seconds * RATE / HOP)
    padded = np.pad(samples, (_SIZE // 2, _SIZE))
    slices = np.lib.stride_tricks.sliding_window_view(padded, _SIZE)[::HOP][:frames]
    power = np.abs(np.fft.rfft(slices * _WINDOW)).astype(np.float32) ** 2
    bands = np.zeros((_BANDS, frames), np.float32)
    # Not `@`: BLAS would wake threads that spin on, in the way of the network's own.
    bands[:, : len(power)] = np.einsum("bf,tf->bt", _filters(), power)
    logs = np.log10(np.maximum(bands, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - depth) + 4) / 4, np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (mel 15), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
