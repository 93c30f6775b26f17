"""The chance that a call is in each known voice. What is left is the chance of none of them.

`python -m training voices` fits every number.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from host.voiceprints.space import Array, Points, VoiceSpace
from host.voiceprints.voiceprint import Voiceprint

WEIGHTS = Path(__file__).with_name("projections.npz")


@dataclass(frozen=True)
class Calibration:
    scales: Array
    """They turn evidence into the log of how much likelier a call is from a voice than another."""
    onlookers: float
    """How often somebody who is not playing is taken to speak, beside any one player."""


def chances(
    spoken: Voiceprint, known: Mapping[str, Voiceprint], unknown: int = 0
) -> dict[str, float]:
    """`unknown` is the number of people at the table whose voices have not been learnt."""
    space, calibration = _fitted()
    evidence = space.evidence(_points(space, [spoken]), _points(space, known.values()))
    strangers = max(unknown + calibration.onlookers, 2.0 - len(known))
    [found] = shares(evidence @ calibration.scales, strangers)
    return dict(zip(known, found[:-1].tolist(), strict=True))


def shares(log_ratios: Array, strangers: float) -> Array:
    """For each call, the chance of each voice, and then of a stranger's."""
    scores = np.column_stack([log_ratios, np.full(len(log_ratios), np.log(strangers))])
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)))


def _points(space: VoiceSpace, voiceprints: Collection[Voiceprint]) -> Points:
    values = np.array([one.values for one in voiceprints])
    return space.points(values, np.array([one.weight for one in voiceprints]))


@cache
def _fitted() -> tuple[VoiceSpace, Calibration]:
    with np.load(WEIGHTS) as stored:
        arrays = {name: stored[name].astype(np.float64) for name in stored}
    calibration = Calibration(arrays.pop("scales"), float(arrays.pop("onlookers")))
    return VoiceSpace(**arrays), calibration
