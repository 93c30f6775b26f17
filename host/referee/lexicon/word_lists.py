"""General knowledge that no dictionary holds: the model-labelled lists in `data/`."""

from collections import defaultdict
from collections.abc import Mapping

from host.referee.data_files import entries, once
from host.referee.lexicon import forms


@once
def associations() -> tuple[tuple[str, str], ...]:
    """Pairs of plainly linked words, the strongest for each cue first."""
    return _by_rank("associations.txt")


@once
def descriptions() -> tuple[tuple[str, str], ...]:
    """Adjectives, each with a noun that it suits."""
    return _by_rank("descriptions.txt")


@once
def associates() -> Mapping[str, Mapping[str, str]]:
    """For each word's key, the words listed with it in either direction, by their own keys."""
    linked: dict[str, dict[str, str]] = defaultdict(dict)
    for first, second in associations() + descriptions():
        one, other = forms.key(first), forms.key(second)
        linked[one][other], linked[other][one] = second, first
    return dict(linked)


@once
def vocabulary() -> frozenset[str]:
    """Every common word in the lists. Some are too new for the dictionaries: "emoji"."""
    words = (word for _, words in entries("*/*.list") for word in words)
    paired = (word for pair in associations() + descriptions() for word in pair)
    listed = (word.removesuffix(".") for word in (*words, *paired))
    return frozenset(word for word in listed if word.isalpha() and word.islower())


def _by_rank(file: str) -> tuple[tuple[str, str], ...]:
    ranked = [
        (rank, (cue, word)) for cue, words in entries(file) for rank, word in enumerate(words)
    ]
    return tuple(pair for _, pair in sorted(ranked, key=lambda row: row[0]))
