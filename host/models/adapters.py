"""One MiniLM for all its users. Each passes its own low-rank adapters (LoRA) in with the text."""

import tempfile
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from host.models.runtime import open_graph

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_opening = threading.Lock()


class AdaptedModel:
    """A layer for which `weights` has no `LAYER.down` and `LAYER.up` is left as published."""

    def __init__(self, path: Path, weights: Mapping[str, "NDArray[np.float32]"]) -> None:
        import numpy as np

        with _opening:
            self._session = _open(path)
        self._adapters = {
            one.name: weights[one.name]
            if one.name in weights
            else np.zeros([size or 1 for size in one.shape], np.float32)
            for one in self._session.get_inputs()
            if one.name.endswith((".down", ".up"))
        }

    def states(self, ids: "NDArray[np.int64]", types: "NDArray[np.int64]") -> "NDArray[np.float32]":
        """For each row of tokens, the last layer's vector of each token."""
        import numpy as np

        text = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        return np.asarray(self._session.run(None, text | self._adapters)[0])


@cache
def _open(path: Path) -> Any:
    """By way of a file if there is room: a graph opened from memory holds on to 45 MB more."""
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            graph = Path(scratch, path.name)
            graph.write_bytes(_adaptable(path))
            return open_graph(graph, threads=1)
    except OSError:
        return open_graph(_adaptable(path), threads=1)


def _adaptable(path: Path) -> bytes:
    """The graph with `input @ LAYER.down @ LAYER.up` added to the output of each linear layer."""
    import onnx
    from onnx import TensorProto, helper

    model = onnx.load(path)
    graph = model.graph
    shapes = {one.name: one.dims for one in graph.initializer}
    quantised = (one for one in graph.node if one.op_type == "MatMulInteger")
    products = {one.output[0].rpartition("/")[0]: one.input for one in quantised}
    for node in list(graph.node):
        output = node.output[0]
        product = products.get(output.rpartition("/")[0])
        if product and node.op_type == "Add" and node.input[0].endswith(".bias"):
            layer, source = (
                node.input[0].removesuffix(".bias"),
                product[0].removesuffix("_quantized"),
            )
            rows, columns = shapes[product[1]]
            node.output[0] = plain = f"{layer}.plain"
            for name, shape in ((f"{layer}.down", (rows, None)), (f"{layer}.up", (None, columns))):
                graph.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
                graph.node.append(helper.make_node("MatMul", [source, name], [f"{name}_out"]))
                source = f"{name}_out"
            graph.node.append(helper.make_node("Add", [plain, source], [output]))
    return bytes(model.SerializeToString())
