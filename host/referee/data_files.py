"""Reading our own word lists, and loading each piece once for the whole process."""

import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar

DATA = Path(__file__).with_name("data")

T = TypeVar("T")


def once(load: Callable[[], T]) -> Callable[[], T]:
    """Like `cache`, but a thread that arrives during the load waits and does not load again."""
    lock, cached = threading.Lock(), cache(load)

    @wraps(load)
    def loaded() -> T:
        with lock:
            return cached()

    return loaded


def entries(name: str, folder: Path = DATA) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each `heading: item, item` entry of our files that match `name`. Indented lines run on."""
    for file in sorted(folder.glob(name)):
        for entry in file.read_text(encoding="utf-8").replace("\n  ", " ").splitlines():
            if entry and not entry.startswith("#"):
                heading, _, items = entry.partition(":")
                yield (
                    heading,
                    tuple(dict.fromkeys(map(sys.intern, map(str.strip, items.split(","))))),
                )
