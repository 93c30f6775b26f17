"""Takes the host's echo out of one utterance, with hindsight.

The canceller must work as sound arrives, so it mutes whatever frequencies it is unsure of, and
"stop" comes out as "ah". Once the utterance is over, the room's effect on the last few seconds
can be fitted by least squares and subtracted, which leaves the player's voice as it was.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from host.audio.sound import Samples

_Spectra = NDArray[np.complex64]

_WINDOW, _HOP = 512, 128
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_TAPS_BEFORE, _TAPS_AFTER = 2, 17
"""In hops, around the direct sound: the room rings for about 140 ms."""
_FITS = 2


def without_echo(heard: Samples, played: Samples, longest_delay: int) -> Samples:
    """`played` ends when `heard` does, and begins `longest_delay` samples before it."""
    start = best_offset(heard, played, longest_delay)
    mixed, source = _spectra(heard), _spectra(played[start : start + len(heard)])
    padded = np.pad(source, ((0, 0), (_TAPS_AFTER, _TAPS_BEFORE)))
    taps = np.ascontiguousarray(sliding_window_view(padded, _TAPS_AFTER + 1 + _TAPS_BEFORE, 1))
    conjugate = np.ascontiguousarray(taps.transpose(0, 2, 1)).conj()
    rest = mixed
    for _ in range(_FITS):
        # Moments that the last fit could not explain are the player's, and count for little.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.05 * power.mean(axis=1, keepdims=True) + 1e-9)
        weighted = conjugate * weights[:, None]
        normal = weighted @ taps
        size = np.trace(normal, axis1=1, axis2=2).real[:, None, None]
        normal += (1e-5 * size + 1e-9) * np.eye(normal.shape[1], dtype=np.float32)
        rest = mixed - (taps @ np.linalg.solve(normal, weighted @ mixed[..., None]))[..., 0]
    return _samples(rest)[: len(heard)]


def best_offset(heard: Samples, played: Samples, most: int) -> int:
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # With the pitch of the voice flattened out, the direct sound is one sharp peak.
    matches = np.fft.irfft(cross / (np.sqrt(np.abs(cross)) + 1e-9), size)
    return int(np.argmax(np.abs(matches[: most + 1])))


def _spectra(samples: Samples) -> _Spectra:
    """A row for each frequency."""
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _TAPER).T, np.complex64)


def _samples(spectra: _Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _TAPER
    samples = np.zeros(len(frames) * _HOP + _WINDOW, np.float32)
    for number, frame in enumerate(frames):
        samples[number * _HOP : number * _HOP + _WINDOW] += frame
    return samples[_WINDOW:] / np.float32(_TAPER @ _TAPER / _HOP)
