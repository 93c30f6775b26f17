"""Train the spotter: python -m benchmarks.hearing.training VOICES MANIFEST SCRATCH

VOICES is a folder of Piper voices. Of the manifest, only the training speakers are used. It also
needs espeak-ng, flite and PyTorch. Each step is kept in SCRATCH, so a second run starts where the
first stopped.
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

from benchmarks.hearing import manifest
from benchmarks.hearing.training import speech
from benchmarks.hearing.training.examples import Examples
from host import models
from host.audio.sound import RATE
from host.hearing.whisper.network import Network
from host.hearing.whisper.spectrum import log_mel, loudness
from host.hearing.whisper.spotter import WEIGHTS

_SHARD = 2000
_PARTS = (
    speech.letters,
    speech.words,
    speech.covers,
    speech.others,
    speech.near_misses,
    speech.requests,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--shards", type=int, default=16, help=f"of {_SHARD} examples each")
    parser.add_argument("--epochs", type=int, default=7)
    arguments = parser.parse_args()
    arguments.scratch.mkdir(parents=True, exist_ok=True)
    takes = _kept(arguments.scratch / "takes", _takes, arguments.voices, arguments.scratch)
    people = list(speech.recorded(manifest.clips(arguments.manifest, manifest.TRAINING)))
    with ProcessPoolExecutor(2) as pool:
        shard = partial(_shard, takes, people, arguments.scratch)
        shards = pool.map(shard, range(arguments.shards))
        examples = [example for one in shards for example in one]

    from benchmarks.hearing.training.fitting import fit

    np.savez(WEIGHTS, **fit(examples, arguments.epochs))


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


if __name__ == "__main__":
    main()
