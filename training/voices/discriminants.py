"""Finds the directions in which people differ most, beside their own variation."""

from collections.abc import Sequence

import numpy as np

from host.voiceprints.space import Array, VoiceSpace
from host.voiceprints.voiceprint import SIZES
from training.voices.examples import VoiceExample

_DIRECTIONS = 256
_SHRINKAGE = {"spectrum": 0.03}
_USUAL_SHRINKAGE = 1.0
"""Added to the variance of one person's calls, as a share of its mean: the speakers are few."""


def fit_space(examples: Sequence[VoiceExample]) -> VoiceSpace:
    values = np.array([one.values for one in examples])
    weights = np.array([one.weight for one in examples])
    people, labels = np.unique([one.person for one in examples], return_inverse=True)
    centres = np.array(
        [np.average(values[labels == n], 0, weights[labels == n]) for n in range(len(people))]
    )
    misses = (values - centres[labels]) * np.sqrt(weights)[:, None]
    sizes, axes = np.linalg.eigh(_shrunk(misses.T @ misses / len(misses)))
    whitening = axes / np.sqrt(sizes)
    between, turn = np.linalg.eigh(np.cov((centres @ whitening).T))
    best = np.argsort(-between)[:_DIRECTIONS]
    mean, projection = centres.mean(axis=0), (whitening @ turn)[:, best]
    return VoiceSpace(mean, projection, between[best].clip(1e-6), (centres - mean) @ projection)


def _shrunk(within: Array) -> Array:
    parts = np.split(np.diag(within), np.cumsum(list(SIZES.values()))[:-1])
    added = [
        np.full(len(part), part.mean() * _SHRINKAGE.get(name, _USUAL_SHRINKAGE))
        for name, part in zip(SIZES, parts, strict=True)
    ]
    return np.asarray(within + np.diag(np.concatenate(added)))
