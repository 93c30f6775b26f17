"""Free answers. They are cut out of the sentence and never changed."""

from collections.abc import Iterator

from host.intents.language import Language
from host.intents.slots.slot import Reading, Slot, reading
from host.intents.utterance import UNHEARD, Utterance, Word
from host.text import letters_of

_PAIR = 2


def words(slot: Slot, said: Utterance) -> Iterator[Reading]:
    """Up to `most` words, which must not read as talk unless the slot allows it."""
    for start, end, found in _runs(said, slot.most):
        allowed = slot.talk or (len(found) > 1 and found[0].key in slot.opening)
        if allowed or not _is_talk(found, said.language):
            yield reading(said, start, end, _text(found), free=True)


def call(slot: Slot, said: Utterance) -> Iterator[Reading]:
    """A call in a race: as long as the card allows, and not talk unless it fits the card."""
    context, language = said.context, said.language
    for start, end, found in _runs(said, slot.most):
        if len(found) == _PAIR + 1 and found[1].key in language.joiners and slot.most > 1:
            found = [found[0], found[2]]
        text = _text(found)
        if all(len(word.written) == 1 for word in found):
            continue
        if slot.letters and not slot.letters == len(text) == len(letters_of(text)):
            continue
        contracted = any(_is_contraction(word, language) for word in found)
        fits = context.fits is not None and not contracted and context.fits(text)
        wanted = context.answer_words
        if _is_call(found, fits, wanted, language):
            short = wanted is not None and len(found) < min(wanted, _PAIR)
            yield reading(said, start, end, text, free=True, fits=fits, short=short)


def _is_call(found: list[Word], fits: bool, wanted: int | None, language: Language) -> bool:
    if wanted == 1 and len(found) > 1:
        return False
    # Only the ends of a long name are checked, so "what a shame" would fit W and S.
    if len(found) > _PAIR and (
        _is_talk(found, language) or any(w.key in language.prose for w in found)
    ):
        return False
    if fits:
        return True
    linked = any(word.key in language.links for word in found)
    return len(found) <= (wanted or len(found)) and not linked and not _is_talk(found, language)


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


def _is_contraction(word: Word, language: Language) -> bool:
    return word.written.lower().replace("\u2019", "'") in language.contractions


def _text(found: list[Word]) -> str:
    return " ".join(word.written for word in found).lower()
