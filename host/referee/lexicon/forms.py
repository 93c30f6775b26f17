"""The forms under which a word or phrase is looked up."""

from functools import lru_cache

from host.english import wordnet
from host.english.inflections import american, british, singular, stems
from host.english.numbers import spelled_out
from host.english.text import fold
from host.referee.lexicon import tokens

__all__ = ["american", "british", "key", "lemmas", "plain", "singular", "singular_words"]


def plain(text: str) -> str:
    """Lower case, no accents, one space between words."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return " ".join(tokens.words_of(fold(text)))


@lru_cache(maxsize=4096)
def lemmas(term: str, part_of_speech: str) -> tuple[str, ...]:
    """WordNet's dictionary forms for a plain word or phrase, itself first if it is one."""
    found = (
        form
        for spelling in _spellings(term)
        for form in (spelling, *stems(spelling, part_of_speech))
        if wordnet.has(form, part_of_speech)
    )
    return tuple(dict.fromkeys(found))


def _spellings(term: str) -> list[str]:
    words = term.replace("-", " ").split()
    joined = [joint.join(words) for joint in " -"] + ["".join(words).replace("'", "")]
    return list(dict.fromkeys([term, *joined, " ".join(map(american, words))]))


def singular_words(text: str) -> list[str]:
    return [singular(word) for word in plain(text).replace("-", " ").replace("'", "").split()]


@lru_cache(maxsize=16384)
def key(text: str) -> str:
    """The same for "Ice-creams", "ice cream" and "the icecream"."""
    words = singular_words(spelled_out(text))
    return "".join(words[1:] if len(words) > 1 and words[0] in tokens.ARTICLES else words)
