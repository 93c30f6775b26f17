"""Notices a player speaking under the host, whom the canceller would mute along with the echo.

The path from speaker to microphone is fitted by least squares, twice a second. Sound that the path
cannot explain, while it still explains the echo, is somebody else's.
"""

from collections import deque

import numpy as np

from host.audio.residual_echo import LONGEST_DELAY, best_offset
from host.audio.sound import RATE, Samples

_FITTED = round(1.5 * RATE)
_TAPS, _TAPS_BEFORE = round(0.2 * RATE), 64
_KEPT = _FITTED + _TAPS + LONGEST_DELAY
_REFIT_AFTER = RATE // 2
_DYING_AWAY = 0.1 + np.exp(-np.arange(_TAPS) / (0.05 * RATE))
"""Where in a response its weight is expected."""
_STEPS = 8
_GOOD_FIT = 0.06
"""The share of the sound's power that a fit may leave unexplained."""
_STANDS_OUT, _LEAST_SHARE = 6, 0.02
"""A voice is this many times what the fit left, and at least this share of the echo."""
_IN_A_GAP = 0.3
"""Between the host's words, its echo is still reckoned at this share of the usual."""
_HIGHEST = 4500
_STILL_FITS = 0.6
"""The share of the predicted echo that is really there. A dropped block takes it to nothing."""
_BLOCKS_COMPARED, _BLOCKS_HELD = 6, 4


class EchoPath:
    def __init__(self) -> None:
        self._heard, self._played = np.zeros((2, _KEPT), np.float32)
        self._response = np.zeros(_TAPS, np.float32)
        self._fits = 0
        """In a row, of one path. The first knows too few of the voice's sounds to be trusted."""
        self._delay = self._unfitted = self._held = 0
        self._unexplained = self._usual = 1.0
        self._recent: deque[tuple[float, float]] = deque(maxlen=_BLOCKS_COMPARED)

    def double_talk(self, heard: Samples, played: Samples, sounding: bool) -> Samples | None:
        """The next block less its echo, if a player is speaking in it."""
        heard, played = heard[-_FITTED:], played[-_FITTED:]
        self._heard = np.append(self._heard[len(heard) :], heard)
        self._played = np.append(self._played[len(played) :], played)
        self._unfitted += len(heard) * sounding
        if self._unfitted >= _REFIT_AFTER:
            self._refit()
        if self._fits < 2:
            return None
        echo = _convolved(self._source(len(heard), self._delay), self._response)
        rest = heard - echo
        self._recent.append((float(echo @ echo), float(echo @ heard)))
        predicted, found = np.sum(self._recent, axis=0)
        share = max(_STANDS_OUT * self._unexplained, _LEAST_SHARE)
        loudest = max(self._usual, max(power for power, _ in self._recent) / len(heard))
        stands_out = _power(rest) > share * loudest
        if found < _STILL_FITS * predicted:
            self._held = 0
        else:
            self._held = _BLOCKS_HELD if stands_out else max(self._held - 1, 0)
        return rest if self._held else None

    def _source(self, count: int, delay: int) -> Samples:
        """What was played that the last `count` samples can be the echo of."""
        return self._played[: _KEPT - delay][-count - _TAPS + 1 :]

    def _refit(self) -> None:
        """A poor fit is not kept: somebody was speaking, or the speaker is too distorted."""
        self._unfitted, heard = 0, self._heard[-_FITTED:]
        source = self._source(_FITTED, self._delay)
        rest = heard - _convolved(source, self._response)
        # Building on the last fit keeps what it knew of pitches that have not come up since.
        if _power(rest) < _power(heard) / 2:
            delay, fits = self._delay, self._fits + 1
            response = self._response + _least_squares(source, rest)
        else:
            offset = best_offset(heard, self._played[-_FITTED - LONGEST_DELAY :])
            delay, fits = max(LONGEST_DELAY - offset - _TAPS_BEFORE, 0), 1
            source = self._source(_FITTED, delay)
            response = _least_squares(source, heard)
        rest = heard - _convolved(source, response)
        if (unexplained := _power(rest) / _power(heard)) < _GOOD_FIT:
            self._response, self._delay, self._unexplained = response, delay, unexplained
            self._fits, self._usual = fits, _IN_A_GAP * _power(heard)


def _power(sound: Samples) -> float:
    """Below the frequencies that the quick resampling of what was played leaves out."""
    spectrum = np.fft.rfft(sound)[: len(sound) * _HIGHEST // RATE]
    return 2 * float(np.sum(np.abs(spectrum) ** 2)) / len(sound) ** 2 + 1e-15


def _convolved(source: Samples, response: Samples) -> Samples:
    size = 1 << len(source).bit_length()
    whole = np.fft.irfft(np.fft.rfft(source, size) * np.fft.rfft(response, size))
    return whole[len(response) - 1 : len(source)].astype(np.float32)


def _least_squares(source: Samples, heard: Samples) -> Samples:
    """By conjugate gradients, preconditioned with the source's spectrum."""
    size = 1 << len(source).bit_length()
    spectrum = np.fft.rfft(source, size)
    power = np.abs(np.fft.rfft(np.fft.irfft(np.abs(spectrum) ** 2) * _lag_window(size)))
    power += 0.01 * power.mean() + 1e-12

    def correlated(sound: np.ndarray) -> np.ndarray:
        late = np.pad(sound, (_TAPS - 1, 0))
        return np.fft.irfft(np.fft.rfft(late, size) * spectrum.conj())[:_TAPS]

    def whitened(slope: np.ndarray) -> np.ndarray:
        return np.fft.irfft(np.fft.rfft(slope * _DYING_AWAY, size) / power)[:_TAPS] * _DYING_AWAY

    response, slope = np.zeros(_TAPS), correlated(heard)
    direction = whitened(slope)
    progress = slope @ direction
    for _ in range(_STEPS):
        echo = np.fft.irfft(np.fft.rfft(direction, size) * spectrum)[_TAPS - 1 : len(source)]
        step = progress / (echo @ echo + 1e-20)
        response, slope = response + step * direction, slope - step * correlated(echo)
        before, progress = progress, slope @ (downhill := whitened(slope))
        direction = downhill + progress / (before + 1e-20) * direction
    return response.astype(np.float32)


def _lag_window(size: int) -> Samples:
    lags = np.minimum(np.arange(size), size - np.arange(size))
    return np.maximum(1 - lags / _TAPS, 0).astype(np.float32)
