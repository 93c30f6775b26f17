"""Fit the intent classifier on the example sentences and the templates' own phrases.

It needs PyTorch and transformers, and downloads MiniLM's full weights. A run that was stopped
goes on from its last whole pass.
"""

import argparse
from random import Random

import numpy as np

from host import models
from host.understanding.classifier.encoding import SentenceTokenizer
from host.understanding.classifier.network import MODEL, WEIGHTS
from training.classifier.patterns import patterns, phases_of
from training.classifier.tagging import TrainingSentence
from training.classifier.varying import Varier

WRITES = WEIGHTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--passes", type=int, default=12, metavar="N")
    parser.add_argument("--most", type=int, metavar="N", help="sentences to a pass, for a trial")


def run(arguments: argparse.Namespace) -> None:
    from training.classifier.fitting import fit

    tokenizer = SentenceTokenizer(models.require(MODEL))
    varier = Varier(list(patterns()))

    def epoch(number: int) -> list[TrainingSentence]:
        sentences = varier.epoch(number)
        return Random(number).sample(sentences, len(sentences))[: arguments.most]

    checkpoint = arguments.out.with_suffix(".checkpoint")
    arrays = fit(epoch, arguments.passes, varier.labels, tokenizer, checkpoint)
    arrays |= {"labels": np.array(varier.labels), "phases": np.array(phases_of(None))}
    with arguments.out.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    checkpoint.unlink()
