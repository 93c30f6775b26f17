"""The sentences of `benchmarks.evening` are unseen in training."""

import re
from collections import defaultdict

from benchmarks.evening.players import SENTENCES
from training import labelled
from training.classifier.patterns import patterns
from training.classifier.tagging import unmarked
from training.policy import cases

SHORTEST, SLOT = 4, "_"


def words(sentence):
    return tuple(re.findall(r"[\w']+", re.sub(r"\{.*?\}", SLOT, sentence.lower())))


def test_no_sentence_of_the_evenings_players_is_trained_on():
    """A slot of theirs matches any one word or slot. If this fails, reword their sentence."""
    examples = {unmarked(pattern.text) for pattern in patterns()}
    tuned_on = {sentence.text for sentence in labelled.read(cases.SENTENCES)}
    kinds = (ways for kind, ways in SENTENCES.items() if kind != "things")
    said = {words(one) for ways in kinds for sentences in ways.values() for one in sentences}
    long = {one for one in said if len(one) >= SHORTEST}
    shapes = defaultdict(set)
    for one in long:
        shapes[len(one)].add(tuple(word == SLOT for word in one))
    trained = {
        tuple(SLOT if is_slot else word for word, is_slot in zip(example, shape, strict=True))
        for example in map(words, examples | tuned_on)
        for shape in shapes[len(example)]
    }
    assert min(len(long), len(trained)) > 50
    assert sorted(map(" ".join, long & trained)) == []
