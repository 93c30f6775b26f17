import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from host import models
from host.english.text import ALPHABET
from host.games.noggin import examples, judging
from host.games.noggin.judging import ANSWER_WORDS
from host.games.nonchalant.judging import rule as rule_on_word
from host.packs.pack import Category
from host.referee import Referee, links
from host.referee.categories import close_reading, membership
from host.referee.categories.topics import topic_of
from host.referee.cross_encoder import installed_cross_encoder
from host.referee.encoder import installed_encoder
from host.referee.logistic import logistic_models


@pytest.fixture
def without_model(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path))
    assert installed_encoder() is None
    return Referee()


def test_without_the_model_the_lists_and_wordnet_still_rule(without_model):
    fruit = Category("a fruit")
    assert rule_on_word(without_model, "medlar", fruit, ALPHABET).verdict == "yes"
    assert rule_on_word(without_model, "lamp", fruit, ALPHABET).verdict != "yes"
    assert judging.rule(without_model, "sonnet poem", "association", "PS").verdict == "yes"
    assert all(examples.answers(without_model, action, "ST") for action in ANSWER_WORDS)


def test_a_damaged_model_is_as_a_missing_one(tmp_path, monkeypatch):
    (tmp_path / "model_quantized.onnx").write_bytes(b"not a model")
    monkeypatch.setattr(models, "locate", lambda name: tmp_path)
    assert installed_encoder() is None


def test_the_weights_match_the_evidence():
    """If this fails, run python -m training referee."""
    listed = [topic_of(Category(label)) for label in ("a fruit", "something cold")]
    found = {}
    for encoder in (installed_encoder(), None):
        found[links.model_name(encoder)] = links.evidence_for("cat", "hat", encoder)
        for topic in listed + [replace(topic, members=()) for topic in listed]:
            found[membership.model_name(topic, encoder)] = membership.evidence("ox", topic, encoder)
    read = close_reading.evidence("ox", listed[0], installed_encoder(), installed_cross_encoder())
    found |= dict.fromkeys(close_reading.MODELS.values(), read)
    small = {name: model for name, model in logistic_models().items() if "large" not in name}
    weighed = {name: model.weights.keys() for name, model in small.items()}
    assert {name: evidence.keys() for name, evidence in found.items()} == weighed


def test_verdicts_while_it_warms_on_other_threads(referee):
    with ThreadPoolExecutor() as pool:
        warming = [pool.submit(referee.warm) for _ in range(2)]
        assert judging.rule(referee, "sonnet poet", "association", "PS").verdict == "yes"
    assert [job.exception() for job in warming] == [None, None]


def test_nonsense_gets_a_verdict_that_can_be_said_and_saved(referee, said):
    words = ["a", "the", "and", "jr", "sir", "cat", "Ant", "um", "of", "{x}", "日本", ""]
    pieces = [*words, *"-',_7 éß\0\ud800"]
    chance = random.Random(2)

    def nonsense():
        return chance.choice([" ", ""]).join(chance.choices(pieces, k=chance.randint(0, 4)))

    for _ in range(150):
        answer, spoken = nonsense(), chance.random() < 0.5
        category = Category(nonsense(), surnames=chance.random() < 0.2)
        for verdict in (
            rule_on_word(referee, answer, category, ALPHABET, spoken),
            judging.rule(referee, answer, chance.choice(list(ANSWER_WORDS)), "AC", spoken),
        ):
            assert said(verdict).endswith(".")
            assert json.loads(json.dumps(verdict.reason.args)) == verdict.reason.args
        assert referee.define(answer) != ""


def test_an_overlong_answer_is_refused(referee, said):
    verdict = rule_on_word(referee, "melon " * 200_000, Category("a fruit"), ALPHABET, spoken=True)
    assert (verdict.verdict, said(verdict)) == ("no", "That is too long for an answer.")
