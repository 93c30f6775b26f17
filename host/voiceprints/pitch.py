"""How high a voice is, from the autocorrelation of each 40 ms."""

import numpy as np
from numpy.typing import NDArray

from host.audio.mel import HOP
from host.audio.sound import RATE, Samples

_FRAME, _PADDED = 640, 2048
_LOWEST_BIN, _HIGHEST_BIN = 55 * _PADDED // RATE, 2000 * _PADDED // RATE
_LAGS = np.arange(RATE // 500, RATE // 59)
_OCTAVES = np.linspace(np.log2(70), np.log2(450), 20)
_BLUR = 0.14
_UNVOICED = 0.2


def pitch_profile(speech: Samples) -> NDArray[np.float32]:
    """How much of the speech is at each of 20 pitches, and then the median pitch, in octaves."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(speech, (0, _FRAME)), _FRAME)[::HOP]
    # Magnitudes, not powers, so that a harmonic which the room favours does not take over.
    spectra = np.abs(np.fft.rfft(frames * np.hanning(_FRAME), _PADDED))
    spectra[:, :_LOWEST_BIN] = spectra[:, _HIGHEST_BIN:] = 0
    correlations = np.fft.irfft(spectra)
    periodic = correlations[:, _LAGS] / (correlations[:, :1] + 1e-12)
    octaves = np.log2(RATE / _LAGS[periodic.argmax(axis=1)])
    weights = np.maximum(periodic.max(axis=1) - _UNVOICED, 0) * frames.std(axis=1) + 1e-12
    shares = np.einsum(
        "t,tp->p", weights, np.exp(-0.5 * ((octaves[:, None] - _OCTAVES) / _BLUR) ** 2)
    )
    order = np.argsort(octaves)
    median = octaves[order][np.searchsorted(np.cumsum(weights[order]), weights.sum() / 2)]
    return np.append(np.sqrt(shares / shares.sum()), median).astype(np.float32)
