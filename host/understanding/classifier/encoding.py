"""An utterance as the classifier reads it. Training and play share this, so they cannot drift."""

from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

from host.understanding.slots import names
from host.understanding.slots.slot import Slot
from host.understanding.utterance import UNHEARD, Utterance

TAGS = OTHER, VALUE, SPEAKER = range(3)
ANY_PHASE = "any"
"""Stands for a phase that no example names, such as a new game's."""

_SEATED_NAME = "[MASK]"
_MOST_PIECES = 6


@dataclass(frozen=True)
class SentenceTokens:
    ids: list[int]
    places: list[int]
    """For each word of the utterance, the token that stands for it."""


class SentenceTokenizer:
    def __init__(self, model: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self._tokenizer.no_padding()

    def tokens(self, said: Utterance, phase: str) -> SentenceTokens:
        """Seated names are masked, so that it matters only that a name is one of the table's."""
        seated = (one for one in names.seated(Slot("name"), said) if not one.mended)
        named = {at for name in seated for at in range(name.start, name.end)}
        ids, places = self._ids(f"[CLS] {phase.replace('_', ' ')} [SEP]"), []
        for at, word in enumerate(said.words):
            places.append(len(ids))
            text = _SEATED_NAME if at in named else "[UNK]" if word.key == UNHEARD else word.key
            ids += self._ids(text)[:_MOST_PIECES] or self._ids("[UNK]")
            if word.question or (word.pause and at + 1 < len(said.words)):
                ids += self._ids("?" if word.question else ",")
        return SentenceTokens(ids + self._ids("[SEP]"), places)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
