"""Slots for an intent that the classifier found. It points at words, and a reader reads them.

What the rules allow plays no part, so a value is never steered toward a legal move.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from host.english import pronunciation
from host.english.text import ALPHABET
from host.understanding.slots import OPEN_ENDED, READERS
from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import Utterance

Found = tuple[SlotValue | None, float]
"""The likeliest value, which may be none at all, and its probability."""


def tagged_value(slot: Slot, said: Utterance, tags: Sequence[float]) -> Found:
    """`tags` has each word's probability of being part of the value."""
    odds = [math.log(max(tag, 1e-4) / max(1 - tag, 1e-4)) for tag in tags]
    if slot.reader == "new_names" and slot.most > 1:
        return _names(slot, said, tags)
    # One word is enough to point at a listed value: the B of "B as in banana".
    score = sum if slot.reader in OPEN_ENDED else max
    scored = [(score(odds[one.start : one.end]), one) for one in READERS[slot.reader](slot, said)]
    best = max(scored, key=lambda pair: (pair[0], len(pair[1].keys)), default=(0.0, None))
    weights = {"": 1.0}
    for points, one in scored:
        # A shorter reading of the same words is no rival: "five" in "forty five seconds".
        if slot.reader in OPEN_ENDED or one is best[1] or not _overlap(one, best[1]):
            weights[one.value] = max(weights.get(one.value, 0), math.exp(points))
    value = best[1] if best[0] > 0 else None
    if value is None and slot.reader == "letter" and not said.typed and max(tags) > 0.5:
        return _letter_by_sound(said, tags.index(max(tags))), max(tags)
    chance = weights[value.value if value else ""] / sum(weights.values())
    if value and slot.reader in OPEN_ENDED:
        # Words that were pointed at but could not be read with it must not go unnoticed.
        chance = min(chance, *(1 - tag for tag in (0, *tags[: value.start], *tags[value.end :])))
    return value, chance


def _letter_by_sound(said: Utterance, at: int) -> SlotValue | None:
    """In a sentence, a recogniser makes a word of a letter: "cover each" was "cover H"."""
    ranked = sorted((pronunciation.distance(said.keys[at], one), one) for one in ALPHABET)
    (edits, letter), (next_edits, _) = ranked[:2]
    return reading(said, at, at + 1, letter, mended=True) if edits <= 1 < next_edits else None


def _overlap(one: SlotValue, other: SlotValue | None) -> bool:
    return other is not None and one.start < other.end and other.start < one.end


def _names(slot: Slot, said: Utterance, tags: Sequence[float]) -> Found:
    """Each run of words that is pointed at: "it's me, Ada, and my son Ben"."""
    spans = {(one.start, one.end): one for one in READERS[slot.reader](slot, said)}
    runs = (list(run) for hit, run in groupby(range(len(tags)), lambda at: tags[at] > 0.5) if hit)
    names = [spans.get((run[0], run[-1] + 1)) for run in runs]
    read = [name for name in names if name]
    if not read or len(read) < len(names):
        return None, 0.0
    listed = dict.fromkeys(name.value for name in read)
    return replace(read[0], value=", ".join(listed)), min(max(tag, 1 - tag) for tag in tags)
