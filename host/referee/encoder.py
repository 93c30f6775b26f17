"""MiniLM: a text becomes a unit vector, and near meanings have a large dot product."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from host.english import lexicon
from host.models.adapters import AdaptedModel
from host.models.runtime import shared

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[np.float32]"

MODEL = "minilm"
MEANINGS_READ = 3

_MOST_TOKENS = 22
_LARGEST_BATCH = 32


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        import tokenizers

        self._model = AdaptedModel(folder / "model_quantized.onnx", {})
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self.vector = lru_cache(maxsize=2048)(self._vector)
        self.definitions = lru_cache(maxsize=512)(self._definitions)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """One row a text. The model rounds by the batch, so a row depends a little on the rest."""
        import numpy as np

        rows = [self._tokenizer.encode(text).ids for text in texts]
        # Texts of one length go together, so that no time is spent on padding.
        batches = defaultdict(list)
        for place, row in enumerate(rows):
            batches[len(row), place // _LARGEST_BATCH].append(place)
        vectors: dict[int, Vectors] = {}
        for places in batches.values():
            vectors.update(zip(places, self._run([rows[place] for place in places]), strict=True))
        return np.stack([vectors[place] for place in range(len(rows))])

    def _run(self, rows: list[list[int]]) -> Vectors:
        import numpy as np

        tokens = np.array(rows, dtype=np.int64)
        return unit(self._model.states(tokens, np.zeros_like(tokens)).mean(axis=1))

    def _vector(self, text: str) -> Vectors:
        vector: Vectors = self.vectors([text])[0].copy()
        return vector

    def _definitions(self, term: str) -> Vectors:
        """A row for each of a term's likeliest meanings; the term itself if it has none."""
        meanings = lexicon.meanings(lexicon.head(term))[:MEANINGS_READ]
        return self.vectors([f"{term}: {sense.definition}" for sense in meanings] or [term])


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / (vectors * vectors).sum(axis=-1, keepdims=True) ** 0.5
    return scaled


def installed_encoder() -> SentenceEncoder | None:
    return shared(MODEL, SentenceEncoder)
