"""Whisper's encoder and decoder on onnxruntime."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.audio.sound import HOP, RATE, Samples, mel_power
from host.models.conversion import converted_folder, damaged
from host.models.runtime import open_graph

Floats = NDArray[np.float32]

ROOT = -1
_UNSEEN = -1e9
_TASK = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
_ENGLISH_ONLY_TASK = ("<|startoftranscript|>", "<|notimestamps|>")
_ENGLISH_ONLY_TOKENS = 51_864
_LONGEST_PROMPT = 160

STRIDE = 20
SAMPLED = np.arange(STRIDE // 2, 1500, STRIDE)
"""The frames of a silent 30-second window that are kept, to stand for all 1,500."""
_CONVERSION = 5
"""Its number goes up whenever the files change."""
_HEAD_SIZE = 64

_BANDS = 80
_FLOOR = 1e-8
_LOUDEST = 1.2


@dataclass(frozen=True)
class Encoded:
    """One stretch of sound, as the network took it in."""

    states: Floats
    """What the encoder made of it: a row for every 20 ms."""
    memory: dict[str, Floats]
    """The keys and values that the decoder attends to."""


class AudioEncoder:
    """Hears a short sound as if silence followed it to 30 seconds, without paying for the silence.

    Whisper knows only 30-second windows, and given less it repeats itself. But what the network
    makes of the padding hardly depends on the speech. So it is worked out once, and a few of its
    frames, each weighted to stand for its neighbours, are attended to beside the real ones.
    """

    def __init__(self, graphs: Path, threads: int | None = None) -> None:
        self._session = open_graph(graphs / "encoder.onnx", threads)
        self._names = [output.name.removeprefix("all_") for output in self._session.get_outputs()]
        with np.load(graphs / "padding.npz") as padding:
            self._padding = dict(padding)

    def encode(self, mel: Floats) -> Encoded:
        frames = mel.shape[1] // 2
        weights = np.where(frames <= SAMPLED, np.log(STRIDE), _UNSEEN)
        bias = {"sound_bias": np.concatenate([weights, np.zeros(frames)]).astype(np.float32)}
        results = self._session.run(None, {"mel": mel[None]} | bias | self._padding)
        named = dict(zip(self._names, results, strict=True))
        memory = {name: named[name] for name in named if name.startswith("sound")}
        return Encoded(named["states"], memory | bias)


class Network:
    def __init__(self, model: Path, threads: int | None = None) -> None:
        # Neither library has a narrower class than Exception for a bad file.
        try:
            self.tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        except Exception as error:
            raise damaged(model) from error
        self._load(converted(model), threads)

    def _load(self, graphs: Path, threads: int | None) -> None:
        self.encode = AudioEncoder(graphs, threads).encode
        self._decoder = open_graph(graphs / "decoder.onnx", threads)
        self._kept = [each.name.removeprefix("all_") for each in self._decoder.get_outputs()[:-1]]
        self._positions = np.load(graphs / "positions.npy")
        # Mapped, not read: a game touches few of the 50,000 rows.
        self._tokens = np.load(graphs / "tokens.npy", mmap_mode="r")

    def token(self, name: str) -> int:
        [token] = self.tokens(name)
        return token

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def start(self, prompt: str) -> list[int]:
        """The tokens that ask for English text, as if `prompt` had been said just before."""
        before = [self.token("<|startofprev|>"), *self.tokens(f" {prompt}")[-_LONGEST_PROMPT:]]
        task = _ENGLISH_ONLY_TASK if len(self._tokens) == _ENGLISH_ONLY_TOKENS else _TASK
        return (before if prompt else []) + [self.token(name) for name in task]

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


class PrefixTree:
    """Sentences about one sound that share their beginnings. Each token is a numbered node."""

    def __init__(self, network: Network, encoded: Encoded) -> None:
        self._network = network
        self._memory = dict(encoded.memory)
        self._lineages: list[list[int]] = []

    def extend(self, branches: Sequence[tuple[int, Sequence[int]]]) -> tuple[list[int], Floats]:
        """Add runs of tokens, each after a node or ROOT, in one pass of the decoder.

        Returns the last node of each run, and for each the log-probability of every next token.
        """
        first = len(self._lineages)
        tips = []
        for node, run in branches:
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
            [token for _, run in branches for token in run],
            [len(lineage) - 1 for lineage in added],
            mask,
            [tip - first for tip in tips],
            self._memory,
        )
        return tips, scores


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


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """80 bands by 100 frames a second. The loudest point, and so silence, has a fixed level."""
    bands = mel_power(samples, _BANDS)[:, : len(samples) // (2 * HOP) * 2]
    relative = np.maximum(bands / max(bands.max(), 1e-20), _FLOOR)
    return np.asarray(np.log10(relative) / 4 + _LOUDEST, np.float32)


def loudness(mel: NDArray[np.float32]) -> NDArray[np.float32]:
    """For every 20 ms, how many powers of ten it is below the loudest: from -4 to 0."""
    power = (10 ** (4 * (mel - _LOUDEST))).sum(axis=0).reshape(-1, 2).sum(axis=1)
    return np.asarray(np.maximum(np.log10(power / power.max()), -4), np.float32)
