"""Fit the weights that join the large model's opinion to the referee's own.

It uses the tuning half of the word sets. Run it after `referee`.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from host.english import lexicon
from host.errors import HostError
from host.referee import large_model, links
from host.referee.categories import verdicts
from host.referee.categories.topics import Topic
from host.referee.encoder import SentenceEncoder
from host.referee.large_model import LargeModel, installed_large_model
from host.referee.logistic import LARGE_WEIGHTS
from training.referee import sets
from training.referee.sets import LabelledRow
from training.referee.weights import Example, fit, required_encoder, write

T = TypeVar("T")

WRITES = LARGE_WEIGHTS
ERRORS_ALLOWED = {
    # The share of the no rows that may get a yes, and of the yes rows that may get a no.
    large_model.MEMBER: (0.075, 0.06),
    large_model.NAME: (0.08, 0.05),
    large_model.LINK: (0.04, 0.03),
    large_model.DESCRIPTION: (0.02, 0.01),
}


def some(rows: Sequence[T], most: int) -> list[T]:
    return random.Random(0).sample(rows, min(most, len(rows)))


def made_up(tuning: bool, names: bool, most: int) -> list[tuple[Topic, LabelledRow]]:
    """Shipped categories as if a table had written them, with a few examples if they take names."""
    rows = [
        (replace(topic, members=topic.members[:1] if names else (), complete=False), row)
        for topic, rows in sets.bluffs(tuning, names)
        for row in rows
        if row.second != topic.members[0]
    ]
    return some(rows, most)


def pairs(folder: Path, tuning: bool) -> list[LabelledRow]:
    free, blind = sets.free_associations(tuning), sets.random_pairs(100, tuning)
    return some(sets.pairs(folder, tuning), 200) + some(free, 200) + blind


def examples(folder: Path, encoder: SentenceEncoder, large: LargeModel) -> Iterator[Example]:
    for topic, row in made_up(True, False, 1400) + made_up(True, True, 400):
        model, evidence = verdicts.with_opinion(lexicon.plain(row.second), topic, encoder, large)
        yield Example(model, evidence, row.truth, True)
    for row in pairs(folder, tuning=True):
        evidence = links.with_opinion(row.first, row.second, encoder, large)
        yield Example(large_model.LINK, evidence, row.truth, True)
    for row in sets.descriptions(tuning=True):
        evidence = large_model.on_description(row.first, row.second, large)
        yield Example(large_model.DESCRIPTION, evidence, row.truth, True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds eval-pairs.tsv")


def run(arguments: argparse.Namespace) -> None:
    if (large := installed_large_model()) is None:
        raise HostError("The large model is missing: run wordhost models fetch referee-large")
    by_model = defaultdict(list)
    for example in examples(arguments.folder, required_encoder(), large):
        by_model[example.model].append(example)
    write(
        {name: fit(by_model[name], *band) for name, band in ERRORS_ALLOWED.items()}, arguments.out
    )
