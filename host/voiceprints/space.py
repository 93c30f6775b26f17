"""The space in which voiceprints are compared, and the evidence that a call is in a known voice."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

_MOST_WEIGHT = 40.0
"""However much of a voice has been heard, it changes from hour to hour."""
_NEAREST = 20


@dataclass(frozen=True)
class Points:
    """Projected voiceprints, a row each, and their weights."""

    places: Array
    weights: Array


@dataclass(frozen=True)
class VoiceSpace:
    """In it, a second of one person's speech varies by 1 in every direction, whatever the words."""

    mean: Array
    projection: Array
    between: Array
    """How much people differ in each direction."""
    cohort: Array
    """Other people's voices, a row each."""

    def points(self, values: Array, weights: Array) -> Points:
        return Points(np.einsum("ni,io->no", values - self.mean, self.projection), weights)

    def evidence(self, calls: Points, voices: Points) -> Array:
        """For each call and each voice, a row of measures for the calibration to weigh.

        Two men are alike beside people in general, and so are two children. Their likeness counts
        only as far as it exceeds the likeness of each to their nearest in the cohort.
        """
        voices = Points(voices.places, np.minimum(voices.weights, _MOST_WEIGHT))
        anybody = Points(np.zeros((1, len(self.between))), np.zeros(1))
        measures = (
            self._log_likelihoods(calls, voices) - self._log_likelihoods(calls, anybody),
            self._cosines(calls.places, voices.places),
            self._commonness(calls)[:, None],
            self._commonness(voices),
            np.log(calls.weights)[:, None],
            np.log(voices.weights),
            np.ones(1),
        )
        return np.stack(np.broadcast_arrays(*measures), axis=-1)

    def _log_likelihoods(self, calls: Points, voices: Points) -> Array:
        """By probabilistic linear discriminant analysis, which trusts short speech less."""
        learnt = voices.weights[:, None] * self.between
        variance = 1 / calls.weights[:, None, None] + self.between / (1 + learnt)
        miss = calls.places[:, None] - voices.places * learnt / (1 + learnt)
        return np.asarray(-0.5 * (miss**2 / variance + np.log(variance)).sum(axis=-1))

    def _commonness(self, points: Points) -> Array:
        nearest = np.sort(self._cosines(points.places, self.cohort))[:, -_NEAREST:]
        return np.asarray(nearest.mean(axis=1))

    def _cosines(self, these: Array, those: Array) -> Array:
        return np.asarray(np.einsum("ad,bd->ab", self._unit(these), self._unit(those)))

    def _unit(self, places: Array) -> Array:
        even = places / np.sqrt(1 + self.between)
        return np.asarray(even / (np.linalg.norm(even, axis=1, keepdims=True) + 1e-12))
