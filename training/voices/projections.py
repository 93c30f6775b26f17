"""Fit the projections by which voiceprints are compared.

Only the manifest's training speakers are used. Each is made into five people by playing them faster
and slower, and every call is from another seat in a made-up room.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import soxr

from host.audio.sound import RATE
from host.voiceprints.matching import WEIGHTS, split
from training.speech import manifest, rooms
from training.voices.calls import GROUPS, PrintTaker, stretch

WRITES = WEIGHTS
_SPEEDS = 0.86, 0.93, 1, 1.08, 1.17
_DIRECTIONS = 100
_SHRINKAGE = {"spectrum": 0.03}
_USUAL_SHRINKAGE = 0.3
"""Added to the variance of one person's calls, as a share of all variance: the speakers are few."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("manifest", type=Path)


def run(arguments: argparse.Namespace) -> None:
    people, values = zip(*_examples(arguments.manifest), strict=True)
    with arguments.out.open("wb") as file:
        np.savez(file, allow_pickle=False, **fit(people, values))


def fit(people: Sequence[str], values: Sequence[Sequence[float]]) -> dict[str, np.ndarray]:
    """The arrays that `host.voiceprints.matching` loads, from each call's caller and print."""
    mean = np.mean(values, axis=0)
    labels = np.unique(people, return_inverse=True)[1]
    fitted = {
        name: _discriminants(part, labels, _SHRINKAGE.get(name, _USUAL_SHRINKAGE))
        for name, part in split(np.array(values) - mean).items()
    }
    return {
        "mean": mean.astype(np.float32),
        "between": np.concatenate([between for _, between in fitted.values()]).astype(np.float32),
        **{name: projection.astype(np.float16) for name, (projection, _) in fitted.items()},
    }


def _examples(path: Path) -> Iterator[tuple[str, tuple[float, ...]]]:
    clips = manifest.clips(path, manifest.TRAINING)
    dice, taker = np.random.default_rng(0), PrintTaker()
    for clip in clips:
        if clip.source != "librispeech" and clip.kind not in GROUPS:
            continue
        takes = 3 if clip.kind in GROUPS else 8  # A reader has few clips, but long ones.
        for speed in _SPEEDS:
            speech = soxr.resample(clip.samples, RATE * speed, RATE, "LQ")
            for take in range(takes):
                call = stretch(speech, dice.uniform(0.6, 1.3) if take % 3 else 2.5, dice)
                seated = rooms.from_a_seat(call, rooms.made_up_response(dice), dice)
                if voiceprint := taker.voiceprint(seated):
                    yield f"{clip.speaker} {speed}", voiceprint.values


def _discriminants(
    rows: np.ndarray, labels: np.ndarray, shrinkage: float
) -> tuple[np.ndarray, np.ndarray]:
    """The directions in which people differ most beside their own variation, and by how much."""
    centres = np.array([rows[labels == one].mean(axis=0) for one in range(labels.max() + 1)])
    within = np.cov((rows - centres[labels]).T)
    sizes, axes = np.linalg.eigh(within + shrinkage * rows.var(axis=0).mean() * np.eye(len(within)))
    whitening = axes / np.sqrt(sizes)
    between, turn = np.linalg.eigh(np.cov((centres @ whitening).T))
    best = np.argsort(-between)[:_DIRECTIONS]
    # New people differ in ways that these did not, so the spreads are drawn toward each other.
    return (whitening @ turn)[:, best], np.sqrt(np.maximum(between[best], 1e-6))
