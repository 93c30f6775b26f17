"""The mel spectrogram: a sound's power in bands that are spaced as the ear hears pitch."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.sound import RATE, Samples

HOP = 160
_SIZE = 400
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)


def mel_power(samples: Samples, bands: int) -> NDArray[np.float32]:
    """A row for each band, and a column for every 10 ms."""
    padded = np.pad(samples, _SIZE // 2)
    slices = np.lib.stride_tricks.sliding_window_view(padded, _SIZE)[::HOP]
    power = np.abs(np.fft.rfft(slices * _WINDOW)).astype(np.float32) ** 2
    # Not `@`: BLAS would wake threads that spin on, in the way of the networks' own.
    return np.asarray(np.einsum("bf,tf->bt", _filters(bands), power))


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (mel 15), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    corners = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    low, middle, high = corners[:-2], corners[1:-1], corners[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
