"""Grafts low-rank adapters (LoRA) onto MiniLM's 8-bit graph, so that only the adapters ship."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from host.models.runtime import open_graph

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def open_adapted(path: Path, weights: Mapping[str, "NDArray[np.float32]"]) -> Any:
    """By way of a file if there is room: a graph opened from memory holds on to 45 MB more."""
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            graph = Path(scratch, path.name)
            graph.write_bytes(_adapted(path, weights))
            return open_graph(graph, threads=1)
    except OSError:
        return open_graph(_adapted(path, weights), threads=1)


def _adapted(path: Path, weights: Mapping[str, "NDArray[np.float32]"]) -> bytes:
    """The graph with `input @ LAYER.down @ LAYER.up` added to the output of each linear layer."""
    import onnx
    from onnx import helper, numpy_helper

    model = onnx.load(path)
    quantised = [one for one in model.graph.node if one.op_type == "MatMulInteger"]
    inputs = {one.output[0].rpartition("/")[0]: one.input[0] for one in quantised}
    for node in list(model.graph.node):
        layer = node.input[0].removesuffix(".bias") if node.input else ""
        if node.op_type == "Add" and f"{layer}.down" in weights:
            output, plain = node.output[0], f"{layer}.plain"
            source = inputs[output.rpartition("/")[0]].removesuffix("_quantized")
            node.output[0] = plain
            for name in (f"{layer}.down", f"{layer}.up"):
                model.graph.initializer.append(numpy_helper.from_array(weights[name], name))
                model.graph.node.append(helper.make_node("MatMul", [source, name], [f"{name}_out"]))
                source = f"{name}_out"
            model.graph.node.append(helper.make_node("Add", [plain, source], [output]))
    return bytes(model.SerializeToString())
