"""Keeps the host's own voice out of what it hears: WebRTC's canceller, then a screening."""

import contextlib
from collections import deque
from typing import Any

import numpy as np

from host.audio.echo_path import EchoPath
from host.audio.messages import NotSpeech, Segment
from host.audio.residual_echo import (
    LONGEST_DELAY,
    RUN_UP,
    DoubleTalk,
    unless_echo,
    unless_plainly_echo,
)
from host.audio.sound import RATE, Samples, decibels

CHUNK = RATE // 100
"""The canceller takes multiples of this."""

_DIES_AWAY_SECONDS = 0.5
_FAR_LOUDER_DB = 15.0
_LEVELS_KEPT, _LEVELS_NEEDED = 150, 30

_BLOCKS_KEPT = 420
_AUDIBLE = 0.003
_REST_AFTER_SECONDS = 5.0
_SLACK = round(0.032 * RATE)
_SLACK_READINGS, _BEHIND_READINGS = 60, 8


def can_cancel_echo() -> bool:
    """Whether players can talk over the host. If not, the two take turns."""
    return _canceller() is not None


class EchoReference:
    """What the speaker played, handed out in step with the microphone's own clock."""

    def __init__(self) -> None:
        self._waiting = np.zeros(0, np.float32)
        self._left_over: deque[int] = deque(maxlen=_SLACK_READINGS)
        self.in_step_for = float("inf")
        """Seconds since a backlog last held a sound whose echo may already have been heard."""

    def add(self, samples: Samples) -> None:
        self._waiting = np.append(self._waiting, samples)[-RATE:]

    def take(self, count: int) -> Samples:
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._left_over.append(len(self._waiting))
        behind = min(list(self._left_over)[-_BEHIND_READINGS:]) > _SLACK
        overdue = behind and np.abs(self._waiting).max() > _AUDIBLE
        self.in_step_for = 0.0 if overdue else self.in_step_for + count / RATE
        # A backlog that never clears would hand out a sound after its echo, too late to cancel.
        if len(self._left_over) == _SLACK_READINGS and (backlog := min(self._left_over)) > _SLACK:
            self._waiting = self._waiting[backlog:]
            self._left_over.clear()
        return taken if len(taken) == count else np.pad(taken, (0, count - len(taken)))


class EchoSuppressor:
    def __init__(self) -> None:
        self._canceller = _canceller()
        self.cancelling = self._canceller is not None
        self._path = EchoPath()
        self.quiet_for = float("inf")
        """Seconds since the speaker last made a sound."""
        self._heard: deque[Samples] = deque(maxlen=_BLOCKS_KEPT)
        self._played: deque[Samples] = deque(maxlen=_BLOCKS_KEPT)
        self._echo_levels: deque[float] = deque(maxlen=_LEVELS_KEPT)

    def clean(self, heard: Samples, played: Samples) -> Samples:
        self._heard.append(heard)
        self._played.append(played)
        audible = np.flatnonzero(np.abs(played) > _AUDIBLE)
        if len(audible):
            self.quiet_for = (len(played) - int(audible[-1])) / RATE
            self._echo_levels.append(decibels(heard))
        else:
            self.quiet_for += len(played) / RATE
        if self._canceller is None or self.quiet_for > _REST_AFTER_SECONDS:
            return heard
        cancelled = np.asarray(self._canceller.process(heard, played), np.float32)
        player = self._path.double_talk(heard, played, sounding=bool(len(audible)))
        return cancelled if player is None or self.quiet_for * RATE > LONGEST_DELAY else player

    def screen(self, segment: Segment, now: float, cleaned_since: int) -> Segment | NotSpeech:
        """Its samples ended at `now`, and `cleaned_since` more have been through since."""
        count = len(segment.samples)
        if self.quiet_for * RATE > count + LONGEST_DELAY:
            return segment
        overlap = DoubleTalk(
            segment,
            slice(round((segment.began - now) * RATE), round((segment.ended - now) * RATE) or None),
            _last(self._heard, count + RUN_UP, cleaned_since),
            _last(self._played, count + RUN_UP + LONGEST_DELAY, cleaned_since),
        )
        outlasts = self.quiet_for - (now - segment.ended) > _DIES_AWAY_SECONDS
        if outlasts or self._is_far_louder(segment):
            return unless_plainly_echo(overlap)
        return unless_echo(overlap)

    def _is_far_louder(self, segment: Segment) -> bool:
        """It is far louder than the microphone is while the host speaks, as with headphones."""
        levels = self._echo_levels
        known = len(levels) >= _LEVELS_NEEDED
        return known and segment.level > float(np.percentile(levels, 75)) + _FAR_LOUDER_DB


def _last(blocks: deque[Samples], count: int, but: int) -> Samples:
    return np.concatenate([np.zeros(count + but, np.float32), *blocks])[-count - but :][:count]


def _canceller() -> Any:
    with contextlib.suppress(ImportError, OSError, RuntimeError):
        from pywebrtc_audio import EchoCanceller

        return EchoCanceller(RATE)
    return None
