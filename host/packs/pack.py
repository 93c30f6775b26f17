"""A pack: the categories on the backs of the nine letter cards, and when two are the same."""

import re
from dataclasses import dataclass

from host.english.text import fold

CARDS = ("ABC", "DEF", "GHI", "JKL", "MNO", "PQR", "STU", "VWX", "YZ")
LIST_LENGTH = 9
PLACES = len(CARDS) * LIST_LENGTH

_OPENING = re.compile(r"^(?:(?:an?|the|any|some) )?(?:(?:kind|type|sort)s? of (?:an? )?)?(?=.)")
_SAME = {"something": "thing", "anything": "thing", "people": "person", "children": "child"}
_ENDINGS = (
    (re.compile(r"(?<=[^su])s$"), ""),
    (re.compile(r"ie$"), "y"),
    (re.compile(r"(?<=[sxzo])e$|(?<=[cs]h)e$"), ""),
    (re.compile(r"(?:(?<=l)|(?<=[eo]a))ve$|(?<=i)fe$|(?<=kni)ve$"), "f"),
)


@dataclass(frozen=True)
class Category:
    label: str
    """As the host says it: "a fruit"."""
    answers: tuple[str, ...] = ()
    """Known, family-safe members, the best known first."""
    surnames: bool = False
    """A name category: only the surname is checked."""


@dataclass(frozen=True)
class Pack:
    name: str
    lists: tuple[tuple[Category, ...], ...]
    """One list of `LIST_LENGTH` for each of `CARDS`, in that order."""


def label_key(label: str) -> str:
    """The same for "a kind of boat", "Boats" and "boat". For comparing, not for saying."""
    words = re.findall(r"[^\W_]+", fold(label).replace("'", "").replace(".", ""))
    return " ".join(_stem(word) for word in _OPENING.sub("", " ".join(words)).split())


def _stem(word: str) -> str:
    """What a singular and its plural share: "movie" and "movies" both give "movy"."""
    if len(word) > 3:
        for ending, replacement in _ENDINGS:
            word = ending.sub(replacement, word)
    return _SAME.get(word, word)
