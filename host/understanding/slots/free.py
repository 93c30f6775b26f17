"""Free answers. They are cut out of the sentence and never changed."""

import re
from collections.abc import Iterator

from host.english.text import letters_of
from host.understanding.language import Language
from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import UNHEARD, Utterance, Word

_PAIR = 2
_CONTRACTION = re.compile(r"['\u2019](s|t|d|m|ll|re|ve)\b")


def words(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Up to `most` words, which must not read as talk unless the slot allows it."""
    for start, end, found in _runs(said, slot.most):
        allowed = slot.talk or (len(found) > 1 and found[0].key in slot.opening)
        if allowed or not _is_talk(found, said.language):
            yield reading(said, start, end, _text(found), free=True)


def call(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """A call in a race: as long as the card allows, and not talk unless it fits the card."""
    context, language = said.context, said.language
    wanted = context.answer_words
    for start, end, run in _runs(said, slot.most):
        found = _without_joiner(run, language)
        text = _text(found)
        if not _could_be_called(found, slot, wanted, language):
            continue
        fits = context.fits is not None and context.fits(text)
        # After a buzz, two everyday words are an answer: "nice dog".
        awaited = context.awaits_answer and len(found) == wanted == _PAIR
        if fits or slot.talk or _is_attempt(found, None if awaited else wanted, language):
            short = wanted is not None and len(found) < min(wanted, _PAIR)
            yield reading(said, start, end, text, free=True, fits=fits, short=short)


def _without_joiner(run: list[Word], language: Language) -> list[Word]:
    """The pair in "salt and pepper" or "fork and a spoon"."""
    between = [word.key for word in run[1:-1]]
    joined = between and between[0] in language.joiners and language.links.issuperset(between[1:])
    return [run[0], run[-1]] if joined else run


def _could_be_called(found: list[Word], slot: Slot, wanted: int | None, language: Language) -> bool:
    """Rules out what is no call even when its letters happen to fit."""
    text = _text(found)
    if all(len(word.written) == 1 for word in found) or _CONTRACTION.search(text):
        return False
    if slot.letters and not slot.letters == len(text) == len(letters_of(text)):
        return False
    if len(found) > _PAIR:
        # Only the ends of a long name are checked, so "what a shame" would fit W and S.
        return wanted != 1 and not _is_talk(found, language) and not _is_prose(found, language)
    return wanted != 1 or len(found) == 1


def _is_attempt(found: list[Word], wanted: int | None, language: Language) -> bool:
    """Whether words that do not fit the card, or have no card to fit, were meant as a call."""
    if wanted is not None and (len(found) > wanted or _is_prose(found, language)):
        return False
    return not any(word.key in language.links for word in found) and not _is_talk(found, language)


def _runs(said: Utterance, most: int) -> Iterator[tuple[int, int, list[Word]]]:
    """Every run of up to `most` words as written, so that "jack-in-the-box" counts as one."""
    for start, end in said.spans(len(said.words)):
        if said.is_whole(start, end) and UNHEARD not in said.keys[start:end]:
            found = [word for word in said.words[start:end] if word.written]
            if len(found) <= most:
                yield start, end, found


def _is_talk(found: list[Word], language: Language) -> bool:
    keys = ["" if "-" in word.written else word.key for word in found]
    return not language.talk.isdisjoint(keys) or not language.links.isdisjoint((keys[0], keys[-1]))


def _is_prose(found: list[Word], language: Language) -> bool:
    return any(word.written.lower() in language.prose for word in found)


def _text(found: list[Word]) -> str:
    return " ".join(word.written for word in found).lower()
