"""The optional large model, Flan-T5: a question goes in, and the log odds of "yes" come out.

It is never asked about spelling, which it cannot see, or whether a name is famous: it likes a
made-up one nearly as well. The wording is that of its training, and the fit depends on it.
"""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from host import models
from host.english import labels
from host.models.conversion import converted_folder, damaged
from host.models.runtime import open_graph, shared
from host.referee.categories.topics import Topic
from host.referee.logistic import Evidence

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LARGE_MODEL = "referee-large"

_CONVERSION = 2
"""Its number goes up whenever the files change."""
_MOST_TOKENS = 64
_EXACT, _BUCKETS, _FARTHEST = 8, 16, 128
"""T5 tells distances apart exactly up to eight tokens, and then ever more roughly."""
MEMBER, NAME, LINK, DESCRIPTION = (
    f"large, {question}" for question in ("member", "name", "link", "description")
)
"""The names of the logistic models."""

_QUESTION = """Question: Name {what}.
Answer: {answer}
Is this answer correct? OPTIONS:
- yes
- no"""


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
    from host.referee.large_conversion import convert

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


def on_member(term: str, topic: Topic, large: LargeModel) -> Evidence:
    return {"opinion": _asked(labels.with_article(topic.label), term, large)}


def on_name(term: str, topic: Topic, large: LargeModel) -> Evidence:
    return on_member(term.title().replace("'S", "'s"), topic, large)


def on_link(one: str, other: str, large: LargeModel) -> Evidence:
    both_ways = [
        _asked(f"something associated with {cue}", word, large)
        for cue, word in ((one, other), (other, one))
    ]
    return {"better opinion": max(both_ways), "worse opinion": min(both_ways)}


def on_description(adjective: str, noun: str, large: LargeModel) -> Evidence:
    return {"opinion": _asked(f"a word that describes {noun}", adjective, large)}


def _asked(what: str, answer: str, large: LargeModel) -> float:
    return large.odds(_QUESTION.format(what=what, answer=answer))
