"""Notices a microphone that works but is of no use: muted, or turned up too far."""

import sys
from collections import deque
from typing import Literal

import numpy as np

from host.audio.messages import BadSignal
from host.audio.sound import Sound

_NOTHING = 1e-6
_MUTED_SECONDS = 15.0
_GATE_SECONDS = 1.0
_FULL_SCALE = 0.985
_CLIPPED_SHARE, _BLOCK_SECONDS = 0.03, 0.032
_CLIPPED_BLOCKS, _WITHIN_SECONDS = 8, 30.0


def silence_fault(ever_heard: bool) -> Literal["muted", "denied"]:
    """To a program that may not use the microphone, macOS sends silence and no error."""
    return "denied" if sys.platform == "darwin" and not ever_heard else "muted"


class LevelCheck:
    def __init__(self) -> None:
        self._seconds = self._empty_for = 0.0
        self._gated = self._ever_heard = False
        self._clipped: deque[float] = deque(maxlen=_CLIPPED_BLOCKS)

    def feed(self, block: Sound, host_speaking: bool) -> list[BadSignal]:
        self._seconds += block.seconds
        sizes = np.abs(block.samples)
        peak = sizes.max(initial=0)
        if peak < _NOTHING:
            before = self._empty_for
            self._empty_for += 0 if host_speaking else block.seconds
            muted = before < _MUTED_SECONDS <= self._empty_for and not self._gated
            return [BadSignal(silence_fault(self._ever_heard))] if muted else []
        self._ever_heard = True
        # Some microphones send pure silence between words. With them, silence is no fault.
        self._gated |= self._empty_for > _GATE_SECONDS
        self._empty_for = 0.0
        if peak < _FULL_SCALE or host_speaking or np.mean(sizes >= _FULL_SCALE) < _CLIPPED_SHARE:
            return []
        self._clipped.append(self._seconds)
        if (
            len(self._clipped) < _CLIPPED_BLOCKS
            or self._clipped[0] < self._seconds - _WITHIN_SECONDS
        ):
            return []
        self._clipped.clear()
        return [BadSignal("clipping")]


def is_clipped(recording: Sound) -> bool:
    """Whether any part of it is."""
    blocks = np.array_split(recording.samples, max(1, round(recording.seconds / _BLOCK_SECONDS)))
    return any(np.mean(np.abs(block) >= _FULL_SCALE) >= _CLIPPED_SHARE for block in blocks)
