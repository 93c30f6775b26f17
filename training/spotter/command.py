"""Train the spotter on synthetic voices and a manifest's training speakers.

It needs espeak-ng, flite and PyTorch.
"""

import argparse
import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from host import models
from host.audio.sound import RATE
from host.recognition.whisper.network import Network, log_mel, loudness
from host.recognition.whisper.spotter import WEIGHTS
from training.speech import manifest
from training.spotter import speech
from training.spotter.examples import Examples

WRITES = WEIGHTS
_SHARD = 2000
_PARTS = (
    speech.letters,
    speech.words,
    speech.covers,
    speech.others,
    speech.near_misses,
    speech.requests,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("voices", type=Path, help="a folder of Piper voices")
    parser.add_argument("manifest", type=Path)
    parser.add_argument("scratch", type=Path, help="keeps each step, so that a second run resumes")
    parser.add_argument("--shards", type=int, default=16, help=f"of {_SHARD} examples each")
    parser.add_argument("--epochs", type=int, default=7)


def run(arguments: argparse.Namespace) -> None:
    from training.spotter.fitting import fit

    people = list(speech.recorded(manifest.clips(arguments.manifest, manifest.TRAINING)))
    arguments.scratch.mkdir(parents=True, exist_ok=True)
    takes = _kept(arguments.scratch / "takes", _takes, arguments.voices, arguments.scratch)
    with ProcessPoolExecutor(2) as pool:
        shard = partial(_shard, takes, people, arguments.scratch)
        shards = pool.map(shard, range(arguments.shards))
        examples = [example for one in shards for example in one]
    arrays = fit(examples, arguments.epochs)
    with arguments.out.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def _takes(voices: Path, scratch: Path) -> Iterator[speech.Take]:
    network = _network()
    for name, speaker, count in speech.speakers(voices):
        for part in _PARTS:
            path = scratch / f"{name}-{part.__name__}"
            for take in _kept(path, part, speaker, count, random.Random(path.name)):
                # Piper garbles some short words, and any voice may read "A" as the article.
                doubted = take[0] == "A" or (name.startswith("piper") and part != speech.covers)
                if speech.is_sound(take, doubted, network):
                    yield take


def _shard(
    takes: list[speech.Take], people: list[speech.Take], scratch: Path, seed: int
) -> list[Any]:
    return _kept(scratch / f"shard-{seed}", _encoded, Examples(takes, people, seed))


def _encoded(examples: Examples) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    network = _network()
    for _ in range(_SHARD):
        label, samples = examples.next()
        mel = log_mel(np.pad(samples, RATE // 5))
        yield label, network.encode(mel).states.astype(np.float16), loudness(mel)


def _network() -> Network:
    return Network(models.require("whisper-base"), threads=1)


def _kept(path: Path, make: Callable[..., Iterable[Any]], *arguments: Any) -> list[Any]:
    if not path.exists():
        path.write_bytes(pickle.dumps(list(make(*arguments))))
        print(path.name, flush=True)
    return list(pickle.loads(path.read_bytes()))
