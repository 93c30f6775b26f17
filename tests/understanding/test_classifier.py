"""The second stage: its weights, its examples, and play without it."""

import numpy as np
import pytest

from host import models, understanding
from host.understanding import Context
from host.understanding.classifier.encoding import intent_of
from host.understanding.classifier.network import WEIGHTS
from host.understanding.grammar import shipped
from tests.support.evidence import meaning, understood
from training.classifier import patterns as examples

TURN = Context("nonchalant", "turn", ("Ada", "Ben"))
NO_TEMPLATE = "after much thought the letter that has to go is {}"


def test_the_weights_know_every_intent_and_phase_of_the_examples():
    with np.load(WEIGHTS) as stored:
        labels, phases = set(stored["labels"]), set(stored["phases"])
    patterns = list(examples.patterns())
    assert {part.label for pattern in patterns for part in pattern.parts} <= labels
    assert {phase for pattern in patterns for phase in pattern.phases} <= phases


def test_every_example_is_of_an_intent_that_the_grammar_has():
    known = {group.intent for group in shipped().groups}
    parts = (part for pattern in examples.patterns() for part in pattern.parts)
    assert {intent_of(part.label).name for part in parts} <= known | {"unknown"}


@pytest.mark.parametrize("letter", "BKQZ")
def test_the_value_is_read_from_the_players_own_words(letter):
    sentence = NO_TEMPLATE.format(letter)
    assert understanding.match(sentence, TURN).name == "none"
    intent = meaning(sentence, TURN)
    assert (intent.name, intent.value) == ("cover", letter)


def test_an_answer_is_not_steered_toward_one_that_fits():
    race = Context("noggin", "race", ("Ada", "Ben"), racing=True, fits=lambda call: call == "boat")
    assert meaning("Ada, boat, no, sorry, I mean ship", race).value == "ship"


def test_a_strict_table_is_only_asked():
    strict = Context("nonchalant", "turn", ("Ada", "Ben"), strict=True)
    assert understood(NO_TEMPLATE.format("J"), strict).action == "ask"


@pytest.mark.parametrize(("damaged", "letter"), [(False, "F"), (True, "G")])
def test_without_its_model_the_templates_still_work(monkeypatch, tmp_path, damaged, letter):
    (tmp_path / "model_quantized.onnx").write_text("not a model")
    monkeypatch.setattr(models, "locate", lambda name: tmp_path if damaged else None)
    assert meaning(NO_TEMPLATE.format(letter), TURN).name == "none"
    assert meaning(f"I'll take the {letter}", TURN).value == letter
