"""One sound on its way out of the speaker, which can be held and taken up again."""

from collections.abc import Callable

import numpy as np

from host.audio.sound import Samples

_LOOK_BACK = 0.4
_STEP = 0.01


class Playback:
    """`read` belongs to the speaker's thread; any thread may set `held`."""

    def __init__(self, samples: Samples, rate: int, finished: Callable[[], None]) -> None:
        self.held = False
        self._samples, self._rate, self._finished = samples, rate, finished
        self._position = 0
        self._waiting = False
        self._done = False

    def read(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        held = self.held
        if self._done or (held and (self._waiting or not self._position)):
            return block
        part = self._samples[self._position : self._position + frames]
        block[: len(part)] = part
        if held != self._waiting:
            # A cut in mid-wave would click.
            rising = np.minimum(1, np.arange(frames) / (_STEP * self._rate))
            block *= 1 - rising if held else rising
        self._waiting = held
        self._position = self._last_gap() if held else self._position + frames
        if self._position >= len(self._samples):
            self._done = True
            self._finished()
        return block

    def _last_gap(self) -> int:
        """The quietest instant of the last word or so: speech taken up there loses no syllable."""
        step = round(_STEP * self._rate)
        starts = range(
            max(0, self._position - round(_LOOK_BACK * self._rate)), self._position, step
        )
        return min(reversed(starts), key=lambda at: np.abs(self._samples[at : at + step]).mean())
