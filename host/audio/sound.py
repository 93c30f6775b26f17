"""Sound in memory, as mono floats from -1 to 1, and its level and spectrum."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
"""The rate at which speech is found and recognised."""

HOP = 160
_MEL_FRAME = 400
_MEL_WINDOW = np.hanning(_MEL_FRAME + 1)[:-1].astype(np.float32)


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> Samples:
        if rate == self.rate or not len(self.samples):
            return self.samples
        return np.asarray(soxr.resample(self.samples, self.rate, rate), dtype=np.float32)

    def at_volume(self, volume: float) -> "Sound":
        samples = self.samples * np.float32(volume)
        # Rounding the peaks off is kinder to the ear than cutting them.
        return Sound(np.tanh(samples) if volume > 1 else samples, self.rate)


@dataclass(frozen=True, eq=False)
class DetectedSpeech:
    """One utterance at `RATE`, as the voice detector cut it out."""

    samples: Samples
    certainty: float
    """How sure the detector was, over its three surest frames, that this is speech at all."""


def decibels(samples: Samples) -> float:
    return 10 * math.log10(float(samples.dot(samples)) / len(samples) + 1e-12)


def mel_power(samples: Samples, bands: int) -> NDArray[np.float32]:
    """A row for each band, spaced as the ear hears pitch, and a column for every 10 ms."""
    padded = np.pad(samples, _MEL_FRAME // 2)
    slices = np.lib.stride_tricks.sliding_window_view(padded, _MEL_FRAME)[::HOP]
    power = np.abs(np.fft.rfft(slices * _MEL_WINDOW)).astype(np.float32) ** 2
    # Not `@`: BLAS would wake threads that spin on, in the way of the networks' own.
    return np.asarray(np.einsum("bf,tf->bt", _mel_filters(bands), power))


@cache
def _mel_filters(bands: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (mel 15), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    corners = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_MEL_FRAME, 1 / RATE)
    low, middle, high = corners[:-2], corners[1:-1], corners[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
