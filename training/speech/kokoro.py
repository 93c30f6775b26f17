"""Kokoro, the most lifelike of the synthetic speakers, and the only one that can be anybody."""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np

from host.audio.sound import Samples, Sound
from host.models.runtime import open_graph
from training.speech.voices import trimmed

_PUBLISHED = "onnx-community/Kokoro-82M-v1.0-ONNX"
_RATE, _FRAME = 24_000, 600
_PHONEME_ENDS = "/encoder/CumSum_output_0"
_PAUSE = 0.6, 0.25, 0.7
"""The speeds of a line's last phoneme, its stop and the space after it."""
_QUIET = 10 ** (-28 / 20)


class Kokoro:
    """It garbles a word that is said alone, so lines are read several in a breath and cut apart."""

    def __init__(self, voices: Path) -> None:
        import onnx
        from huggingface_hub import hf_hub_download
        from piper.phonemize_espeak import EspeakPhonemizer

        paths = sorted(voices.glob("*.bin"))
        if not paths:
            raise FileNotFoundError(f"There are no Kokoro voices in {voices}.")
        self._styles = [np.fromfile(path, np.float32).reshape(-1, 1, 256) for path in paths]
        # The rest are voices of other languages, which give English an accent.
        self._shares = [4 if path.name.startswith(("a", "b")) else 1 for path in paths]
        tokenizer = Path(hf_hub_download(_PUBLISHED, "tokenizer.json")).read_text(encoding="utf-8")
        self._symbols = json.loads(tokenizer)["model"]["vocab"]
        self._phonemizer = EspeakPhonemizer()
        model = onnx.load(hf_hub_download(_PUBLISHED, "onnx/model.onnx"))
        model.graph.input[-1].type.tensor_type.shape.dim[0].dim_param = "a speed for each phoneme"
        model.graph.output.add().name = _PHONEME_ENDS
        self._network = open_graph(model.SerializeToString(), threads=1)

    def read(self, lines: Sequence[str], dice: Random) -> Iterator[Samples | None]:
        """In a new blend of two voices. None for a line that ran into its neighbour."""
        accent = dice.choice(("en-us", "en-us", "en-gb-x-rp"))
        parts = [self._phonemes(line, accent) for line in lines]
        ids, speeds = [0], [1.5]
        for line, part in zip(lines, parts, strict=True):
            pace = dice.uniform(0.8, 1.15) if " " in line else dice.uniform(0.62, 1)
            ids += part
            speeds += [*[pace] * (len(part) - len(_PAUSE)), *_PAUSE]
        ids[-1], speeds[-3:] = 0, [1.3, 3, 1]
        one, other = (each[len(ids)] for each in dice.choices(self._styles, self._shares, k=2))
        style = other + dice.uniform(0.5, 1) * (one - other)
        inputs = {"input_ids": [ids], "style": style, "speed": np.array(speeds, np.float32)}
        [sound], ends = self._network.run(None, inputs)
        levels, ends = sound.reshape(-1, _FRAME).std(axis=1), ends.ravel()
        pauses = [(ends[at - 2] - 2, ends[at] - 1) for at in accumulate(map(len, parts[:-1]))]
        cuts = [start + int(np.argmin(levels[start:end])) for start, end in pauses]
        clean = [True, *(levels[cuts] < _QUIET * levels.max()), True]
        for at, piece in enumerate(np.split(sound, [cut * _FRAME + _FRAME // 2 for cut in cuts])):
            yield trimmed(Sound(piece, _RATE)) if clean[at] and clean[at + 1] else None

    def _phonemes(self, line: str, accent: str) -> list[int]:
        written = " ".join("".join(one).strip() for one in self._phonemizer.phonemize(accent, line))
        return [self._symbols[one] for one in f"{written} " if one in self._symbols]
