"""The model's converted files: made on first use, and kept beside the weights."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from host.audio.sound import RATE
from host.errors import HostError
from host.hearing.whisper.spectrum import log_mel
from host.models.runtime import open_graph

STRIDE = 20
SAMPLED = np.arange(STRIDE // 2, 1500, STRIDE)
"""The frames of a silent 30-second window that are kept, to stand for all 1,500."""
_FOLDER = "onnx-4"
"""Its number goes up whenever the files change."""
_HEAD_SIZE = 64


def converted(model: Path) -> Path:
    """The folder of 8-bit graphs, made now if this is their first use."""
    target = model / _FOLDER
    if not target.is_dir():
        try:
            with FileLock(model / ".converting.lock"):
                if not target.is_dir():  # Another host may have done it meanwhile.
                    _convert(model, target)
        except OSError as error:
            raise HostError(f"Cannot prepare the model in {model}: {error.strerror}.") from error
    return target


def _convert(model: Path, target: Path) -> None:
    from safetensors import SafetensorError

    from host.hearing.whisper.convert import convert

    draft = model / ".converting"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        convert(model, draft)
        _save_padding(draft)
        draft.rename(target)
    except (SafetensorError, KeyError, ValueError) as error:
        raise damaged(model) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def damaged(model: Path) -> HostError:
    return HostError(f"The model in {model} is damaged: run wordhost models fetch {model.name}.")


def _save_padding(graphs: Path) -> None:
    encoder = open_graph(graphs / "encoder.onnx")
    slots = [each.name for each in encoder.get_inputs() if each.name.endswith(("keys", "values"))]
    heads = np.load(graphs / "positions.npy").shape[1] // _HEAD_SIZE
    inputs: dict[str, Any] = dict.fromkeys(slots, np.zeros((heads, 0, _HEAD_SIZE), np.float32))
    inputs["mel"] = log_mel(np.zeros(30 * RATE, np.float32))[None]
    inputs["sound_bias"] = np.zeros(1, np.float32)
    results = encoder.run([f"all_{slot}" for slot in slots], inputs)
    sampled: dict[str, Any] = {s: r[:, SAMPLED] for s, r in zip(slots, results, strict=True)}
    np.savez(graphs / "padding.npz", **sampled)
