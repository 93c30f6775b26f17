"""Count which words follow which in the example sentences, for Whisper's beam search."""

import argparse
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from host.recognition.whisper.language_model import (
    START,
    TABLE,
    UNKNOWN,
    UNSEEN,
    classed,
    key,
    trigrams,
)
from training.classifier.fillers import PLAYERS, filled
from training.classifier.patterns import patterns
from training.classifier.tagging import unmarked

WRITES = TABLE
_DISCOUNT = 0.8
_FREE = re.compile(r"\{(word|call|person|three|new_names?|category)\}")
"""Whatever filled these would be favoured over answers that are just as good."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> None:
    table = {key(*words): value for words, value in log_odds(list(_sentences())).items()}
    keys = sorted(table)
    values = np.array([table[one] for one in keys], np.float16)
    with arguments.out.open("wb") as file:
        np.savez_compressed(file, keys=np.array(keys, np.uint32), log_odds=values)


def log_odds(sentences: Iterable[list[str]]) -> dict[tuple[str, ...], float]:
    """Of a word after one or two others, over its odds anywhere; by absolute discounting."""
    anywhere = Counter[str]()
    after: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for words in sentences:
        for first, second, word in trigrams([START, *words]):
            for counts in (anywhere, after[second,], after[first, second]):
                counts[word] += 1
    total = anywhere.total()
    found: dict[tuple[str, ...], float] = {(one[-1],): 0.0 for one in (*after, *zip(anywhere))}
    for before in sorted(after, key=len):
        counts = after[before]
        seen = counts.total()
        spare = _DISCOUNT * len(counts) / seen
        found[*before, UNSEEN] = math.log(spare)
        for word, count in counts.items():
            own = (count - _DISCOUNT) / seen * total / anywhere[word]
            found[*before, word] = math.log(own + spare * math.exp(found[*before[1:], word]))
    return found


def _sentences() -> Iterator[list[str]]:
    dice, names = Random(0), {name.lower() for name in PLAYERS}
    for text in dict.fromkeys(one.text for one in patterns(with_slips=False)):
        [said] = filled([_FREE.sub("_free", text)], dice, misheard=False)
        yield [UNKNOWN if "_" in word else word for word in classed(unmarked(said), names)]
