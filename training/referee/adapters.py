"""Fit the adapters with which MiniLM tells whether an answer fits a category.

It takes about 20 minutes on one core. Run `referee` after it.
"""

import argparse
import tempfile
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np

from host import models
from host.english import lexicon
from host.referee.cross_encoder import ADAPTERS, PairTokenizer, texts
from host.referee.encoder import MODEL
from training.referee import pairs
from training.referee.weights import required_encoder

WRITES = ADAPTERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--passes", type=int, default=15)
    parser.add_argument("--checkpoint", type=Path, help="written each pass, and resumed from")


def run(arguments: argparse.Namespace) -> None:
    from training.referee.fitting import TokenRow, fit

    encoder = required_encoder()
    tokenizer = PairTokenizer(models.require(MODEL))
    encoder.definitions = lru_cache(maxsize=None)(encoder.definitions)

    def epoch(number: int) -> list[TokenRow]:
        return [
            (*tokenizer.tokens(*texts(row.first, lexicon.plain(row.second), encoder)), row.truth)
            for row in pairs.drawn(Random(number))
        ]

    with tempfile.TemporaryDirectory() as scratch:
        arrays = fit(epoch, arguments.passes, arguments.checkpoint or Path(scratch, "checkpoint"))
    np.savez_compressed(arguments.out, allow_pickle=False, **arrays)
