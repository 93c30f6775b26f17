"""Builds an 8-bit ONNX graph from published weights, node by node, with no PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

MICROSOFT = "com.microsoft"


class GraphBuilder:
    """Values are passed around by name. A value has a row for each token or frame."""

    def __init__(self, weights: Any, heads: int) -> None:
        self._weights = weights
        self._heads = heads
        self._model = helper.make_model(
            helper.make_graph([], "graph", [], []),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)],
        )
        self._graph = self._model.graph

    def save(self, path: Path) -> None:
        data = path.with_suffix(".data")
        data.unlink(missing_ok=True)  # It would be added to.
        onnx.save(self._model, path, save_as_external_data=True, location=data.name)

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
        return np.asarray(self._weights.get_tensor(name), dtype=np.float32)

    def project(self, value: str, name: str) -> str:
        matrix = self.weight(f"{name}.weight").T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-8) / 127
        packed = self.constant(np.rint(matrix / scales).astype(np.int8))
        # The operator rounds all rows on one scale, and a few rows dwarf the rest: level them.
        last = self.constant(np.array([-1], np.int64))
        peaks = self.op("ReduceMax", self.op("Abs", value), last)
        value = self.op("Div", value, peaks)
        # The zero points are optional, but on older processors onnxruntime aborts without them.
        rounding = self.constant(scales), self.constant(np.zeros(len(scales), np.int8))
        value = self.op("DynamicQuantizeMatMul", value, packed, *rounding, domain=MICROSOFT)
        return self.op("Mul", value, peaks)

    def by_head(self, value: str) -> str:
        value = self.op("Reshape", value, self.constant(np.array([0, self._heads, -1], np.int64)))
        return self.op("Transpose", value, perm=[1, 0, 2])

    def attention(self, queries: str, keys: str, values: str, bias: str, scale: float) -> str:
        """Takes its inputs by head, and joins the heads again."""
        scores = self.op("FusedMatMul", queries, keys, domain=MICROSOFT, transB=1, alpha=scale)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, bias)), values)
        return self.op("Flatten", self.op("Transpose", mixed, perm=[1, 0, 2]))
