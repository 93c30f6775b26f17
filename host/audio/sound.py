"""Sound in memory: mono floats from -1 to 1."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
"""The rate at which speech is found and recognised."""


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


@dataclass(frozen=True, eq=False)
class DetectedSpeech:
    """One utterance at `RATE`, as the voice detector cut it out."""

    samples: Samples
    certainty: float
    """How sure the detector was, over its three surest frames, that this is speech at all."""
