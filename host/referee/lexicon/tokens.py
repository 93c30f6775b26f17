"""Finds the answer in what a player said: "my word is a lemon" is "lemon"."""

import re
import unicodedata

from host.numerals import spelled_out
from host.text import fold, letters_of, printable

ARTICLES = frozenset({"a", "an", "the"})
_JOINERS = frozenset({"and", "plus"})
_TITLES = frozenset({"sir", "dame", "lord", "dr", "doctor", "mr", "mrs", "ms", "president"})
_SUFFIXES = frozenset({"jr", "junior", "sr", "senior", "ii", "iii", "iv"})
_CARRIER = re.compile(
    r"(?:(?:um+|uh+|er|erm) )*"
    r"(?:(?:(?:my|the) (?:word|answer) (?:is|was)|it's|it is|it was|i had|i was thinking of) )?"
)
_SEPARATORS = re.compile(r"[\s,;:+&/]+")
_OUTER_PUNCTUATION = re.compile(r"^\W+|\W+$")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2013_", "-"))


def words_of(text: str) -> list[str]:
    """The words as they were spelled, without the punctuation round them."""
    pieces = _SEPARATORS.split(printable(text).translate(_DASHES))
    return [word for piece in pieces if (word := _trimmed(piece))]


def _trimmed(piece: str) -> str:
    return _OUTER_PUNCTUATION.sub("", unicodedata.normalize("NFC", piece))


def without_carriers(answer: str) -> list[str]:
    """The words after "my word is" and the like. The last word is never a carrier.

    Digits are spelled out.
    """
    words = words_of(spelled_out(answer))
    carrier = _CARRIER.match(" ".join(fold(word) for word in words))
    return words[len(carrier[0].split()) :] if carrier else words


def bare(answer: str) -> list[str]:
    """The words of an answer, with no carrier and no leading article."""
    words = without_carriers(answer)
    return words[1:] if len(words) > 1 and fold(words[0]) in ARTICLES else words


def content_words(answer: str, wanted: int) -> list[str]:
    """Without a carrier, and without "and" and "the" if there are more words than `wanted`."""
    words = without_carriers(answer)
    content = [word for word in words if fold(word) not in ARTICLES | _JOINERS]
    return content if len(words) > wanted and content else words


def without_honours(name: list[str]) -> list[str]:
    """A name less its "Sir" and its "Junior"."""
    if len(name) > 1 and fold(name[-1]) in _SUFFIXES:
        name = name[:-1]
    return name[1:] if len(name) > 1 and fold(name[0]) in _TITLES else name


def surname(name: list[str]) -> str:
    return without_honours(name)[-1] if name else ""


def initial(word: str) -> str:
    return letters_of(word)[:1]
