"""Runs the classifier: the referee's 8-bit MiniLM, with low-rank adapters (LoRA) and four heads.

Only the adapters and heads ship.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host.models.adapters import AdaptedModel
from host.models.runtime import shared
from host.understanding.classifier.encoding import ANY_PHASE, KINDS, ROLES, SentenceTokenizer
from host.understanding.meaning import EVEN, Kind
from host.understanding.utterance import Utterance

WEIGHTS = Path(__file__).with_name("weights.npz")
MODEL = "minilm"

_NEAR = 2
"""In words. The chance of one cut may be spread this far, as on both sides of "oh, and"."""

_Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Prediction:
    """Of one act."""

    said: Utterance
    """Its own words."""
    labels: Mapping[str, float]
    kind: Kind
    roles: Mapping[str, list[float]]
    """For each role, the probability that each word has it."""


class Classifier:
    def __init__(self, model: Path) -> None:
        with np.load(WEIGHTS) as stored:
            self._labels, self._phases = stored["labels"].tolist(), stored["phases"].tolist()
            self._weights = {n: stored[n].astype(np.float32) for n in stored if "." in n}
        self._tokenizer = SentenceTokenizer(model)
        self._model = AdaptedModel(model / "model_quantized.onnx", self._weights)

    def predict(self, said: Utterance, phase: str) -> list[Prediction]:
        tokens = self._tokenizer.tokens(said, phase if phase in self._phases else ANY_PHASE)
        ids, capitals = np.array([[tokens.ids], [tokens.capitals]], np.int64)
        [states] = self._model.states(ids, capitals)
        words = states[tokens.places[:-1]]
        cuts = _cuts(said, self._head("cuts", words)[:, 1].tolist())
        roles = self._head("roles", words)
        predictions = []
        for start, end in pairwise([0, *cuts, len(said.words)]):
            mean = states[tokens.places[start] : tokens.places[end]].mean(axis=0, keepdims=True)
            predictions.append(
                Prediction(
                    replace(said, words=said.words[start:end]),
                    dict(zip(self._labels, self._head("labels", mean)[0].tolist(), strict=True)),
                    KINDS[self._head("kinds", mean).argmax()],
                    dict(zip(ROLES, roles[start:end].T.tolist(), strict=True)),
                )
            )
        return predictions

    def _head(self, name: str, rows: _Floats) -> _Floats:
        # Not `@`: BLAS would wake threads that spin on, in the way of the recogniser's.
        scores = np.einsum("ti,oi->to", rows, self._weights[f"{name}.weight"])
        scores += self._weights[f"{name}.bias"]
        return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)))


def installed_classifier() -> Classifier | None:
    return shared(MODEL, Classifier)


def _cuts(said: Utterance, chances: Sequence[float]) -> list[int]:
    """Where a new act begins, given the probability that one does at each word."""
    left = {at: chance for at, chance in enumerate(chances) if at and said.is_whole(at, at)}
    cuts = []
    while left:
        likeliest = max(left, key=left.__getitem__)
        chance = left.pop(likeliest)
        near = [at for at in left if abs(at - likeliest) <= _NEAR and left[at] < EVEN]
        if chance + sum(map(left.pop, near)) > EVEN:
            cuts.append(likeliest)
    return sorted(cuts)
