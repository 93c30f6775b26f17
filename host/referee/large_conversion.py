"""Turn the published T5 weights into one 8-bit ONNX graph. Done once, in under a minute.

Only the first word of a reply is wanted, and only whether it is "yes" or "no". So the graph has
one step of the decoder and two rows of its output, and gives the log odds between them.
"""

import json
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from host.models.graph_builder import GraphBuilder

_EPSILON = 1e-6


def convert(source: Path, target: Path) -> None:
    """Write `graph.onnx`, and the look-up tables of tokens and of distances, into `target`."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    yes, no = (tokenizer.encode(word).ids[0] for word in ("yes", "no"))
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        graph = _T5Graph(weights, config["num_heads"])
        tokens = graph.weight("shared.weight")
        question = _encoded(graph, config["num_layers"])
        start = graph.constant(tokens[[config["decoder_start_token_id"]]])
        reply = _decoded(graph, start, question, config["num_decoder_layers"])
        rows = graph.weight("lm_head.weight")
        graph.output("odds", graph.op("MatMul", reply, graph.constant(rows[yes] - rows[no])))
        graph.save(target / "graph.onnx")
        np.save(target / "tokens.npy", tokens.astype(np.float16))
        first = "encoder.block.0.layer.0.SelfAttention"
        np.save(target / "distances.npy", graph.weight(f"{first}.relative_attention_bias.weight"))


class _T5Graph(GraphBuilder):
    def norm(self, value: str, name: str) -> str:
        scale = self.constant(self.weight(f"{name}.weight"))
        return self.op("SimplifiedLayerNormalization", value, scale, axis=-1, epsilon=_EPSILON)

    def attend(self, value: str, to: str, name: str, bias: str) -> str:
        inputs = zip((value, to, to), "qkv", strict=True)
        queries, keys, values = (self.by_head(self.project(x, f"{name}.{n}")) for x, n in inputs)
        return self.project(self.attention(queries, keys, values, bias, 1.0), f"{name}.o")

    def feed_forward(self, value: str, layer: str) -> str:
        normed, dense = self.norm(value, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        gate = self.op("Gelu", self.project(normed, f"{dense}.wi_0"), approximate="tanh")
        wide = self.op("Mul", gate, self.project(normed, f"{dense}.wi_1"))
        return self.op("Add", value, self.project(wide, f"{dense}.wo"))


def _encoded(graph: _T5Graph, blocks: int) -> str:
    value, bias = graph.input("embedded"), graph.input("distance_bias")
    for index in range(blocks):
        layer = f"encoder.block.{index}.layer"
        normed = graph.norm(value, f"{layer}.0.layer_norm")
        attended = graph.attend(normed, normed, f"{layer}.0.SelfAttention", bias)
        value = graph.feed_forward(graph.op("Add", value, attended), f"{layer}.1")
    return graph.norm(value, "encoder.final_layer_norm")


def _decoded(graph: _T5Graph, value: str, question: str, blocks: int) -> str:
    no_bias = graph.constant(np.zeros(1, np.float32))
    for index in range(blocks):
        layer = f"decoder.block.{index}.layer"
        # A lone token attends wholly to itself, and needs no query or key.
        normed = graph.norm(value, f"{layer}.0.layer_norm")
        own = graph.project(normed, f"{layer}.0.SelfAttention.v")
        value = graph.op("Add", value, graph.project(own, f"{layer}.0.SelfAttention.o"))
        normed = graph.norm(value, f"{layer}.1.layer_norm")
        attended = graph.attend(normed, question, f"{layer}.1.EncDecAttention", no_bias)
        value = graph.feed_forward(graph.op("Add", value, attended), f"{layer}.2")
    return graph.norm(value, "decoder.final_layer_norm")
