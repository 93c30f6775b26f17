"""What the classifier reads and writes. Training and play share this, so they cannot drift."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from tokenizers import Tokenizer

from host.english.romanisation import romanised
from host.understanding.meaning import Intent, Kind
from host.understanding.slots import names
from host.understanding.slots.slot import Slot
from host.understanding.utterance import UNHEARD, Utterance

ROLES = OTHER, VALUE, SPEAKER, TO, PLAYER = "other", "value", "speaker", "to", "player"
"""What a word is to its act."""
KINDS: tuple[Kind, ...] = get_args(Kind)
ANY_PHASE = "any"
"""Stands for a phase that no example names, such as a new game's."""

_SEATED_NAME = "[MASK]"
_MOST_PIECES = 6


@cache
def intent_of(label: str) -> Intent:
    """A label is an intent with what its wording settles: `undo`, or `set=clock to=0`."""
    head, *fixed = label.split()
    name, _, value = head.partition("=")
    return Intent(name, value or None, slots=dict(slot.split("=") for slot in fixed))


@dataclass(frozen=True)
class SentenceTokens:
    ids: list[int]
    capitals: list[int]
    """1 for each token of a word that has a capital in mid-sentence, as a name or a letter has."""
    places: list[int]
    """For each word of the utterance, its first token; and then the closing token."""


class SentenceTokenizer:
    def __init__(self, model: Path) -> None:
        self._ids = lru_cache(maxsize=4096)(self._encoded)
        self._tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self._tokenizer.no_padding()

    def tokens(self, said: Utterance, phase: str) -> SentenceTokens:
        """Seated names are masked, so that it matters only that a name is one of the table's."""
        seated = (one for one in names.seated(Slot("name"), said) if not one.mended)
        named = {at for name in seated for at in range(name.start, name.end)}
        ids, places = self._ids(f"[CLS] {phase}")[:2], []
        capitals = [0] * len(ids)
        for at, word in enumerate(said.words):
            places.append(len(ids))
            text = _SEATED_NAME if at in named else "[UNK]" if word.key == UNHEARD else word.key
            pieces = self._ids(romanised(text).replace(" ", ""))[:_MOST_PIECES] or self._ids(
                "[UNK]"
            )
            capital = word.capital and at not in named and word.key != "i"
            ids, capitals = ids + pieces, capitals + [int(capital)] * len(pieces)
            if word.question or (word.pause and at + 1 < len(said.words)):
                ids, capitals = ids + self._ids("?" if word.question else ","), [*capitals, 0]
        return SentenceTokens(ids + self._ids("[SEP]"), [*capitals, 0], [*places, len(ids)])

    def _encoded(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
