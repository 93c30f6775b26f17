"""Each fit that needs only numpy finds what was planted, in the shape that the host loads."""

from random import Random

import pytest

from training.classifier.fillers import PLAYERS, filled
from training.classifier.tagging import marked, tagged
from training.referee import weights


def test_the_referee_weighs_the_evidence_that_tells_and_keeps_to_the_errors_allowed():
    dice = Random(0)
    examples = [
        weights.Example(
            "", {"telling": dice.gauss(2 * truth, 1), "idle": dice.gauss(0, 1)}, truth, True
        )
        for truth in [True, False] * 200
    ]
    model = weights.fit(examples, wrong_yes=0.02, wrong_no=0.05)
    assert model.weights["telling"] > 5 * abs(model.weights["idle"])
    rulings = [(one.truth, model.rule(one.evidence)) for one in examples]
    errors = rulings.count((False, "yes")), rulings.count((True, "no"))
    assert errors == pytest.approx((4, 10), abs=1)  # The weights are rounded.


def test_an_examples_value_and_speaker_are_tagged_where_they_were_marked():
    [text] = filled(["{speaker} here, I said [passion fruit], Tom."], Random(0))
    sentence = marked(tagged(text))
    ways = [f"<{name.lower()}> here, i said [passion fruit], tom" for name in PLAYERS]
    assert sentence in ways
