"""Which words follow which at a table: a trigram model of the example sentences.

From a seat, "calling your bluff" sounds much like "crawling your blouse". The model gives each word
its odds here over its odds anywhere, so it has nothing to say of a word alone, and all letters and
all names count as one. It only ranks what the search found: inside the search, it would turn
unclear talk into requests. `python -m training language-model` makes its table.
"""

import math
import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

TABLE = Path(__file__).with_name("language-model.npz")
START, LETTER, NAME, UNKNOWN = "<start>", "<letter>", "<name>", "<unknown>"
UNSEEN = "<unseen>"
"""In the table, any word that never followed the words before it."""
_WEIGHT = 0.6
_MOST = 3.0
"""In log odds. A phrase that one example happens to have would outweigh any sound."""


def odds(text: str, names: Collection[str]) -> float:
    """What to multiply a reading's probability by. The names are in lower case."""
    words = [START, *(one if _listed(one) is not None else UNKNOWN for one in classed(text, names))]
    return math.exp(_WEIGHT * sum(min(_log_odds(one), _MOST) for one in trigrams(words)))


def classed(text: str, names: Collection[str]) -> Iterator[str]:
    """The words "a" and "I" count as letters too, or those two letters would stand apart."""
    for word in re.findall(r"[\w']+", text.casefold()):
        yield NAME if word in names else LETTER if len(word) == 1 and word.isalpha() else word


def trigrams(words: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    return zip(words, words[1:], words[2:], strict=False)


def key(*words: str) -> int:
    return zlib.crc32(" ".join(words).encode())


def _log_odds(words: Sequence[str]) -> float:
    if len(words) == 1:
        return 0.0
    if (listed := _listed(*words)) is not None:
        return listed
    return (_listed(*words[:-1], UNSEEN) or 0.0) + _log_odds(words[1:])


@lru_cache(maxsize=2048)
def _listed(*words: str) -> float | None:
    (keys, values), wanted = _table(), np.uint32(key(*words))
    at = int(keys.searchsorted(wanted)) % len(keys)
    return float(values[at]) if keys[at] == wanted else None


@cache
def _table() -> tuple[np.ndarray, np.ndarray]:
    with np.load(TABLE) as stored:
        return stored["keys"], stored["log_odds"]
