"""Flan-T5: a question goes in, and the log odds of "yes" come out."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from host import models
from host.models.conversion import converted_folder, damaged
from host.models.runtime import open_graph, shared

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LARGE_MODEL = "referee-large"

_CONVERSION = 2
"""Its number goes up whenever the files change."""
_MOST_TOKENS = 64
_EXACT, _BUCKETS, _FARTHEST = 8, 16, 128
"""T5 tells distances apart exactly up to eight tokens, and then ever more roughly."""


class LargeModel:
    def __init__(self, folder: Path, files: Path) -> None:
        """`folder` holds the download, and `files` what was made of it."""
        import numpy as np
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._graph = open_graph(files / "graph.onnx")
        self._tokens = np.load(files / "tokens.npy", mmap_mode="r")
        self._distances = np.load(files / "distances.npy")
        self.odds = lru_cache(maxsize=1024)(self._odds)

    def _odds(self, question: str) -> float:
        tokens = self._tokenizer.encode(question).ids
        inputs = {
            "embedded": self._tokens[tokens].astype("float32"),
            "distance_bias": self._distances[_buckets(len(tokens))].transpose(2, 0, 1).copy(),
        }
        return float(self._graph.run(None, inputs)[0].item())


def installed_large_model() -> LargeModel | None:
    return shared(LARGE_MODEL, _load)


def prepare() -> None:
    """Converts the download now, so that no game waits for that. Raises HostError."""
    if folder := models.locate(LARGE_MODEL):
        converted_folder(folder, _CONVERSION, _convert)


def _load(folder: Path) -> LargeModel:
    return LargeModel(folder, converted_folder(folder, _CONVERSION, _convert))


def _convert(folder: Path, files: Path) -> None:
    from host.referee.large.convert import convert

    if models.damaged(LARGE_MODEL):
        raise damaged(folder)
    convert(folder, files)


def _buckets(length: int) -> "NDArray[np.int64]":
    """For each pair of tokens, the row of the table of distances."""
    import numpy as np

    offsets = np.arange(length) - np.arange(length)[:, None]
    far = np.log(np.maximum(abs(offsets), 1) / _EXACT) / np.log(_FARTHEST / _EXACT)
    rough = np.minimum(_EXACT + (far * (_BUCKETS - _EXACT) + 1e-9).astype(int), _BUCKETS - 1)
    rows: NDArray[np.int64] = np.where(abs(offsets) < _EXACT, abs(offsets), rough)
    return rows + _BUCKETS * (offsets > 0)
