"""Sound in memory: mono floats from -1 to 1."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from host.errors import HostError

Samples = NDArray[np.float32]

RATE = 16_000
"""The rate at which speech is found and recognised."""
MAX_FILE_SECONDS = 120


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


def read_sound(path: Path) -> Sound:
    """A WAV, FLAC or AIFF file at any rate, with its channels mixed."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.frames > MAX_FILE_SECONDS * file.samplerate:
                raise HostError(f"{path} is longer than the limit of {MAX_FILE_SECONDS} seconds.")
            channels = file.read(dtype="float32", always_2d=True)
            return Sound(np.nan_to_num(channels.mean(axis=1)), file.samplerate)
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        raise HostError(f"{path} is not a readable WAV or FLAC file.") from error
