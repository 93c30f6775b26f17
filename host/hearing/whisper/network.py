"""Whisper's encoder and decoder on onnxruntime."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.audio.sound import RATE
from host.errors import HostError
from host.hearing.whisper.spectrum import log_mel

Floats = NDArray[np.float32]

_CONVERTED = "onnx-3"
"""The subfolder for the converted graphs. Its number goes up whenever they change."""
_MOST_THREADS = 4
_HEAD_SIZE = 64
_STRIDE = 20
_SAMPLED = np.arange(_STRIDE // 2, 1500, _STRIDE)
"""The frames of a silent 30-second window that stand for all 1,500."""
_UNSEEN = -1e9
ROOT = -1


def converted(folder: Path) -> Path:
    """The model's 8-bit graphs, made now if this is their first use."""
    target = folder / _CONVERTED
    if target.is_dir():
        return target
    from host.hearing.whisper.convert import convert

    try:
        with tempfile.TemporaryDirectory(dir=folder, prefix=".converting-") as scratch:
            draft = Path(scratch) / _CONVERTED
            draft.mkdir()
            convert(folder, draft)
            _save_padding(draft)
            draft.rename(target)
    except OSError as error:
        if not target.is_dir():  # If it is, another host finished first.
            raise HostError(f"Cannot prepare the model in {folder}: {error.strerror}.") from error
    return target


@dataclass(frozen=True)
class Encoded:
    """One stretch of sound, as the network took it in."""

    states: tuple[Floats, ...]
    """What each encoder layer made of it: a row for every 20 ms."""
    memory: dict[str, Floats]
    """The keys and values that the decoder attends to."""


class Encoder:
    """Hears a short sound as if silence followed it to 30 seconds, without paying for the silence.

    Whisper knows only 30-second windows, and given less it repeats itself. But what the network
    makes of the padding hardly depends on the speech. So it is worked out once, and a few of its
    frames, each weighted to stand for its neighbours, are attended to beside the real ones.
    """

    def __init__(self, graphs: Path, threads: int | None = None) -> None:
        self._session = _open(graphs / "encoder.onnx", threads)
        self._names = [output.name.removeprefix("all_") for output in self._session.get_outputs()]
        with np.load(graphs / "padding.npz") as padding:
            self._padding = dict(padding)

    def encode(self, mel: Floats) -> Encoded:
        frames = mel.shape[1] // 2
        weights = np.where(_SAMPLED >= frames, np.log(_STRIDE), _UNSEEN)
        bias = {"sound_bias": np.concatenate([weights, np.zeros(frames)]).astype(np.float32)}
        results = self._session.run(None, {"mel": mel[None]} | bias | self._padding)
        named = dict(zip(self._names, results, strict=True))
        states = tuple(named[name] for name in named if name.startswith("states"))
        return Encoded(states, {n: named[n] for n in named if n.startswith("sound")} | bias)


def _save_padding(graphs: Path) -> None:
    session = _open(graphs / "encoder.onnx", None)
    slots = [each.name for each in session.get_inputs() if each.name.endswith(("keys", "values"))]
    heads = np.load(graphs / "positions.npy").shape[1] // _HEAD_SIZE
    inputs = dict.fromkeys(slots, np.zeros((heads, 0, _HEAD_SIZE), np.float32))
    inputs["mel"] = log_mel(np.zeros(30 * RATE, np.float32))[None]
    inputs["sound_bias"] = np.zeros(1, np.float32)
    results = session.run([f"all_{slot}" for slot in slots], inputs)
    sampled: dict[str, Any] = {s: r[:, _SAMPLED] for s, r in zip(slots, results, strict=True)}
    np.savez(graphs / "padding.npz", **sampled)


class Network:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        graphs = converted(folder)
        try:
            self.encode = Encoder(graphs, threads).encode
            self._decoder = _open(graphs / "decoder.onnx", threads)
            # Mapped, not read: a game touches few of the 50,000 rows.
            self._tokens = np.load(graphs / "tokens.npy", mmap_mode="r")
            self._positions = np.load(graphs / "positions.npy")
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # Neither library has a narrower class for a bad file.
            shutil.rmtree(graphs, ignore_errors=True)
            raise HostError(
                f"The model in {folder} was damaged; start again to mend it."
            ) from error
        self._kept = [each.name.removeprefix("all_") for each in self._decoder.get_outputs()[:-1]]

    def token(self, name: str) -> int:
        return int(self.tokenizer.token_to_id(name))

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(
        self,
        tokens: Sequence[int],
        positions: Sequence[int],
        mask: Floats,
        wanted: Sequence[int],
        memory: dict[str, Floats],
    ) -> Floats:
        """Log-probabilities of the token after each wanted one. Adds the tokens to `memory`."""
        embedded = self._tokens[list(tokens)].astype(np.float32) + self._positions[list(positions)]
        inputs = {"embedded": embedded, "mask": mask, "wanted": np.array(wanted, np.int64)}
        nothing_yet = dict.fromkeys(self._kept, memory["sound0_keys"][:, :0])
        *kept, scores = self._decoder.run(None, nothing_yet | memory | inputs)
        memory.update(zip(self._kept, kept, strict=True))
        return np.asarray(scores)


class Tree:
    """Sentences about one sound that share their beginnings. Each token is a numbered node."""

    def __init__(self, network: Network, encoded: Encoded) -> None:
        self._network = network
        self._memory = dict(encoded.memory)
        self._lineages: list[list[int]] = []

    def grow(self, shoots: Sequence[tuple[int, Sequence[int]]]) -> tuple[list[int], Floats]:
        """Add runs of tokens, each after a node or ROOT, in one pass of the decoder.

        Returns the last node of each run, and for each the log-probability of every next token.
        """
        first = len(self._lineages)
        tips = []
        for node, run in shoots:
            lineage = [] if node == ROOT else self._lineages[node]
            for _ in run:
                lineage = [*lineage, len(self._lineages)]
                self._lineages.append(lineage)
            tips.append(lineage[-1])
        added = self._lineages[first:]
        mask = np.full((len(added), len(self._lineages)), _UNSEEN, np.float32)
        for row, lineage in zip(mask, added, strict=True):
            row[lineage] = 0
        scores = self._network.decode(
            [token for _, run in shoots for token in run],
            [len(lineage) - 1 for lineage in added],
            mask,
            [tip - first for tip in tips],
            self._memory,
        )
        return tips, scores


def _open(path: Path, threads: int | None) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(os.cpu_count() or 1, _MOST_THREADS)
    options.log_severity_level = 4
    # Every utterance has its own shapes, and a plan kept for each would grow without end.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Older x86 processors overflow on signed 8-bit products unless told to take care.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
