import math

import pytest

from host.recognition.whisper.sentence_scores import (
    of_likely_length,
    sentence_hypotheses,
    sentence_share,
)
from host.recognition.whisper.sentence_search import Transcription, is_copying
from host.recognition.whisper.spotter import NO_LABEL


def written(text, **chances):
    pieces = tuple((f" {word}", math.log(chances.get(word, 0.9))) for word in text.split())
    return Transcription(text, pieces)


@pytest.mark.parametrize(
    ("seconds", "texts", "kept"),
    [
        (3.6, ["my word is rab", "my word is rabbit no whale"], 1),
        (1.6, ["my word is rabbit", "my word is rabbit no whale"], 0),
        (3.6, ["my word is pear", "my word is pears"], 0),
        (1.5, ["it spells net " * 4, "it spells net"], 1),
    ],
)
def test_a_sentence_must_be_about_as_long_as_the_sound(seconds, texts, kept):
    assert of_likely_length([written(text) for text in texts], seconds)[0].text == texts[kept]


@pytest.mark.parametrize(("rival", "unsure"), [("pair", set()), ("bear", {"pear"})])
def test_a_word_is_unsure_only_if_its_rival_sounds_different(rival, unsure):
    sentences = [written("it is pear", pear=0.4), written(f"it is {rival}", **{rival: 0.35})]
    assert sentence_hypotheses(sentences, 1)[0].unsure_words == unsure


def test_a_letter_that_the_spotter_is_sure_of_outweighs_a_short_sentence_behind_it():
    talk, letter = [written("and then he left")], dict.fromkeys(NO_LABEL, 0.0)
    assert sentence_share(talk, letter, seconds=1.5) == 0
    assert sentence_share(talk, letter, seconds=4) == 1


@pytest.mark.parametrize(
    ("tokens", "copying"),
    [([1, 2, 3] * 2, False), ([1, 2, 3] * 4, True), (range(20, 25), False), (range(20, 28), True)],
)
def test_a_loop_or_a_run_of_the_prompt_is_no_sentence(tokens, copying):
    assert is_copying(tuple(tokens), prompt=range(20, 40)) == copying


def test_a_real_word_beats_a_likelier_sounding_non_word():
    sentences = [written("Ben I'm Breller"), written("Ben umbrella", umbrella=0.7)]
    made_up, real = sentence_hypotheses(sentences, 1)
    assert real.probability > made_up.probability
