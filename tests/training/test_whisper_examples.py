"""What Whisper's adapters are fitted on. Fitting them needs PyTorch, and is not tried here."""

from random import Random

import numpy as np
import pytest

from host.audio.sound import RATE
from host.recognition.whisper.prompts import moment_prompt
from training.whisper.examples import Examples
from training.whisper.script import KINDS, ScriptLine, lines
from training.whisper.takes import Take

TONE = np.sin(np.arange(2 * RATE) / 5).astype(np.float32)


@pytest.fixture(scope="module")
def examples():
    dice, words = Random(0), (("B", 0, 8000), ("seven", 8000, 16000), ("apples", 16000, 24000))
    script = [line for kind in KINDS for line in lines(kind, 40, dice)]
    takes = [Take(line, TONE[: RATE // 2], "espeak") for line in script]
    sentences = ("spelling", "passage", "chatter")
    return Examples(takes + [Take(ScriptLine(k, ""), TONE, "person", words) for k in sentences])


@pytest.mark.parametrize(
    ("written", "spoken"),
    [("A", "eigh"), ("Cover A now", "Cover eigh now"), ("A fig", "A fig"), ("C-A-T", "C, eigh, T")],
)
def test_a_voice_is_given_the_letters_name_and_not_the_article(written, spoken):
    assert ScriptLine("request", written).as_spoken(Random(0))[:-1] == spoken


def test_the_script_has_no_marks_placeholders_or_closing_stops():
    texts = [line.text for kind in KINDS for line in lines(kind, 60, Random(1))]
    assert [text for text in texts if set(text) & set("[]<>{}!") or text.endswith(".")] == []


def test_a_seed_gives_the_same_examples_so_that_a_fit_can_resume(examples):
    first, _, again = (examples.some(12, seed) for seed in (1, 2, 1))
    for one, other in zip(first, again, strict=True):
        assert (one.text, moment_prompt(one.context)) == (other.text, moment_prompt(other.context))
        assert np.array_equal(one.samples, other.samples)


def test_each_judgement_is_taught_both_ways_and_a_letter_in_a_turn_is_for_the_host(examples):
    some = examples.some(250, 0)
    for taught in zip(*(one.judgements for one in some), strict=True):
        assert {True, False} <= set(taught)
    in_a_turn = (one for one in some if one.context.phase == "turn" and not one.context.strict)
    letters = [one for one in in_a_turn if len(one.text) == 1 and one.judgements[1]]
    assert len(letters) > 20
    assert all(one.judgements[0] for one in letters)
