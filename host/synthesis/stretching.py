"""Makes speech last a given time at the same pitch, by waveform-similarity overlap-add (WSOLA)."""

import math

import numpy as np
from numpy.typing import NDArray

from host.audio.sound import Samples, mel_power

# In samples, for speech at about 22 kHz: 15 ms, and a pitch period of a low voice either way.
_FRAME, _REACH = 330, 110
_HOP = _FRAME // 2
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_BANDS = 40
_STEADY_SHARE = 0.3
"""The time that an unchanging sound keeps, where one that changes at the usual rate gains 1."""
_MOST_UNEVEN_AT = 3


def stretched(samples: Samples, length: int) -> Samples:
    """Each frame is taken from near its place, where it best carries on the one before."""
    source = np.pad(samples, (_HOP + _REACH, 2 * (_FRAME + _REACH)))
    result = np.zeros(length + 2 * _FRAME, np.float32)
    start = _REACH
    for number, place in enumerate(_places(samples, length)):
        if number:
            near = source[place : place + _FRAME + 2 * _REACH]
            likeness = np.correlate(near, source[start + _HOP : start + _HOP + _FRAME])
            power = np.correlate(near**2, np.ones(_FRAME, np.float32))
            start = place + int(np.argmax(likeness / np.sqrt(power + 1e-6)))
        result[number * _HOP :][:_FRAME] += _WINDOW * source[start : start + _FRAME]
    return result[_HOP : _HOP + length]


def _places(samples: Samples, length: int) -> NDArray[np.int64]:
    """Held vowels and pauses give or take most of the time, since consonants carry the words."""
    spectra = np.pad(mel_power(samples, _BANDS) ** 0.2, ((0, 0), (2, 2)), "edge")
    change = np.linalg.norm(spectra[:, 4:] - spectra[:, :-4], axis=0)
    unevenness = math.log(len(samples) / length, _MOST_UNEVEN_AT)
    shares = (_STEADY_SHARE + change / (change.mean() + 1e-9)) ** unevenness
    ends = np.concatenate([[0], np.cumsum(shares)])
    frames = np.arange(0, length + _HOP, _HOP)
    places = np.interp(frames, ends * length / ends[-1], np.linspace(0, len(samples), len(ends)))
    return np.asarray(np.round(places), np.int64)
