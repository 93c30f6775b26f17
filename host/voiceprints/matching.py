"""Compares a voiceprint with the known ones, by probabilistic linear discriminant analysis.

Each part of a voiceprint is projected to where one person's utterances vary by 1 in every
direction, whatever the words and the room, and people differ by `between`.
`python -m training voices` fits the projections.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host.voiceprints.voiceprint import SIZES, Voiceprint

WEIGHTS = Path(__file__).with_name("projections.npz")

_Vector = NDArray[np.float64]
_TEMPER = 0.15
"""The parts say much the same, and their directions are not truly independent."""
_BYSTANDER = 0.05
"""How often somebody who is not playing speaks, beside any one player."""
_MOST_WEIGHT = 40.0
"""However much of a voice has been heard, it changes from hour to hour."""


def chances(
    spoken: Voiceprint, known: Mapping[str, Voiceprint], unknown: int = 0
) -> dict[str, float]:
    """`unknown` is the number of people at the table whose voices have not been learnt."""
    strangers = max(unknown + _BYSTANDER, 2.0 - len(known))
    anybody = _log_likelihood(spoken, np.zeros(1), 0.0)
    evidence = [_log_likelihood(spoken, _projected(one), one.weight) for one in known.values()]
    scores = np.append(_TEMPER * (np.array(evidence) - anybody), np.log(strangers))
    shares = np.exp(scores - np.logaddexp.reduce(scores))
    return dict(zip(known, shares.tolist(), strict=False))


def _log_likelihood(spoken: Voiceprint, voice: _Vector, weight: float) -> float:
    between = _weights()["between"]
    learnt = min(weight, _MOST_WEIGHT) * between
    variance = 1 / spoken.weight + between / (1 + learnt)
    miss = _projected(spoken) - voice * learnt / (1 + learnt)
    return float(-0.5 * (miss**2 / variance + np.log(variance)).sum())


@lru_cache(maxsize=32)
def _projected(voiceprint: Voiceprint) -> _Vector:
    weights = _weights()
    parts = split(np.array(voiceprint.values) - weights["mean"])
    return np.concatenate([np.einsum("i,io->o", parts[name], weights[name]) for name in SIZES])


def split(values: _Vector) -> dict[str, _Vector]:
    """Into the parts of a voiceprint, along the last axis."""
    cuts = np.cumsum(list(SIZES.values()))[:-1]
    return dict(zip(SIZES, np.split(values, cuts, axis=-1), strict=True))


@cache
def _weights() -> dict[str, _Vector]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float64) for name in stored}
