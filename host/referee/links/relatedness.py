"""The evidence that two words are linked."""

import math
from functools import lru_cache
from itertools import islice

from host.english import wordnet
from host.referee.categories.topics import topic_index
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, forms, word_lists
from host.referee.logistic import Evidence

_SENSES_READ = 5
_MOST_POINTERS = 25
_MOST_ASSOCIATES = 12


def model_name(encoder: SentenceEncoder | None) -> str:
    return "link" if encoder else "link, no model"


def is_listed(first: str, second: str) -> bool:
    return forms.key(second) in word_lists.associates().get(forms.key(first), ())


def evidence(first: str, second: str, encoder: SentenceEncoder | None) -> Evidence:
    """For two plain words. Their order makes no difference."""
    found = _from_wordnet(first, second) | _from_lists(first, second)
    return found | _from_model(first, second, encoder) if encoder else found


def _from_wordnet(first: str, second: str) -> Evidence:
    one, other = forms.key(first), forms.key(second)
    ones, others = _neighbours(first), _neighbours(second)
    compounds = (f"{first} {second}", f"{second} {first}")
    shared = (ones & others) - {one, other}
    return {
        "wordnet neighbour": one in others or other in ones,
        "kind": _one_is_a_kind(first, second),
        "compound": any(forms.lemmas(compound, "n") for compound in compounds),
        "shared neighbours": math.log1p(
            sum((1 - dictionary.commonness(w)) ** 3 * 5 for w in shared)
        ),
        "concrete": dictionary.is_thing(first) + dictionary.is_thing(second),
        "neighbours": math.log1p(len(ones) * len(others)) / 10,
    }


@lru_cache(maxsize=256)
def _neighbours(term: str) -> frozenset[str]:
    """The words that define a term, mean the same, or are one WordNet pointer from it."""
    words: set[str] = set()
    for sense in dictionary.meanings(term)[:_SENSES_READ]:
        near = [wordnet.sense(key) for _, key in sense.pointers[:_MOST_POINTERS]]
        names = (name for one in (sense, *near) for name in one.words[:3])
        words.update(dictionary.defining_words(sense), *(name.lower().split() for name in names))
    return frozenset(words)


def _one_is_a_kind(first: str, second: str) -> bool:
    return _is_kind_of(first, second) or _is_kind_of(second, first)


def _is_kind_of(term: str, kind: str) -> bool:
    kinds = [sense.key for sense in dictionary.nouns(kind)[:2]]
    return any(
        wordnet.ancestors(sense).get(key, math.inf) < 7
        for sense in dictionary.nouns(term)[:2]
        for key in kinds
    )


def _from_lists(first: str, second: str) -> Evidence:
    one, other = forms.key(first), forms.key(second)
    associates, listings = word_lists.associates(), topic_index().by_member
    ones, others = (associates.get(key, {}).keys() - {one, other} for key in (one, other))
    together = [topic for topic in listings.get(one, ()) if other in topic.keys]
    return {
        "shared associates": math.sqrt(len(ones & others)),
        "associates": math.log1p(len(ones) * len(others)) / 5,
        "associate in wordnet": math.sqrt(
            len(ones & _neighbours(second)) + len(others & _neighbours(first))
        ),
        "shared list": max((5 / math.sqrt(len(topic.keys)) for topic in together), default=0.0),
        "in its list": _names_its_list(first, other) or _names_its_list(second, one),
    }


def _names_its_list(word: str, member: str) -> bool:
    found = (
        topic_index().find(word),
        topic_index().find(f"{word} thing"),
        topic_index().find(f"{word} part"),
    )
    return any(topic and member in topic.keys for topic in found)


def _from_model(first: str, second: str, encoder: SentenceEncoder) -> Evidence:
    word, other_word = encoder.vector(first), encoder.vector(second)
    meanings, other_meanings = encoder.definitions(first), encoder.definitions(second)
    circle, other_circle = encoder.vector(_circle(first)), encoder.vector(_circle(second))
    return {
        "word to word": float(word @ other_word),
        "word to definition": float((meanings @ other_word).max() + (other_meanings @ word).max()),
        "nearest definitions": float((meanings @ other_meanings.T).max()),
        "word to circle": float(circle @ other_word + other_circle @ word),
        "circle to circle": float(circle @ other_circle),
    }


@lru_cache(maxsize=4096)
def _circle(term: str) -> str:
    """A word among its associates and synonyms, which brings out more than one of its senses."""
    senses = dictionary.meanings(term)[:_SENSES_READ]
    synonyms = [word for sense in senses for word in sense.words[:2]]
    near = [wordnet.sense(key).words[0] for sense in senses for _, key in sense.pointers[:2]]
    listed = word_lists.associates().get(forms.key(term), {}).values()
    return " ".join(dict.fromkeys([term, *islice(listed, _MOST_ASSOCIATES), *synonyms, *near]))


def warm(term: str, encoder: SentenceEncoder | None) -> None:
    """Do now all that `evidence` needs of one word."""
    evidence(term, term, encoder)


def may_be_unlinked(first: str, second: str) -> bool:
    """Not if one is a kind of the other, nor if the host hardly knows one of them."""
    return _is_familiar(first) and _is_familiar(second) and not _one_is_a_kind(first, second)


def _is_familiar(term: str) -> bool:
    """Whether the host knows what a word means, and not only how it is spelled."""
    return bool(dictionary.meanings(term)) or forms.key(term) in word_lists.associates()
