"""A small classifier on Whisper's encoder, for the short words that its decoder hears worst.

It knows the letters, the cue words, the digits and the commonest commands, and has learnt to
follow the loudest voice. `python -m training spotter` makes its weights.
"""

from pathlib import Path

import numpy as np

from host.recognition.whisper.network import Floats

WEIGHTS = Path(__file__).with_name("spotter.npz")
OTHER_WORD, TALK, TWO_AT_ONCE, NOISE = "(another word)", "(talk)", "(two at once)", "(noise)"
NO_LABEL = OTHER_WORD, TALK, TWO_AT_ONCE, NOISE
REACH = 3
"""Each frame is mixed with those this far before and after it."""


class Spotter:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as stored:
            self.labels: list[str] = stored["labels"].tolist()
            self._weights = {n: stored[n].astype(np.float32) for n in stored if n != "labels"}

    def chances(self, states: Floats, loudness: Floats) -> dict[str, float]:
        """The probability of each label."""
        standard = ((states - self._weights["mean"]) / self._weights["spread"]).clip(-6, 6)
        frames = self._layer("sound", standard) + self._layer("level", loudness[:, None] + 1)
        frames = np.maximum(frames, 0)
        padded = np.pad(frames, ((REACH, REACH), (0, 0)))
        around = np.hstack([padded[: -2 * REACH], frames, padded[2 * REACH :]])
        frames += np.maximum(self._layer("around", around), 0)
        pooled = np.einsum("th,tw->hw", _softmax(self._layer("attention", frames)), frames)
        chances = _softmax(self._layer("label", pooled.reshape(1, -1))[0])
        return dict(zip(self.labels, chances.tolist(), strict=True))

    def _layer(self, name: str, rows: Floats) -> Floats:
        # Not `@`: BLAS would wake threads that spin on, in the way of the network's own.
        product = np.einsum("ti,oi->to", rows, self._weights[f"{name}.weight"])
        return np.asarray(product + self._weights[f"{name}.bias"])


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=0))
    return np.asarray(powers / powers.sum(axis=0))
