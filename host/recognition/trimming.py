"""Where the speech is in a recording. Live speech has been found already, by `audio`."""

import numpy as np

from host.audio.silero import Silero, certainty
from host.audio.sound import RATE, DetectedSpeech, Samples

MAX_SECONDS = 8
"""Speech past this length is not recognised: no request is so long."""
_SILENT = 1e-4
_FRAME = 512
_MARGIN = round(0.3 * RATE)


class SpeechTrimmer:
    def __init__(self) -> None:
        self._detector = Silero()

    def find(self, samples: Samples) -> DetectedSpeech | None:
        """From just before the first speech to just after the last, if there is any."""
        if not len(samples) or np.ptp(samples) < _SILENT:
            return None
        samples = levelled(samples - samples.mean())
        chances = self._chances(samples)
        voiced = np.flatnonzero(chances >= 0.4)
        if len(voiced) < 2:
            return None
        start = max(voiced[0] * _FRAME - _MARGIN, 0)
        voiced = voiced[voiced * _FRAME < start + MAX_SECONDS * RATE]
        speech = samples[start : (voiced[-1] + 1) * _FRAME + _MARGIN]
        return DetectedSpeech(speech, certainty(chances))

    def _chances(self, samples: Samples) -> Samples:
        self._detector.reset()
        padded = np.pad(samples, (0, 4 * _FRAME - len(samples) % _FRAME)).astype(np.float32)
        frames = padded.reshape(-1, _FRAME)
        return np.array([self._detector.chance(frame) for frame in frames], np.float32)


def levelled(samples: Samples) -> Samples:
    return np.asarray(samples * (0.5 / max(np.abs(samples).max(), 1e-9)), np.float32)
