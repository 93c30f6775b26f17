"""Whisper's converted files: two graphs, and the encoder's reading of silence."""

from pathlib import Path
from typing import Any

import numpy as np

from host.audio.sound import RATE
from host.models.conversion import converted_folder
from host.models.runtime import open_graph
from host.recognition.whisper.spectrum import log_mel

STRIDE = 20
SAMPLED = np.arange(STRIDE // 2, 1500, STRIDE)
"""The frames of a silent 30-second window that are kept, to stand for all 1,500."""
_CONVERSION = 5
"""Its number goes up whenever the files change."""
_HEAD_SIZE = 64


def converted(model: Path) -> Path:
    """The folder of 8-bit graphs, made now if this is their first use."""
    return converted_folder(model, _CONVERSION, _convert)


def _convert(model: Path, target: Path) -> None:
    from host.recognition.whisper.convert import convert

    convert(model, target)
    _save_padding(target)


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
