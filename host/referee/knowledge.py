"""General knowledge that no dictionary holds: the model-labelled lists in `data/`."""

from collections import defaultdict
from collections.abc import Mapping

from host.referee import forms
from host.referee.loading import entries, once


@once
def associations() -> tuple[tuple[str, str], ...]:
    """Pairs of plainly linked words, the strongest for each cue first."""
    return _by_rank("associations.txt")


@once
def descriptions() -> tuple[tuple[str, str], ...]:
    """Adjectives, each with a noun that it suits."""
    return _by_rank("descriptions.txt")


@once
def associates() -> Mapping[str, frozenset[str]]:
    """For each word's key, the keys of the words listed with it in either direction."""
    linked = defaultdict(set)
    for pair in associations() + descriptions():
        first, second = map(forms.key, pair)
        linked[first].add(second)
        linked[second].add(first)
    return {key: frozenset(others) for key, others in linked.items()}


@once
def vocabulary() -> frozenset[str]:
    """Every common word in the lists. Some are too new for the dictionaries: "emoji"."""
    words = (word for _, words in entries("*/*.list") for word in words)
    paired = (word for pair in associations() + descriptions() for word in pair)
    return frozenset(word for word in (*words, *paired) if word.isalpha() and word.islower())


def _by_rank(file: str) -> tuple[tuple[str, str], ...]:
    ranked = [
        (rank, (cue, word)) for cue, words in entries(file) for rank, word in enumerate(words)
    ]
    return tuple(pair for _, pair in sorted(ranked, key=lambda row: row[0]))
