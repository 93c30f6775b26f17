"""MiniLM with adapters: it reads a label and an answer together, and says whether the answer fits.

The adapters are written by `python -m training cross-encoder`.
"""

import re
from functools import lru_cache
from pathlib import Path

from host.english import lexicon
from host.models.adapters import AdaptedModel
from host.models.runtime import shared
from host.referee.encoder import MEANINGS_READ, MODEL, SentenceEncoder, unit
from host.referee.word_lists import DATA

ADAPTERS = DATA / "cross-encoder.npz"

_MOST_TOKENS = 30
_ANYTHING = re.compile(r"^(something|anything|things|items|objects?|stuff)\b")


class PairTokenizer:
    def __init__(self, folder: Path) -> None:
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def tokens(self, label: str, answer: str) -> tuple[list[int], list[int]]:
        """The tokens, and for each a 0 if it is the label's or a 1 if it is the answer's."""
        encoded = self._tokenizer.encode(label, answer)
        return encoded.ids, encoded.type_ids


class CrossEncoder:
    def __init__(self, folder: Path) -> None:
        import numpy as np

        with np.load(ADAPTERS) as stored:
            weights = {name: stored[name].astype(np.float32) for name in stored}
        self._head, self._bias = weights["head"], weights["bias"]
        self._tokenizer = PairTokenizer(folder)
        self._model = AdaptedModel(folder / "model_quantized.onnx", weights)
        self.odds = lru_cache(maxsize=1024)(self._odds)

    def _odds(self, label: str, answer: str) -> float:
        """The log odds of a fit."""
        import numpy as np

        ids, sides = (np.array([row], np.int64) for row in self._tokenizer.tokens(label, answer))
        states = self._model.states(ids, 0 * ids)
        left, right = (unit(states[sides == side].sum(axis=0)) for side in (0, 1))
        return float((self._head * [left, right, left * right]).sum() + self._bias)


def installed_cross_encoder() -> CrossEncoder | None:
    return shared(MODEL, CrossEncoder)


def texts(label: str, term: str, encoder: SentenceEncoder) -> tuple[str, str]:
    """What it reads: the label, and the answer with the meaning that is nearest to it."""
    label = _ANYTHING.sub("thing", label)
    meanings = lexicon.meanings(term)[:MEANINGS_READ]
    if not meanings:
        return label, term
    nearest = (encoder.definitions(term) @ encoder.vector(label)).argmax() if meanings[1:] else 0
    return label, f"{term}: {meanings[nearest].definition}"
