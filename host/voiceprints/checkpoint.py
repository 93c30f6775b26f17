"""Reads the arrays in a PyTorch checkpoint of the older, unzipped kind, without PyTorch.

Such a file is five pickles, and then each storage's length and bytes. A pickle can name any code,
so only the three names that a table of tensors needs are allowed.
"""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_HEADERS = 3


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]


class _Unpickler(pickle.Unpickler):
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


def read_arrays(path: Path, table: str) -> dict[str, NDArray[np.float32]]:
    """The tensors in the checkpoint's entry of that name."""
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
