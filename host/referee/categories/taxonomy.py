"""What WordNet says of an answer and a category."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from host.english import labels, lexicon, wordnet
from host.english.wordnet import Sense

_SENSES_READ = 6
_PART_OF = re.compile(r"^parts? of (?:an? |the )?(.+)|(.+) parts?$")
_FEWEST_ANCESTORS = 5
"""Nearer the root than this, as "object" and "artifact" are, a shared kind says nothing."""


def readings(term: str) -> list[tuple[Sense, float]]:
    """A term's noun senses, each with a weight that falls as it gets rarer.

    An adjective stands for its noun, since players give "angry" as an emotion.
    """
    found: dict[Sense, float] = {}
    for rank, sense in enumerate(lexicon.meanings(term)[:_SENSES_READ]):
        nouns = [sense] if sense.part_of_speech == "n" else sense.related("+", "=")
        for noun in nouns:
            if noun.part_of_speech == "n":
                found.setdefault(noun, (1.0 if noun is sense else 0.7) / math.sqrt(1 + rank))
    return list(found.items())


def is_kind_of(term: str, label: str) -> float:
    """From 0 to 1: how surely WordNet files `term` under `label`, or among its parts."""
    kinds, parts = _label_senses(label)
    return max(
        (
            weight * (kinds.get(key, 0.0) if steps else parts.get(key, 0.0))
            for sense, weight in readings(term)
            for key, steps in wordnet.ancestors(sense).items()
        ),
        default=0.0,
    )


@lru_cache(maxsize=1024)
def _label_senses(label: str) -> tuple[dict[str, float], dict[str, float]]:
    kinds = {
        sense.key: 1 / (1 + rank) ** 0.25 for rank, sense in enumerate(lexicon.nouns(label)[:4])
    }
    return kinds, {part.key: 1.0 for part in _parts(label)}


def _parts(label: str) -> Iterator[Sense]:
    match = _PART_OF.match(label)
    for whole in lexicon.nouns(match[1] or match[2])[:2] if match else ():
        for level in islice(wordnet.levels(whole, wordnet.BROADER), 3):
            for kind in level:
                for parts in islice(wordnet.levels(kind, wordnet.PARTS), 1, 3):
                    yield from parts


def examples(label: str, most: int) -> list[str]:
    """Words that WordNet files under `label`, the nearest first."""
    first = lexicon.nouns(label)[:1]
    levels = (level for top in first for level in wordnet.levels(top, wordnet.NARROWER))
    senses = (sense for level in islice(levels, 1, None) for sense in level)
    found = islice((*_parts(label), *islice(senses, most)), most)
    return list(dict.fromkeys(sense.words[0] for sense in found if _comes_to_mind(sense)))


def _comes_to_mind(sense: Sense) -> bool:
    """The first sense does, and so does the lobster itself, though WordNet puts the dish first."""
    senses = lexicon.nouns(sense.words[0].lower())
    return sense in senses[:1] or any(first.topic == "food" for first in senses[:1])


def family(members: tuple[str, ...]) -> Counter[str]:
    """How many of the members fall under each near kind, and in each broad class."""
    counts: Counter[str] = Counter()
    for member in members:
        lemma = next(iter(lexicon.lemmas(lexicon.plain(member), "n")), "")
        senses = wordnet.senses(lemma, "n")[:2]
        counts.update({key for sense in senses for key in _near_kinds(sense)})
        counts.update(sense.topic for sense in senses[:1])
    return counts


def resemblance(term: str, counts: Counter[str], size: int) -> tuple[float, float]:
    """The largest share of a family in a near kind with `term`, and in its broad class."""
    senses = readings(term)
    near = (
        weight * math.sqrt(counts[key] / size) / (1 + steps / 2)
        for sense, weight in senses
        for key, steps in wordnet.ancestors(sense).items()
        if counts[key] > (steps > 1)
        and len(wordnet.ancestors(wordnet.sense(key))) >= _FEWEST_ANCESTORS
    )
    broad = (weight * counts[sense.topic] / size for sense, weight in senses)
    return max(near, default=0.0), max(broad, default=0.0)


def _near_kinds(sense: Sense) -> Iterator[str]:
    for level in islice(wordnet.levels(sense, wordnet.BROADER), 3):
        yield from (kind.key for kind in level)


def mentions(term: str, label: str) -> float:
    """The share of the label's words that the term's definitions use."""
    wanted = labels.content_words(label)
    used = {word for sense in lexicon.meanings(term)[:4] for word in lexicon.defining_words(sense)}
    used.update(lexicon.singular_words(term))
    return sum(word in used for word in wanted) / len(wanted) if wanted else 0.0
