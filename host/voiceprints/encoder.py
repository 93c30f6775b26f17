"""Resemblyzer's voice encoder on onnxruntime: three layers of LSTM over 40 mel bands."""

import pickle
from collections import OrderedDict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.models.runtime import open_graph

Floats = NDArray[np.float32]

BANDS = 40
_LAYERS, _WIDTH = 3, 256
_GATES = [0, 3, 1, 2]
"""Where PyTorch keeps the gates that ONNX wants in the order input, output, forget, cell."""

_HEADERS = 3


class VoiceEncoder:
    def __init__(self, folder: Path) -> None:
        weights = read_arrays(folder / "resemblyzer" / "pretrained.pt", "model_state")
        self._session = open_graph(_graph(weights), threads=1)

    def layers(self, mel: Floats) -> list[Floats]:
        """For each layer, and then for the embedding, a row for each of the mel's columns."""
        return [rows[:, 0] for rows in self._session.run(None, {"layer0": mel.T[:, None]})]


def _graph(weights: Mapping[str, Floats]) -> bytes:
    from onnx import TensorProto, helper, numpy_helper  # It can take a second to load.

    constants: dict[str, NDArray[Any]] = {
        "axis": np.array([1], np.int64),
        "matrix": weights["linear.weight"].T,
        "bias": weights["linear.bias"],
    }
    nodes = []
    for n in range(_LAYERS):
        w, r, *biases = (
            np.concatenate([np.split(weights[f"lstm.{name}_l{n}"], 4)[gate] for gate in _GATES])
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        own = {f"w{n}": w[None], f"r{n}": r[None], f"b{n}": np.concatenate(biases)[None]}
        constants |= own
        nodes += [
            helper.make_node("LSTM", [f"layer{n}", *own], [f"states{n}"], hidden_size=_WIDTH),
            helper.make_node("Squeeze", [f"states{n}", "axis"], [f"layer{n + 1}"]),
        ]
    nodes += [
        helper.make_node("MatMul", [f"layer{_LAYERS}", "matrix"], ["product"]),
        helper.make_node("Add", ["product", "bias"], [f"layer{_LAYERS + 1}"]),
    ]
    mel, *outputs = (
        helper.make_tensor_value_info(f"layer{n}", TensorProto.FLOAT, None)
        for n in range(_LAYERS + 2)
    )
    arrays = [numpy_helper.from_array(array, name) for name, array in constants.items()]
    graph = helper.make_graph(nodes, "voice encoder", [mel], outputs, arrays)
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])
    return bytes(model.SerializeToString())


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]


class _Unpickler(pickle.Unpickler):
    """A pickle can name any code, so only the three names that tensors need are allowed."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return name
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: _Tensor(storage, offset, shape)
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a checkpoint")

    def persistent_load(self, reference: Any) -> Any:
        return reference[2]


def read_arrays(path: Path, table: str) -> dict[str, Floats]:
    """The tensors in one entry of a PyTorch checkpoint of the older, unzipped kind.

    Such a file is five pickles, and then each storage's length and bytes.
    """
    with path.open("rb") as file:
        contents, order = [_Unpickler(file).load() for _ in range(_HEADERS + 2)][_HEADERS:]
        storages = {}
        for key in order:
            count = int.from_bytes(file.read(8), "little")
            storages[key] = np.frombuffer(file.read(4 * count), "<f4")
    return {
        name: storages[storage][offset:][: int(np.prod(shape))].reshape(shape)
        for name, (storage, offset, shape) in contents[table].items()
    }
