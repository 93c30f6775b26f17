"""Keeps the host's own voice out of what it hears.

WebRTC's canceller removes most of the echo. But whenever a device drops a block it lets whole
words through for a second or two, so each burst is also compared with what was played.
"""

import contextlib
from collections import deque
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from host.audio.bursts import decibels
from host.audio.messages import Burst, NotSpeech
from host.audio.sound import RATE, Samples

CHUNK = RATE // 100
"""The canceller takes multiples of this."""

_PLAINLY_ALIKE, _SURELY_ALIKE, _MAYBE_ALIKE = 0.45, 0.3, 0.15
_ALL_BUT_CANCELLED, _MOSTLY_CANCELLED = 0.04, 0.5
_SHORTEST_WORD = 0.2
_DIES_AWAY_SECONDS = 0.5
_TOWERS_DB = 15.0
_LEVELS_KEPT, _LEVELS_NEEDED = 150, 30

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


class _Step(NamedTuple):
    played: Samples
    heard_energy: float
    cleaned_energy: float


class EchoGuard:
    def __init__(self) -> None:
        self._canceller = _canceller()
        self.cancelling = self._canceller is not None
        self.quiet_for = float("inf")
        """Seconds since the speaker last made a sound."""
        self._history: deque[_Step] = deque()
        self._kept = 0
        self._echo_levels: deque[float] = deque(maxlen=_LEVELS_KEPT)

    def clean(self, heard: Samples, played: Samples) -> Samples:
        audible = np.flatnonzero(np.abs(played) > _AUDIBLE)
        if len(audible):
            self.quiet_for = (len(played) - int(audible[-1])) / RATE
            self._echo_levels.append(decibels(heard))
        else:
            self.quiet_for += len(played) / RATE
        cleaned = heard
        if self._canceller is not None and self.quiet_for < _REST_AFTER_SECONDS:
            cleaned = np.asarray(self._canceller.process(heard, played), np.float32)
        self._history.append(_Step(played, float(heard @ heard), float(cleaned @ cleaned)))
        self._kept += len(played)
        while self._kept > _KEPT:
            self._kept -= len(self._history.popleft().played)
        return cleaned

    def screen(self, burst: Burst, now: float) -> Burst | NotSpeech:
        """Throws out a burst that has just ended if it is echo, or marks it if it may be."""
        if self.quiet_for * RATE > len(burst.samples) + _LONGEST_DELAY:
            return burst
        likeness = self._likeness(burst.samples)
        if self.quiet_for - (now - burst.ended) > _DIES_AWAY_SECONDS or self._towers(burst):
            return NotSpeech() if likeness > _PLAINLY_ALIKE else burst
        left = self._share_left(now - burst.began, now - burst.ended)
        suspect = likeness > _MAYBE_ALIKE or left < _MOSTLY_CANCELLED
        scrap = suspect and burst.ended - burst.began < _SHORTEST_WORD
        if likeness > _SURELY_ALIKE or left < _ALL_BUT_CANCELLED or scrap:
            return NotSpeech()
        return replace(burst, maybe_echo=suspect)

    def _towers(self, burst: Burst) -> bool:
        """It is far louder than the microphone is while the host speaks, as with headphones."""
        levels = self._echo_levels
        known = len(levels) >= _LEVELS_NEEDED
        return known and burst.level > float(np.percentile(levels, 75)) + _TOWERS_DB

    def _likeness(self, samples: Samples) -> float:
        """Their best correlation, from 0 to 1, with what was played at any delay."""
        count, span = len(samples), len(samples) + _LONGEST_DELAY
        played = np.concatenate([np.zeros(span), *(step.played for step in self._history)])[-span:]
        size = 1 << span.bit_length()
        spectrum = np.fft.rfft(played, size) * np.fft.rfft(samples, size).conj()
        matches = np.abs(np.fft.irfft(spectrum, size)[:_LONGEST_DELAY])
        energy = np.cumsum(np.square(np.append(0.0, played)))
        energies = (energy[count:] - energy[:-count])[:_LONGEST_DELAY]
        return float(np.max(matches / np.sqrt((energies + 1e-3) * (samples @ samples + 1e-9))))

    def _share_left(self, from_ago: float, to_ago: float) -> float:
        """Of the microphone's energy between these many seconds ago, after cancelling."""
        ago, heard, cleaned = 0.0, 1e-9, 1e-9
        for step in reversed(self._history):
            ago += len(step.played) / RATE
            if to_ago < ago <= from_ago:
                heard, cleaned = heard + step.heard_energy, cleaned + step.cleaned_energy
        return cleaned / heard


def _canceller() -> Any:
    with contextlib.suppress(ImportError, OSError, RuntimeError):
        from pywebrtc_audio import EchoCanceller

        return EchoCanceller(RATE)
    return None
