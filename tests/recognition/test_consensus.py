from host.recognition.transcript import Hypothesis
from host.recognition.whisper.consensus import consensus


def best(larger, smaller, *as_words):
    def readings(text):
        return [Hypothesis(text, 0.01)]

    found = consensus(readings(larger), readings(smaller), list(map(readings, as_words)))
    return max(found, key=lambda one: one.probability)


def test_a_sentence_made_up_from_the_prompt_loses_to_what_the_others_heard():
    found = best("Were you bluffing", "Pass the salt", "Pass the salt please", "Pass the salt")
    assert found.text == "Pass the salt"


def test_agreement_leaves_no_doubt_and_a_word_that_differs_is_unsure():
    agreed = best("I will take H", "I will take H", "I will take H", "I will take H")
    assert (agreed.garbled, agreed.unsure_words, agreed.probability) == (False, frozenset(), 1)
    split = best("I will take H", "I will take A", "I will take eight", "I will take age")
    assert (split.text, split.unsure_words) == ("I will take H", {"h"})


def test_with_no_agreement_it_is_garbled():
    assert best("One two three", "Red and blue", "Where is it", "Not at all").garbled
