"""Fits what the evidence is worth, at made-up tables with onlookers who are like the players.

A space tells its own speakers apart too well, so each table is judged in one fitted without them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from host.policy.thresholds import THRESHOLDS
from host.voiceprints.matching import Calibration, shares
from host.voiceprints.space import Array, Points, VoiceSpace
from training.speech.rooms import Dice
from training.voices.discriminants import fit_space
from training.voices.examples import VoiceExample

_ONLOOKERS_NAMED = 0.1
"""The most that may be given a player's name, of the calls of any one group of onlookers."""
_COMPANIES = ("an4",), ("adult", "child")
"""Who sits together: those of one corpus, so that no microphone tells an onlooker from a player."""
_FOLDS, _TABLES, _PLAYERS, _ONLOOKERS = 4, 12, 4, 2
_MOST_RECORDINGS_LEARNT = 7
_STEPS, _RIDGE = 10, 1e-3


@dataclass(frozen=True)
class VoiceTrial:
    evidence: Array
    """A row for each player."""
    caller: int
    """A player's row, or the number after the last for an onlooker."""
    source: str


def calibrate(trials: Sequence[VoiceTrial]) -> Calibration:
    evidence = np.array([one.evidence for one in trials])
    scales = _regression(evidence, np.array([one.caller for one in trials]))
    visits = defaultdict(list)
    for trial in trials:
        if trial.caller == _PLAYERS:
            visits[trial.source].append(trial.evidence @ scales)
    return Calibration(scales, max(_fewest_onlookers(np.array(one)) for one in visits.values()))


def trials(examples: Sequence[VoiceExample]) -> Iterator[VoiceTrial]:
    dice = np.random.default_rng(0)
    speakers = sorted({(one.source, one.speaker) for one in examples})
    for fold in range(_FOLDS):
        unseen = {speaker for _, speaker in speakers[fold::_FOLDS]}
        space = fit_space([one for one in examples if one.speaker not in unseen])
        for company in _companies([one for one in examples if one.speaker in unseen]):
            for _ in range(_TABLES):
                chosen = dice.permutation(len(company))[: _PLAYERS + _ONLOOKERS]
                yield from _table(space, [company[at] for at in chosen], dice)


def _companies(examples: Sequence[VoiceExample]) -> Iterator[list[list[VoiceExample]]]:
    """People at one speed, so that nobody is an onlooker at their own table."""
    for sources in _COMPANIES:
        for speed in sorted({one.speed for one in examples}):
            people = defaultdict(list)
            for one in examples:
                if one.source in sources and one.speed == speed:
                    people[one.speaker].append(one)
            if len(people) > _PLAYERS:
                yield list(people.values())


def _table(
    space: VoiceSpace, people: Sequence[list[VoiceExample]], dice: Dice
) -> Iterator[VoiceTrial]:
    """A voice is learnt from one take of a few recordings, and the calls are from the rest."""
    voices, calls = [], []
    for seat, said in enumerate(people):
        learnt = {}
        if seat < _PLAYERS:
            takes = {said[at].recording: said[at] for at in dice.permutation(len(said))}
            learnt = dict(list(takes.items())[: dice.integers(_MOST_RECORDINGS_LEARNT) + 1])
            voices.append(_points(space, list(learnt.values())))
        calls += [(one, min(seat, _PLAYERS)) for one in said if one.recording not in learnt]
    known = Points(
        np.array([np.average(one.places, 0, one.weights) for one in voices]),
        np.array([one.weights.sum() for one in voices]),
    )
    evidence = space.evidence(_points(space, [one for one, _ in calls]), known)
    for rows, (one, caller) in zip(evidence, calls, strict=True):
        yield VoiceTrial(rows, caller, one.source)


def _points(space: VoiceSpace, examples: Sequence[VoiceExample]) -> Points:
    values = np.array([one.values for one in examples])
    return space.points(values, np.array([one.weight for one in examples]))


def _regression(evidence: Array, callers: np.ndarray) -> Array:
    """Multinomial and logistic, by Newton's method. A stranger is the choice with no evidence."""
    strangers = _PLAYERS * np.sum(callers == _PLAYERS) / np.sum(callers < _PLAYERS)
    choices = np.pad(evidence, ((0, 0), (0, 1), (0, 0)))
    scales = np.zeros(evidence.shape[-1])
    for _ in range(_STEPS):
        chances = shares(evidence @ scales, strangers)
        surprises = choices - np.einsum("nc,ncm->nm", chances, choices)[:, None]
        curvature = np.einsum("nc,ncl,ncm->lm", chances, surprises, surprises)
        slope = surprises[np.arange(len(callers)), callers].sum(axis=0)
        scales += np.linalg.solve(curvature + _RIDGE * np.eye(len(scales)), slope - _RIDGE * scales)
    return scales


def _fewest_onlookers(log_ratios: Array) -> float:
    """That the host must expect, if it is to name few enough of these calls."""
    for onlookers in np.geomspace(0.01, 10, 100):
        named = shares(log_ratios, onlookers)[:, :-1].max(axis=1) >= THRESHOLDS.voice
        if named.mean() <= _ONLOOKERS_NAMED:
            break
    return float(onlookers)
