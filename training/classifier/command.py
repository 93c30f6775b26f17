"""Fit the intent classifier on the example sentences and the templates' own phrases.

It needs PyTorch and transformers, and downloads MiniLM's full weights.
"""

import argparse
from random import Random

import numpy as np

from host import models
from host.understanding.classifier.encoding import SentenceTokenizer
from host.understanding.classifier.network import MODEL, WEIGHTS
from training.classifier.patterns import patterns, phases_of
from training.classifier.varying import Varier

WRITES = WEIGHTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--passes", type=int, default=8, metavar="N")
    parser.add_argument("--most", type=int, metavar="N", help="sentences to a pass, for a trial")


def run(arguments: argparse.Namespace) -> None:
    from training.classifier.fitting import fit

    dice = Random(0)
    tokenizer = SentenceTokenizer(models.require(MODEL))
    varier = Varier(list(patterns()), dice)
    epochs = [varier.epoch() for _ in range(arguments.passes)]
    if arguments.most:
        epochs = [dice.sample(epoch, min(arguments.most, len(epoch))) for epoch in epochs]
    print(f"{len(epochs[0])} sentences, {len(varier.labels)} labels", flush=True)
    arrays = fit(epochs, varier.labels, tokenizer, dice).arrays()
    arrays |= {"labels": np.array(varier.labels), "phases": np.array(phases_of(None))}
    with arguments.out.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
