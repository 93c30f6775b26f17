"""What is trained on is kept apart from what tests and measures it."""

import ast
import re
from pathlib import Path

from benchmarks.intents import scoring
from tests.support.sentences import listed
from training import labelled
from training.classifier.patterns import patterns
from training.classifier.tagging import unmarked
from training.policy.cases import SENTENCES

ROOT = Path(__file__).parents[2]
SHORTEST = 4
"""In words. Anything shorter, such as "go back", is the language's and no test's own."""


def nodes(folder):
    for path in (ROOT / folder).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def plain(sentences):
    """Without case, punctuation or the marks round a value."""
    worded = (re.findall(r"[\w'{}]+", sentence.lower()) for sentence in sentences)
    return {" ".join(words) for words in worded if len(words) >= SHORTEST}


def test_training_imports_nothing_from_the_tests_or_the_benchmarks():
    imported = set()
    for node in nodes("training"):
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported.add(node.module.partition(".")[0])
    assert imported & {"host", "tests", "benchmarks"} == {"host"}


def test_no_sentence_of_a_test_or_of_the_held_out_set_is_trained_on():
    """If this fails, reword the test's sentence, or delete the example and refit."""
    tuned_on = (sentence.text for sentence in labelled.read(SENTENCES))
    trained = plain([*tuned_on, *(pattern.text for pattern in patterns())])
    in_code = [node.value for node in nodes("tests") if isinstance(node, ast.Constant)]
    tested = plain(
        [
            *(text for text in in_code if isinstance(text, str)),
            *(sentence for _, _, sentences in listed() for sentence in sentences),
            *(sentence.text for sentence in labelled.read(scoring.HELD_OUT)),
        ]
    )
    assert min(len(trained), len(tested)) > 1000
    assert trained & tested == set()


def test_the_policy_is_tuned_on_sentences_that_the_classifier_has_not_seen():
    tuned_on = plain(sentence.text for sentence in labelled.read(SENTENCES))
    assert len(tuned_on) > 100
    assert tuned_on & plain(unmarked(pattern.text) for pattern in patterns()) == set()
