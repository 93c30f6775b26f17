"""Runs the classifier: the referee's 8-bit MiniLM, with low-rank adapters (LoRA) and two heads.

Only the adapters and heads ship. They are grafted onto the downloaded graph as it is loaded.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host.models.runtime import open_graph, shared
from host.understanding.classifier.encoding import ANY_PHASE, SPEAKER, VALUE, SentenceTokenizer
from host.understanding.utterance import Utterance

WEIGHTS = Path(__file__).with_name("weights.npz")
MODEL = "minilm"

_Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Prediction:
    labels: Mapping[str, float]
    """The probability of each intent, or of `intent=value` where the wording gives the value."""
    value: list[float]
    """For each word, the probability that it is part of the value."""
    speaker: list[float]
    """And that it is the speaker's own name."""


class Classifier:
    def __init__(self, model: Path) -> None:
        with np.load(WEIGHTS) as stored:
            self._labels, self._phases = stored["labels"].tolist(), stored["phases"].tolist()
            self._weights = {n: stored[n].astype(np.float32) for n in stored if "." in n}
        self._tokenizer = SentenceTokenizer(model)
        self._session = open_graph(_adapted(model / "model_quantized.onnx", self._weights), 1)

    def predict(self, said: Utterance, phase: str) -> Prediction:
        tokens = self._tokenizer.tokens(said, phase if phase in self._phases else ANY_PHASE)
        ids = np.array([tokens.ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        [[states]] = self._session.run(None, inputs)
        labels = self._head("labels", states.mean(axis=0, keepdims=True))[0]
        tags = self._head("tags", states[tokens.places])
        return Prediction(
            dict(zip(self._labels, labels.tolist(), strict=True)),
            tags[:, VALUE].tolist(),
            tags[:, SPEAKER].tolist(),
        )

    def _head(self, name: str, rows: _Floats) -> _Floats:
        # Not `@`: BLAS would wake threads that spin on, in the way of the recogniser's.
        scores = np.einsum("ti,oi->to", rows, self._weights[f"{name}.weight"])
        scores += self._weights[f"{name}.bias"]
        return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)))


def installed_classifier() -> Classifier | None:
    return shared(MODEL, Classifier)


def _adapted(path: Path, weights: Mapping[str, _Floats]) -> bytes:
    """The graph with `input @ down @ up` added to the output of each linear layer."""
    import onnx
    from onnx import helper, numpy_helper

    model = onnx.load(path)
    quantised = [one for one in model.graph.node if one.op_type == "MatMulInteger"]
    inputs = {one.output[0].rpartition("/")[0]: one.input[0] for one in quantised}
    for node in list(model.graph.node):
        layer = node.input[0].removesuffix(".bias") if node.input else ""
        if node.op_type == "Add" and f"{layer}.down" in weights:
            adapted, plain = node.output[0], f"{layer}.plain"
            source = inputs[adapted.rpartition("/")[0]].removesuffix("_quantized")
            node.output[0] = plain
            for name in (f"{layer}.down", f"{layer}.up"):
                model.graph.initializer.append(numpy_helper.from_array(weights[name], name))
                model.graph.node.append(helper.make_node("MatMul", [source, name], [f"{name}_out"]))
                source = f"{name}_out"
            model.graph.node.append(helper.make_node("Add", [plain, source], [adapted]))
    return bytes(model.SerializeToString())
