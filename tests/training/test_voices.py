"""The fit of voices, on made-up people who come in two kinds, alike within each."""

import numpy as np
import pytest

from host.policy import Attribution
from host.voiceprints import Voiceprint, matching
from host.voiceprints.space import VoiceSpace
from host.voiceprints.voiceprint import SIZES, merged
from training.voices import projections
from training.voices.examples import VoiceExample

pytestmark = pytest.mark.slow

SIZE = sum(SIZES.values())
KIND, OWN = 3, slice(10, 40)


def calls_of_somebody(dice, kind, count):
    values = dice.normal(size=(count, SIZE))
    values[:, KIND] += 12 * kind
    values[:, OWN] += 1.2 * dice.normal(size=30)
    return values


@pytest.fixture(scope="module")
def fitted():
    dice = np.random.default_rng(0)
    examples = [
        VoiceExample("an4", f"{speaker:03}", 1, str(take), values, dice.uniform(0.9, 1.1))
        for speaker in range(160)
        for take, values in enumerate(calls_of_somebody(dice, speaker // 80, 12))
    ]
    return projections.fit(examples)


def test_the_direction_in_which_people_differ_most_comes_first(fitted):
    assert np.abs(fitted["projection"][:, 0]).argmax() == KIND
    with np.load(matching.WEIGHTS) as shipped:
        assert {n: shipped[n].shape[-1:] for n in shipped} == {
            n: array.shape[-1:] for n, array in fitted.items()
        }


def test_new_players_are_named_and_onlookers_of_their_kind_are_not(fitted, monkeypatch):
    space = VoiceSpace(*(fitted[n] for n in ("mean", "projection", "between", "cohort")))
    calibration = matching.Calibration(fitted["scales"], float(fitted["onlookers"]))
    monkeypatch.setattr(matching, "_fitted", lambda: (space, calibration))
    dice = np.random.default_rng(1)
    people = [
        [Voiceprint(tuple(values), 1) for values in calls_of_somebody(dice, n % 2, 10)]
        for n in range(24)
    ]
    known = {str(n): merged(calls[:5]) for n, calls in enumerate(people[:4])}
    named = [
        [Attribution(matching.chances(call, known)).name for call in calls[5:]] for calls in people
    ]
    assert np.mean([name == str(n) for n in range(4) for name in named[n]]) >= 0.8
    assert np.mean([name is not None for names in named[4:] for name in names]) <= 0.1
