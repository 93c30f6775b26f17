"""General knowledge that no dictionary holds: the model-labelled lists in `data/`."""

import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar

from host.english import lexicon

DATA = Path(__file__).with_name("data")
SUBENTRY = "+ "
"""Starts a line that says more of the entry above it. Only training reads those."""

T = TypeVar("T")


def once(load: Callable[[], T]) -> Callable[[], T]:
    """Like `cache`, but a thread that arrives during the load waits and does not load again."""
    lock, cached = threading.Lock(), cache(load)

    @wraps(load)
    def loaded() -> T:
        with lock:
            return cached()

    return loaded


def entries(name: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each `heading: item, item` entry of our files that match `name`, if it has any items."""
    found = (parse_entry(line) for line in entry_lines(name) if not line.startswith(SUBENTRY))
    return ((heading, items) for heading, items in found if items)


def entry_lines(name: str) -> Iterator[str]:
    """Without the comments. Indented lines run on."""
    for file in sorted(DATA.glob(name)):
        lines = file.read_text(encoding="utf-8").replace("\n  ", " ").splitlines()
        yield from (line for line in lines if line and not line.startswith("#"))


def parse_entry(line: str) -> tuple[str, tuple[str, ...]]:
    heading, _, items = line.partition(":")
    stripped = filter(None, map(str.strip, items.split(",")))
    return heading, tuple(dict.fromkeys(map(sys.intern, stripped)))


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
        one, other = lexicon.key(first), lexicon.key(second)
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
