"""Fit Whisper base's adapters on synthetic voices and a manifest's training speakers.

It needs PyTorch, PocketSphinx, espeak-ng and flite, and downloads Kokoro and Whisper base's
published weights. A run that was stopped goes on from where it was.
"""

import argparse
import pickle
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from host import models
from host.recognition.whisper.network import ADAPTERS, converted
from host.system import paths
from training.speech import manifest
from training.whisper.examples import Examples
from training.whisper.takes import Take, recorded, synthetic

_MODEL = "whisper-base"
WRITES = ADAPTERS / f"{_MODEL}.npz"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("voices", type=Path, help="a folder of Kokoro's voices")
    add("manifest", type=Path)
    add("scratch", type=Path, help="a folder that keeps the speech and the checkpoint")
    add("--rounds", type=int, default=10, metavar="N", help="of about 1,700 synthetic lines each")
    add("--examples", type=int, default=56_320, metavar="N")


def run(arguments: argparse.Namespace) -> None:
    from training.whisper.fitting import fit

    scratch, clips = arguments.scratch, manifest.clips(arguments.manifest, manifest.TRAINING)
    scratch.mkdir(parents=True, exist_ok=True)
    original = models.fetch_original(_MODEL)
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(_kept, scratch / "takes-people", partial(recorded, clips))]
        for number in range(arguments.rounds):
            make = partial(synthetic, arguments.voices, number)
            jobs.append(pool.submit(_kept, scratch / f"takes-{number}", make))
        examples = Examples([take for job in jobs for take in job.result()])
    arrays = fit(original, examples, arguments.examples, scratch / "checkpoint")
    with arguments.out.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    name_in_catalogue(converted(original))


def name_in_catalogue(conversion: Path) -> None:
    """That is how every store learns that its conversion has the old adapters in it."""
    listing = paths.shipped("models") / f"{_MODEL}.toml"
    text = listing.read_text(encoding="utf-8")
    text = re.sub(r'(?<=replaced_by = ")[^"]*', conversion.name, text)
    listing.write_text(text, encoding="utf-8", newline="\n")


def _kept(path: Path, make: Callable[[], Iterable[Take]]) -> list[Take]:
    if not path.exists():
        unfinished = path.with_suffix(".new")
        unfinished.write_bytes(pickle.dumps(list(make())))
        unfinished.replace(path)
        print(path.name, flush=True)
    return list(pickle.loads(path.read_bytes()))
