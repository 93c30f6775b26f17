"""Slots for an intent that the classifier found. It points at words, and a reader reads them.

What the rules allow plays no part, so a value is never steered toward a legal move.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from host.english import pronunciation
from host.english.text import ALPHABET
from host.understanding.meaning import EVEN
from host.understanding.slots import OPEN_ENDED, READERS, names
from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import UNHEARD, Utterance

Found = tuple[SlotValue | None, float]
"""The likeliest value, which may be none at all, and its probability."""


def tagged_value(slot: Slot, said: Utterance, tags: Sequence[float]) -> Found:
    """`tags` has each word's probability of being part of the value."""
    if slot.reader == "new_names" or (slot.reader == "name" and slot.most > 1):
        return _names(slot, said, tags)
    odds = [math.log(max(tag, 1e-4) / max(1 - tag, 1e-4)) for tag in tags]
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
    if value is None and slot.reader == "letter" and not said.typed and max(tags) > EVEN:
        return _letter_by_sound(said, tags.index(max(tags))), max(tags)
    chance = weights[value.value if value else ""] / sum(weights.values())
    if value is None or slot.reader in (*OPEN_ENDED, "number"):
        # Words that were pointed at but could not be read must not go unnoticed.
        read = range(value.start, value.end) if value else ()
        links = said.language.links if slot.reader == "number" else ()
        unread = (
            tag for at, tag in enumerate(tags) if at not in read and said.keys[at] not in links
        )
        chance = min(chance, 1 - max(unread, default=0))
    if value is None:
        return _implied(slot, said), chance
    return _with_its_sign(value, said) if slot.signed else value, chance


def _implied(slot: Slot, said: Utterance) -> SlotValue | None:
    """With no number, "a point" is one and "Ada's points" are all of them."""
    found = (value for value, words in slot.implied.items() if set(words) & set(said.keys))
    return next((reading(said, 0, 0, value) for value in found), None)


def _with_its_sign(amount: SlotValue, said: Utterance) -> SlotValue:
    """ "Add ten seconds" and "ten seconds less" are changes, and not the new value."""
    language = said.language
    start = amount.start - (amount.start > 0 and not said.pause_at(amount.start))
    end = amount.end + (amount.end < len(said.words) and not said.pause_at(amount.end))
    if (language.increases | language.decreases).isdisjoint(said.keys[start:end]):
        return amount
    sign = "+" if language.decreases.isdisjoint(said.keys) else "-"
    return replace(amount, value=sign + amount.value)


def _letter_by_sound(said: Utterance, at: int) -> SlotValue | None:
    """In a sentence, a recogniser makes a word of a letter: "cover each" was "cover H"."""
    ranked = sorted((pronunciation.distance(said.keys[at], one), one) for one in ALPHABET)
    (edits, letter), (next_edits, _) = ranked[:2]
    return reading(said, at, at + 1, letter, mended=True) if edits <= 1 < next_edits else None


def _overlap(one: SlotValue, other: SlotValue | None) -> bool:
    return other is not None and one.start < other.end and other.start < one.end


def _names(slot: Slot, said: Utterance, tags: Sequence[float]) -> Found:
    """Each run of words that is pointed at: "it's me, Ada, and my son Ben"."""
    language = said.language
    heeded = [at for at, word in enumerate(said.words) if word.written]
    heeded = [at for at in heeded if not language.is_small_word(said.keys[at]) or tags[at] < EVEN]
    heeded = [at for at in heeded if said.keys[at] not in language.joiners]
    hits = {at for at in heeded if tags[at] > EVEN}
    found: list[str] = []
    mended = False
    if slot.reader == "name":
        for one in sorted(
            names.seated(slot, said), key=lambda one: (one.start, one.start - one.end)
        ):
            if one.start in hits:
                found, mended = [*found, one.value], mended or one.mended
                hits -= set(range(one.start, one.end))
        if hits:
            return None, 0.0
    for hit, run in groupby(range(len(tags)), hits.__contains__):
        places = list(run)
        found += names.as_pointed_at(said, places[0], places[-1] + 1) if hit else []
    listed = ", ".join(dict.fromkeys(found))
    if len(set(found)) > slot.most or any(said.keys[at] == UNHEARD for at in hits):
        return None, 0.0
    value = reading(said, 0, len(tags), listed, mended=mended, free=bool(hits)) if found else None
    return value, min((max(tags[at], 1 - tags[at]) for at in heeded), default=1.0)
