"""Turn the published Whisper weights into two 8-bit ONNX graphs. Done once, in seconds.

The graphs are our own because exported ones fix the window at 30 seconds and decode one sentence
at a time. These take any length of sound, and extend a whole tree of sentences in one pass.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

_MICROSOFT = "com.microsoft"


def convert(source: Path, target: Path) -> None:
    """Write `encoder.onnx`, `decoder.onnx` and the decoder's two look-up tables into `target`."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        _encoder(_Graph(weights, heads), layers).save(target / "encoder.onnx")
        _decoder(_Graph(weights, heads), layers).save(target / "decoder.onnx")
        for table in ("tokens", "positions"):
            rows = weights.get_tensor(f"model.decoder.embed_{table}.weight")
            np.save(target / f"{table}.npy", rows.astype(np.float16))


class _Graph:
    """Builds a graph node by node. Values are passed around by name."""

    def __init__(self, weights: Any, heads: int) -> None:
        self._weights = weights
        self._heads = heads
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_MICROSOFT, 1)],
        )
        self._graph = self._model.graph

    def save(self, path: Path) -> None:
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.data")

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), dtype=np.float32)

    def _parameters(self, name: str) -> tuple[str, ...]:
        return tuple(self.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))

    def norm(self, value: str, name: str) -> str:
        return self.op("LayerNormalization", value, *self._parameters(name))

    def convolve(self, value: str, name: str, stride: int) -> str:
        value = self.op("Conv", value, *self._parameters(name), pads=[1, 1], strides=[stride])
        return self.op("Gelu", value)

    def linear(self, value: str, name: str, bias: bool = True) -> str:
        matrix = self.weight(f"{name}.weight").T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-8) / 127
        packed = self.constant(np.rint(matrix / scales).astype(np.int8))
        # The operator rounds all rows on one scale, and a few rows dwarf the rest: level them.
        last = self.constant(np.array([-1], np.int64))
        peaks = self.op("ReduceMax", self.op("Abs", value), last)
        value = self.op("Div", value, peaks)
        value = self.op(
            "DynamicQuantizeMatMul", value, packed, self.constant(scales), domain=_MICROSOFT
        )
        value = self.op("Mul", value, peaks)
        return self.op("Add", value, self.constant(self.weight(f"{name}.bias"))) if bias else value

    def _by_head(self, value: str) -> str:
        value = self.op("Reshape", value, self.constant(np.array([0, self._heads, -1], np.int64)))
        return self.op("Transpose", value, perm=[1, 0, 2])

    def remember(self, value: str, name: str, slot: str) -> tuple[str, str]:
        """Keys and values of `value`, after those that were passed in. All are passed out."""
        both = []
        for kind in ("keys", "values"):
            new = self.linear(value, f"{name}.{kind[0]}_proj", bias=kind == "values")
            earlier = self.input(f"{slot}_{kind}")
            both.append(self.op("Concat", earlier, self._by_head(new), axis=1))
            self.output(f"all_{slot}_{kind}", both[-1])
        return both[0], both[1]

    def attend(self, value: str, name: str, keys: str, values: str, bias: str) -> str:
        queries = self._by_head(self.linear(value, f"{name}.q_proj"))
        scores = self.op("FusedMatMul", queries, keys, domain=_MICROSOFT, transB=1, alpha=64**-0.5)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, bias)), values)
        mixed = self.op("Flatten", self.op("Transpose", mixed, perm=[1, 0, 2]))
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
    graph.output("states", value)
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
    logits = graph.linear(graph.norm(wanted, "decoder.layer_norm"), "decoder.embed_tokens", False)
    graph.output("log_probabilities", graph.op("LogSoftmax", logits))
    return graph
