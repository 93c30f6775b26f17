"""Fit the projection by which voiceprints are compared, and the odds of an onlooker.

The manifest's training and tuning speakers are used, and none of those held out.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from host.voiceprints.matching import WEIGHTS
from training.voices.calibration import calibrate, trials
from training.voices.discriminants import fit_space
from training.voices.examples import VoiceExample, examples

WRITES = WEIGHTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("manifest", type=Path)


def run(arguments: argparse.Namespace) -> None:
    fitted = fit(list(examples(arguments.manifest)))
    with arguments.out.open("wb") as file:
        np.savez(file, allow_pickle=False, **fitted)


def fit(examples: Sequence[VoiceExample]) -> dict[str, np.ndarray]:
    """The arrays that `host.voiceprints.matching` loads."""
    space, calibration = fit_space(examples), calibrate(list(trials(examples)))
    return {
        "mean": space.mean.astype(np.float32),
        "projection": space.projection.astype(np.float16),
        "between": space.between.astype(np.float32),
        "cohort": space.cohort.astype(np.float16),
        "scales": calibration.scales,
        "onlookers": np.array(calibration.onlookers),
    }
