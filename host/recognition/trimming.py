"""Where the speech is in a recording, and whether the room is loud behind it.

Live speech has been found already, by `audio`.
"""

import numpy as np

from host.audio.sound import RATE, DetectedSpeech, Samples
from host.audio.voice_detector import Silero, certainty

MAX_SECONDS = 8
"""Speech past this length is not recognised: no request is so long."""
_SILENT = 1e-4
_DETECTOR_FRAME = 512
_MARGIN = round(0.3 * RATE)

_FRAME = RATE // 100
_SMOOTHING = np.hanning(12) / np.hanning(12).sum()
_FOREGROUND_DB = 6
"""A syllable that comes this close to the loudest is taken for the same speaker's."""
_BEFORE, _AFTER = 18, 22
"""Frames kept round those syllables, for their consonants."""
_LEAST_SIDE = 8
_NOISY_DB = 22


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
        start = max(voiced[0] * _DETECTOR_FRAME - _MARGIN, 0)
        voiced = voiced[voiced * _DETECTOR_FRAME < start + MAX_SECONDS * RATE]
        speech = samples[start : (voiced[-1] + 1) * _DETECTOR_FRAME + _MARGIN]
        return DetectedSpeech(speech, certainty(chances))

    def _chances(self, samples: Samples) -> Samples:
        self._detector.reset()
        padded = np.pad(samples, (0, 4 * _DETECTOR_FRAME - len(samples) % _DETECTOR_FRAME)).astype(
            np.float32
        )
        frames = padded.reshape(-1, _DETECTOR_FRAME)
        return np.array([self._detector.chance(frame) for frame in frames], np.float32)


def levelled(samples: Samples) -> Samples:
    return np.asarray(samples * (0.5 / max(np.abs(samples).max(), 1e-9)), np.float32)


def loud_seconds(samples: Samples) -> float:
    """How long the loudest voice's stressed vowels last: about a tenth of a second a word."""
    return np.count_nonzero(_levels(samples) > -_FOREGROUND_DB) * _FRAME / RATE


def is_noisy(samples: Samples) -> bool:
    levels = _levels(samples)
    start, end = _span(levels)
    # Sound on one side only is more likely the speaker's own softer word.
    if min(start, len(levels) - end) < _LEAST_SIDE:
        return False
    return bool(np.median(np.delete(levels, slice(start, end))) > -_NOISY_DB)


def _levels(samples: Samples) -> Samples:
    """Decibels below the loudest moment, every 10 ms, smoothed over about a vowel's length."""
    frames = np.pad(samples, (0, -len(samples) % _FRAME)).reshape(-1, _FRAME)
    power = np.convolve(frames.var(axis=1), _SMOOTHING, "same") + 1e-12
    return np.asarray(10 * np.log10(power / power.max()), np.float32)


def _span(levels: Samples) -> tuple[int, int]:
    loud = np.flatnonzero(levels > -_FOREGROUND_DB)
    return max(int(loud[0]) - _BEFORE, 0), int(loud[-1]) + _AFTER
