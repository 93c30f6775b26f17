"""Finds the answer in what a player said: "my word is a lemon" is "lemon"."""

import re
import unicodedata

from host.english import names, spoken
from host.english.text import fold, letters_of, printable

ARTICLES = frozenset({"a", "an", "the"})
_JOINERS = frozenset({"and", "plus"})
_CARRIER = re.compile(
    r"(?:(?:um+(?! kulthum)|uh+|er|erm) )*"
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

    Digits, symbols and short forms are spelled out, in their usual reading.
    """
    return words_of(readings(answer)[0])


def bare(answer: str) -> list[str]:
    """The words of an answer, with no carrier and no leading article."""
    words = without_carriers(answer)
    has_article = len(words) > 1 and fold(words[0]) in ARTICLES and fold(words[1]) not in _JOINERS
    return words[1:] if has_article else words


def readings(answer: str) -> tuple[str, ...]:
    """Each way to say an answer, with no carrier; the usual one first."""
    return spoken.readings(_without_carrier(answer))


def _without_carrier(answer: str) -> str:
    """As it was written, so that "my word is St Paul" has nothing before its "St"."""
    pieces = printable(answer).split()
    carrier = _CARRIER.match(" ".join(fold(_trimmed(piece)) for piece in pieces))
    return " ".join(pieces[len(carrier[0].split()) :]) if carrier else answer


def content_words(answer: str, wanted: int) -> list[str]:
    """Without a carrier, and without "and" and "the" if there are more words than `wanted`."""
    words = without_carriers(answer)
    content = [word for word in words if fold(word) not in ARTICLES | _JOINERS]
    return content if len(words) > wanted and content else words


def surname(name: list[str]) -> str:
    """The word under which the lists file a name. For its letters, see `names.surnames`."""
    kept = names.without_suffix([spoken.usual(word) for word in name])
    return name[len(kept) - 1] if kept else ""


def initial(word: str) -> str:
    return letters_of(word)[:1]
