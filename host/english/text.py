"""What counts as a letter, and how players' text is made safe to show and say."""

import string
import unicodedata
from collections.abc import Collection

from host.errors import HostError

ALPHABET = string.ascii_uppercase
MAX_LINE = 500
"""The longest utterance, in characters, that is read at all."""

# Letters that Unicode does not decompose into a base letter and an accent.
_UNDECOMPOSED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | {"\u2019": "'", "\u2018": "'"}
)


def fold(text: str) -> str:
    """Lower case, with accents folded to their base letter: "Café" gives "cafe"."""
    if text.isascii():  # Nearly all text is, and every word of the lists comes through here.
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_UNDECOMPOSED)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def letters_of(text: str) -> str:
    """The capitals that spell `text`. Spaces, hyphens and apostrophes are not letters."""
    return "".join(char for char in fold(text).upper() if char in ALPHABET)


def printable(text: str) -> str:
    """One line with no control characters, which would steer a terminal or a speech engine."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def one_of(kind: str, given: str, allowed: Collection[str]) -> str:
    """A name from a list, typed in any case. Raises HostError."""
    if (name := fold(given).strip()) not in allowed:
        raise HostError(f"There is no {kind} {given[:40]!r}; choose from {', '.join(allowed)}.")
    return name
