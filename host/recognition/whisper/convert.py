"""Turn the published Whisper weights into two 8-bit ONNX graphs. Done once, in seconds.

The graphs are our own because exported ones fix the window at 30 seconds and decode one sentence
at a time. These take any length of sound, and extend a whole tree of sentences in one pass.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open

from host.models.graph_builder import GraphBuilder


def convert(source: Path, target: Path, adapters: Path | None = None) -> None:
    """Write `encoder.onnx`, `decoder.onnx` and the decoder's two look-up tables into `target`."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    fitted = {}
    if adapters:
        with np.load(adapters) as stored:
            fitted = {name: stored[name].astype(np.float32) for name in stored}
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        _encoder(_Graph(weights, heads, fitted), layers).save(target / "encoder.onnx")
        _decoder(_Graph(weights, heads, fitted), layers).save(target / "decoder.onnx")
        for table in ("tokens", "positions"):
            rows = weights.get_tensor(f"model.decoder.embed_{table}.weight")
            np.save(target / f"{table}.npy", rows.astype(np.float16))


class _Graph(GraphBuilder):
    def __init__(self, weights: Any, heads: int, fitted: Mapping[str, NDArray[np.float32]]) -> None:
        super().__init__(weights, heads)
        self.fitted = fitted

    def weight(self, name: str) -> NDArray[np.float32]:
        """A fitted one takes the published one's place, and a low-rank pair is added to it."""
        if name in self.fitted:
            return self.fitted[name]
        layer, published = name.removesuffix(".weight"), super().weight(f"model.{name}")
        if f"{layer}.down" not in self.fitted:
            return published
        return published + (self.fitted[f"{layer}.down"] @ self.fitted[f"{layer}.up"]).T

    def _parameters(self, name: str) -> tuple[str, ...]:
        return tuple(self.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))

    def norm(self, value: str, name: str) -> str:
        return self.op("LayerNormalization", value, *self._parameters(name))

    def convolve(self, value: str, name: str, stride: int) -> str:
        value = self.op("Conv", value, *self._parameters(name), pads=[1, 1], strides=[stride])
        return self.op("Gelu", value)

    def linear(self, value: str, name: str, bias: bool = True) -> str:
        value = self.project(value, name)
        return self.op("Add", value, self.constant(self.weight(f"{name}.bias"))) if bias else value

    def remember(self, value: str, name: str, slot: str) -> tuple[str, str]:
        """Keys and values of `value`, after those that were passed in. All are passed out."""
        both = []
        for kind in ("keys", "values"):
            new = self.linear(value, f"{name}.{kind[0]}_proj", bias=kind == "values")
            earlier = self.input(f"{slot}_{kind}")
            both.append(self.op("Concat", earlier, self.by_head(new), axis=1))
            self.output(f"all_{slot}_{kind}", both[-1])
        return both[0], both[1]

    def attend(self, value: str, name: str, keys: str, values: str, bias: str) -> str:
        queries = self.by_head(self.linear(value, f"{name}.q_proj"))
        mixed = self.attention(queries, keys, values, bias, 64**-0.5)
        return self.linear(mixed, f"{name}.out_proj")

    def attend_to_self(self, value: str, layer: str, slot: str, bias: str) -> str:
        normed = self.norm(value, f"{layer}.self_attn_layer_norm")
        memory = self.remember(normed, f"{layer}.self_attn", slot)
        return self.op("Add", value, self.attend(normed, f"{layer}.self_attn", *memory, bias))

    def feed_forward(self, value: str, layer: str) -> str:
        wide = self.linear(self.norm(value, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.op("Add", value, self.linear(self.op("Gelu", wide), f"{layer}.fc2"))


def _encoder(graph: _Graph, layers: int) -> _Graph:
    value = graph.convolve(graph.input("mel"), "encoder.conv1", stride=1)
    value = graph.convolve(value, "encoder.conv2", stride=2)
    value = graph.op("Transpose", graph.op("Flatten", value, axis=2))
    positions = graph.op(
        "Slice",
        graph.constant(graph.weight("encoder.embed_positions.weight")),
        graph.constant(np.array([0], np.int64)),
        graph.op("Shape", value, end=1),
    )
    value = graph.op("Add", value, positions)
    bias = graph.input("sound_bias")
    for index in range(layers):
        layer = f"encoder.layers.{index}"
        value = graph.attend_to_self(value, layer, f"frame{index}", bias)
        value = graph.feed_forward(value, layer)
    value = graph.norm(value, "encoder.layer_norm")
    for index in range(layers):
        graph.remember(value, f"decoder.layers.{index}.encoder_attn", f"sound{index}")
    return graph


def _decoder(graph: _Graph, layers: int) -> _Graph:
    value, mask, bias = graph.input("embedded"), graph.input("mask"), graph.input("sound_bias")
    for index in range(layers):
        layer = f"decoder.layers.{index}"
        value = graph.attend_to_self(value, layer, f"token{index}", mask)
        normed = graph.norm(value, f"{layer}.encoder_attn_layer_norm")
        sound = graph.input(f"sound{index}_keys"), graph.input(f"sound{index}_values")
        value = graph.op("Add", value, graph.attend(normed, f"{layer}.encoder_attn", *sound, bias))
        value = graph.feed_forward(value, layer)
    wanted = graph.op("Gather", value, graph.input("wanted", TensorProto.INT64))
    wanted = graph.norm(wanted, "decoder.layer_norm")
    logits = graph.linear(wanted, "decoder.embed_tokens", False)
    graph.output("log_probabilities", graph.op("LogSoftmax", logits))
    if graph.fitted:
        graph.output("judgements", graph.op("Sigmoid", graph.linear(wanted, "judge")))
    return graph
