"""Reading our own word lists, and loading each piece once for the whole process."""

import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar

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
