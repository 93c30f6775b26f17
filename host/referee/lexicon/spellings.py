"""The accepted spellings of one and the same word: grey and gray, but not pear and pair."""

from collections.abc import Iterator
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from host.english import pronunciation
from host.referee.lexicon import dictionary, forms

_MOST_READINGS = 32
_SENSES_READ = 3


def other_spellings(phrase: str) -> Iterator[str]:
    choices = ([word, *_variants(forms.plain(word))] for word in phrase.split())
    return map(" ".join, islice(product(*choices), 1, _MOST_READINGS))


def _variants(word: str) -> list[str]:
    """WordNet lists a word's other spellings as synonyms, and they sound the same."""
    stem = word[:-1] if word.endswith("s") and dictionary.meanings(word[:-1]) else word
    senses = dictionary.meanings(stem)[:_SENSES_READ]
    synonyms = (each.lower() for sense in senses for each in sense.words)
    alike = [each + word[len(stem) :] for each in synonyms if _is_variant(each, stem)]
    found = dict.fromkeys([forms.british(word), forms.american(word), *alike])
    return [each for each in found if each != word and dictionary.is_word(each)]


def _is_variant(one: str, other: str) -> bool:
    near = one.isalpha() and Levenshtein.distance(one, other) <= max(len(one), len(other)) // 2
    return near and pronunciation.distance(one, other) == 0
