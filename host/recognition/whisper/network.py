"""Whisper's encoder and decoder on onnxruntime."""

import weakref
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.audio.sound import HOP, RATE, Samples, mel_power
from host.models.conversion import converted_folder, damaged
from host.models.runtime import open_graph

Floats = NDArray[np.float32]

Encoded = dict[str, Floats]
"""One stretch of sound, as the keys and values that the decoder attends to."""

ADAPTERS = Path(__file__).with_name("adapters")
"""A model that has a file of its name here is converted with it: `python -m training whisper`."""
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
        return {name: named[name] for name in named if name.startswith("sound")} | bias


class _RowsOnDisk:
    """A game needs few of a table's 50,000 rows, and a lasting map would come to hold them all."""

    def __init__(self, path: Path) -> None:
        table = np.load(path, mmap_mode="r")
        self._type, self._offset, self._shape = table.dtype, table.offset, table.shape
        self._file = path.open("rb")
        weakref.finalize(self, self._file.close)

    def __len__(self) -> int:
        return int(self._shape[0])

    def read(self, rows: Sequence[int]) -> Floats:
        table = np.memmap(self._file, self._type, "r", self._offset, self._shape)
        return np.array(table[list(rows)], np.float32)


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
        self._outputs = [each.name for each in self._decoder.get_outputs()]
        self._kept = [name.removeprefix("all_") for name in self._outputs if "all_" in name]
        self._positions = np.load(graphs / "positions.npy")
        self._tokens = _RowsOnDisk(graphs / "tokens.npy")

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
    ) -> tuple[Floats, Floats]:
        """After each wanted token: the chance of every next one, and the judgements, if adapted.

        Those are the chances that the speech is for the host, is finished, and is two at once.
        The tokens are added to `memory`.
        """
        embedded = self._tokens.read(tokens) + self._positions[list(positions)]
        inputs = {"embedded": embedded, "mask": mask, "wanted": np.array(wanted, np.int64)}
        nothing_yet = dict.fromkeys(self._kept, memory["sound0_keys"][:, :0])
        results = self._decoder.run(None, nothing_yet | memory | inputs)
        named = dict(zip(self._outputs, results, strict=True))
        memory.update({name: named[f"all_{name}"] for name in self._kept})
        judgements = named.get("judgements", np.zeros((len(wanted), 0), np.float32))
        return np.exp(named["log_probabilities"]), judgements


class PrefixTree:
    """Sentences about one sound that share their beginnings. Each token is a numbered node."""

    def __init__(self, network: Network, encoded: Encoded) -> None:
        self._network = network
        self._memory = dict(encoded)
        self._lineages: list[list[int]] = []

    def extend(
        self, branches: Sequence[tuple[int, Sequence[int]]]
    ) -> tuple[list[int], Floats, Floats]:
        """Add runs of tokens, each after a node or ROOT, in one pass of the decoder.

        Returns the last node of each run, and what `Network.decode` says after each.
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
        chances, judgements = self._network.decode(
            [token for _, run in branches for token in run],
            [len(lineage) - 1 for lineage in added],
            mask,
            [tip - first for tip in tips],
            self._memory,
        )
        return tips, chances, judgements


def converted(model: Path) -> Path:
    """The folder of 8-bit graphs, made now if this is their first use."""
    adapters = _adapters(model)
    return converted_folder(
        model, zlib.crc32(adapters.read_bytes(), _CONVERSION) if adapters else _CONVERSION, _convert
    )


def _adapters(model: Path) -> Path | None:
    return path if (path := ADAPTERS / f"{model.name}.npz").exists() else None


def _convert(model: Path, target: Path) -> None:
    from host.recognition.whisper.convert import convert

    convert(model, target)
    _save_padding(target)
    # The adapters were fitted beside the silence of the stock model.
    if adapters := _adapters(model):
        convert(model, target, adapters)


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
