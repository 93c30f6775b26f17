"""Keeps the host's own voice out of what it hears.

WebRTC's canceller removes most of the echo. But whenever a device drops a block it lets whole
words through for a second or two, so each burst is also compared with what was played.
"""

import contextlib
from collections import deque
from typing import Any

import numpy as np

from host.audio.sound import RATE, Samples

CHUNK = RATE // 100
"""The canceller takes multiples of this."""
SURELY_ECHO = 0.3
MAYBE_ECHO = 0.15

_LONGEST_DELAY = round(0.8 * RATE)
_KEPT = 12 * RATE
_AUDIBLE = 0.003
_REST_AFTER_SECONDS = 5.0
_SLACK = round(0.032 * RATE)
_SLACK_READINGS = 60


def can_cancel_echo() -> bool:
    """Whether players can talk over the host. If not, the two take turns."""
    return _canceller() is not None


class Reference:
    """What the speaker played, handed out in step with the microphone's own clock."""

    def __init__(self) -> None:
        self._waiting = np.zeros(0, np.float32)
        self._left_over: deque[int] = deque(maxlen=_SLACK_READINGS)

    def add(self, samples: Samples) -> None:
        self._waiting = np.append(self._waiting, samples)[-RATE:]

    def take(self, count: int) -> Samples:
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._left_over.append(len(self._waiting))
        # A backlog that never clears would hand out a sound after its echo, too late to cancel.
        if len(self._left_over) == _SLACK_READINGS and (backlog := min(self._left_over)) > _SLACK:
            self._waiting = self._waiting[backlog:]
            self._left_over.clear()
        return taken if len(taken) == count else np.pad(taken, (0, count - len(taken)))


class EchoGuard:
    def __init__(self) -> None:
        self._canceller = _canceller()
        self.cancelling = self._canceller is not None
        self.quiet_for = float("inf")
        """Seconds since the speaker last made a sound."""
        self._played: deque[Samples] = deque()
        self._kept = 0

    def clean(self, heard: Samples, played: Samples) -> Samples:
        audible = np.flatnonzero(np.abs(played) > _AUDIBLE)
        if len(audible):
            self.quiet_for = (len(played) - int(audible[-1])) / RATE
        else:
            self.quiet_for += len(played) / RATE
        self._played.append(played)
        self._kept += len(played)
        while self._kept > _KEPT:
            self._kept -= len(self._played.popleft())
        if self._canceller is None or self.quiet_for > _REST_AFTER_SECONDS:
            return heard
        return np.asarray(self._canceller.process(heard, played), np.float32)

    def likeness(self, burst: Samples) -> float:
        """How like the speaker's sound, at any delay, a burst that has just ended is: 0 to 1."""
        span = len(burst) + _LONGEST_DELAY
        if self.quiet_for * RATE > span:
            return 0.0
        played = np.concatenate([np.zeros(span, np.float32), *self._played])[-span:]
        size = 1 << span.bit_length()
        spectrum = np.fft.rfft(played, size) * np.fft.rfft(burst, size).conj()
        matches = np.fft.irfft(spectrum, size)[:_LONGEST_DELAY]
        energy = np.cumsum(np.square(np.append(0.0, played)))
        energies = (energy[len(burst) :] - energy[: -len(burst)])[:_LONGEST_DELAY]
        return float(np.max(np.abs(matches) / np.sqrt((energies + 1e-3) * (burst @ burst + 1e-9))))


def _canceller() -> Any:
    with contextlib.suppress(ImportError, OSError, RuntimeError):
        from pywebrtc_audio import EchoCanceller

        return EchoCanceller(RATE)
    return None
