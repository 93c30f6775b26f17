"""Refit the classifier on grammars/en/examples: python -m benchmarks.intents.training

It needs `pip install torch transformers`, and downloads MiniLM's full weights.
"""

import argparse
from random import Random

import numpy as np

from benchmarks.intents.training.examples import patterns, phases_of
from benchmarks.intents.training.fitting import fit
from benchmarks.intents.training.varying import Varier
from host import models
from host.intents.classifier.encoding import SentenceTokenizer
from host.intents.classifier.network import MODEL, WEIGHTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=8, metavar="N")
    passes = parser.parse_args().passes
    dice = Random(0)
    varier = Varier(list(patterns()), dice)
    epochs = [varier.epoch() for _ in range(passes)]
    print(f"{len(epochs[0])} sentences, {len(varier.labels)} labels", flush=True)
    model = fit(epochs, varier.labels, SentenceTokenizer(models.require(MODEL)), dice)
    np.savez_compressed(WEIGHTS, labels=varier.labels, phases=phases_of(None), **model.arrays())
    print(f"Wrote {WEIGHTS}.")


if __name__ == "__main__":
    main()
