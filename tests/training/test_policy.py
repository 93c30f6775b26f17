"""Fitting the policy's numbers, on evidence that is made up."""

from dataclasses import replace

import numpy as np
import pytest

from host.policy import Evidence, Reading, Situation
from host.policy.thresholds import PATH, THRESHOLDS
from host.understanding.meaning import NOT_UNDERSTOOD, TABLE_TALK, Context, Doubt, Intent
from training.policy.cases import Case
from training.policy.command import NOT_FITTED, refit
from training.policy.search import MISS, QUESTION, WRONG_ACT, WRONG_OFFER, cost, fit, search
from training.speech import hearing

TURN = Context("nonchalant", "turn")
B, D = (Intent("cover", letter, bare=True) for letter in "BD")
AT = replace(THRESHOLDS, bare_letter=0.8, for_the_host=0.35)


def heard(intent, probability, meant, source="Ada"):
    evidence = Evidence((Reading(intent.value or "host, um", (intent,), probability),))
    return Case(evidence, Situation(TURN), meant, source)


def crowd(count, *case):
    return [heard(*case, source=str(speaker)) for speaker in range(count)]


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (heard(B, 0.9, B), 0),
        (heard(B, 0.9, D), WRONG_ACT),
        (heard(B, 0.9, TABLE_TALK), WRONG_ACT),
        (heard(B, 0.6, B), QUESTION),
        (heard(B, 0.6, D), QUESTION + WRONG_OFFER + MISS),
        (heard(B, 0.6, TABLE_TALK), QUESTION + WRONG_OFFER),
        (heard(B, 0.1, B), MISS),
        (heard(B, 0.1, TABLE_TALK), 0),
        (heard(NOT_UNDERSTOOD, 0.9, B), QUESTION + MISS),
    ],
)
def test_what_a_decision_costs(case, expected):
    assert cost(case, AT) == expected


def test_what_the_game_reads_back_costs_a_question_and_is_no_wrong_act():
    case = replace(heard(B, 0.9, D), situation=Situation(TURN, checked={"cover": Doubt.TALK}))
    assert cost(case, AT) == QUESTION + WRONG_OFFER + MISS


def test_a_number_moves_no_further_than_the_gain_needs():
    found = search("bare_letter", crowd(10, B, 0.72, B), AT)
    assert (found.best, found.gain, found.cases, found.moves) == (0.7, 10 * QUESTION, 10, True)


@pytest.mark.parametrize("cases", [crowd(4, B, 0.72, B), [heard(B, 0.72, B)] * 100])
def test_a_gain_from_few_speakers_moves_nothing_however_much_they_say(cases):
    found = search("bare_letter", cases, AT)
    assert (found.best, found.moves) == (0.7, False)


def test_a_number_that_nothing_bears_on_stays():
    found = search("command", crowd(10, B, 0.72, B), AT)
    assert (found.best, found.cases, found.moves) == (AT.command, 0, False)


def test_the_search_goes_round_again_from_what_it_has_moved():
    findings = fit(["bare_letter"], crowd(10, B, 0.82, D), AT)
    assert [(one.present, one.moves) for one in findings] == [(0.8, True), (0.85, False)]


def test_the_table_is_rewritten_with_its_comments(tmp_path):
    present = THRESHOLDS.bare_letter
    refit(crowd(10, B, present - 0.04, B), tmp_path / "out.toml")
    lower = f"bare_letter = {round(present - 0.05, 2)} "
    expected = PATH.read_text(encoding="utf-8").replace(f"bare_letter = {present} ", lower)
    assert lower in expected
    assert (tmp_path / "out.toml").read_text(encoding="utf-8") == expected


def test_the_manual_names_the_numbers_that_are_not_fitted():
    manual = (PATH.parents[2] / "docs" / "policy.md").read_text(encoding="utf-8")
    assert [name for name in NOT_FITTED if f"`{name}`" not in manual] == []


def test_a_sound_is_heard_once_until_it_or_the_moment_or_the_host_changes(monkeypatch, tmp_path):
    listened = []

    class Counting:
        def __init__(self, engine):
            self.engine = engine

        def hear(self, recording, context):
            listened.append(recording)
            return heard(B, 1 / len(listened), B).evidence

    def hear(recording, context):
        return hearing.CachedRecognizer(tmp_path / "cache" / "heard").hear(recording, context)

    (source := tmp_path / "host" / "__init__.py").parent.mkdir()
    source.write_text("before")
    monkeypatch.setattr(hearing, "Recognizer", Counting)
    monkeypatch.setattr(hearing.host, "__file__", str(source))
    sound = np.ones(10, np.float32)
    assert hear(sound, TURN) == hear(sound, TURN)
    assert len(listened) == 1
    hear(-sound, TURN)
    hear(sound, replace(TURN, strict=True))
    source.write_text("after")
    hear(sound, TURN)
    assert len(listened) == 4
