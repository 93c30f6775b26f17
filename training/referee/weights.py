"""Fit the referee's weights on the tuning half of the word sets.

Run it after any change to the evidence that the referee weighs.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from host.english import lexicon
from host.errors import HostError
from host.packs.pack import Category
from host.referee import links
from host.referee.categories import close_reading, membership
from host.referee.categories.topics import Topic, topic_of
from host.referee.cross_encoder import installed_cross_encoder
from host.referee.encoder import SentenceEncoder, installed_encoder
from host.referee.logistic import WEIGHTS, Evidence, LogisticModel
from training.referee import sets

WRITES = WEIGHTS
RIDGE = 8.0
RANDOM_PAIRS = 30
STRANGERS = 6
FROM_OTHER_LISTS = ("listed elsewhere", "listed as a kind", "home to label", "shared list")
ERRORS_ALLOWED = {
    # The share of the no rows that may get a yes, and of the yes rows that may get a no.
    # Answers that a list settles are not among them, so in play the second share is smaller.
    "kind, listed": (0.035, 0.08),
    "kind, unlisted": (0.045, 0.035),
    "open, listed": (0.03, 0.02),
    "open, unlisted": (0.03, 0.02),
    "link": (0.07, 0.08),
}
ERRORS_WITHOUT_MODEL = (0.025, 0.025)
BLUFFS_ALLOWED = 0.11
"""The share of near misses that may get a yes, before the lookalikes are taken out."""
ERRORS_WHEN_READ = (0.045, 0.0075)
"""A close reading refuses with no vote. People give odder answers than our lists have, so the
second share leaves much room under the 2% that is allowed in play."""


@dataclass(frozen=True)
class Example:
    model: str
    evidence: Evidence
    truth: bool
    sets_band: bool
    """Whether it is one of the rows that the errors allowed are a share of."""
    is_bluff: bool = False


def category_examples(folder: Path, encoder: SentenceEncoder | None) -> Iterator[Example]:
    rows = sets.categories(folder, tuning=True)
    labels = sorted({row.first for row in rows})
    for row in rows + [row for label in labels for row in sets.strangers(label, STRANGERS)]:
        yield from _with_and_without_list(row, topic_of(Category(row.first)), encoder)
    for topic, rows in (*sets.left_out_members(tuning=True), *sets.bluffs(tuning=True)):
        for row in rows:
            yield from _with_and_without_list(row, topic, encoder)


def _with_and_without_list(
    row: sets.LabelledRow, topic: Topic, encoder: SentenceEncoder | None
) -> Iterator[Example]:
    term = lexicon.plain(row.second)
    for known in [replace(topic, members=()), topic] if topic.members else [topic]:
        if known.key_of(term) not in known.keys and not topic.takes_names:
            model = membership.model_name(known, encoder)
            is_bluff = row.source == "near misses"
            ours = row.source in ("lists", "strangers", "common", "rare")
            sets_band = not is_bluff and (not ours or model.startswith("open"))
            evidence = membership.evidence(term, known, encoder)
            yield Example(model, evidence, row.truth, sets_band, is_bluff)
            # The no rows are members of other categories, so nearly all are on some list. Without
            # these copies, the fit would learn that a word on no list fits any category.
            if not row.truth and evidence["listed elsewhere"] and len(term) % 4 == 0:
                unlisted = {name: 0.0 for name in FROM_OTHER_LISTS if name in evidence}
                yield Example(model, evidence | unlisted, False, False)


def close_readings(encoder: SentenceEncoder) -> Iterator[tuple[str, LogisticModel]]:
    """Near misses of the broader kind set their own bar for a yes, and the others theirs."""
    if (reader := installed_cross_encoder()) is None:
        raise HostError("The adapters did not load: run python -m training cross-encoder")
    rows = []
    for row in sets.invented(tuning=True):
        term, topic = lexicon.plain(row.second), topic_of(Category(row.first))
        rows.append((close_reading.evidence(term, topic, encoder, reader), row.truth))
    for narrowed, name in close_reading.MODELS.items():
        examples = [
            Example(name, evidence, truth, truth or evidence["of broader kind"] == narrowed)
            for evidence, truth in rows
        ]
        yield name, fit(examples, *ERRORS_WHEN_READ)


def link_examples(folder: Path, encoder: SentenceEncoder | None) -> Iterator[Example]:
    """The bar for "unconnected" is set by free associations, which are weaker than rated pairs."""
    rated, free = sets.pairs(folder, tuning=True), sets.free_associations(tuning=True)
    for row in rated + free + sets.random_pairs(RANDOM_PAIRS, tuning=True):
        first, second = lexicon.plain(row.first), lexicon.plain(row.second)
        if not links.is_listed(first, second):
            evidence = links.evidence_for(first, second, encoder)
            sets_band = row in (free if row.truth else rated)
            yield Example(links.model_name(encoder), evidence, row.truth, sets_band)


def fit(examples: list[Example], wrong_yes: float, wrong_no: float) -> LogisticModel:
    """Logistic regression by Newton's method, and then the band of doubt."""
    names = list(examples[0].evidence)
    values = np.array([[one.evidence[name] for name in names] for one in examples], dtype=float)
    truths = np.array([one.truth for one in examples])
    mean, spread = values.mean(axis=0), values.std(axis=0) + 0.01
    rows = np.c_[(values - mean) / spread, np.ones(len(values))]
    fitted = np.zeros(rows.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-rows @ fitted))
        curvature = (rows.T * chances * (1 - chances)) @ rows + RIDGE * np.eye(len(fitted))
        fitted -= np.linalg.solve(curvature, rows.T @ (chances - truths) + RIDGE * fitted)
    weights, scores = fitted[:-1] / spread, rows @ fitted
    counted = np.array([one.sets_band for one in examples])
    no_below = np.quantile(scores[counted & truths], wrong_no)
    yes_above = max(no_below, np.quantile(scores[counted & ~truths], 1 - wrong_yes))
    if len(bluffs := scores[[one.is_bluff for one in examples]]):
        yes_above = max(yes_above, np.quantile(bluffs, 1 - BLUFFS_ALLOWED))
    return LogisticModel(
        {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)},
        *(round(float(value), 3) for value in (fitted[-1] - weights @ mean, no_below, yes_above)),
    )


def required_encoder() -> SentenceEncoder:
    if encoder := installed_encoder():
        return encoder
    raise HostError("MiniLM is missing: run wordhost models fetch minilm")


def write(fitted: Mapping[str, LogisticModel], path: Path) -> None:
    path.write_text(json.dumps(fitted, indent=1, default=asdict) + "\n", encoding="utf-8")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds eval-categories.tsv and eval-pairs.tsv")


def run(arguments: argparse.Namespace) -> None:
    folder, by_model = arguments.folder, defaultdict(list)
    for encoder in (required_encoder(), None):
        for example in (*category_examples(folder, encoder), *link_examples(folder, encoder)):
            by_model[example.model].append(example)
    fitted = {
        name: fit(examples, *ERRORS_ALLOWED.get(name, ERRORS_WITHOUT_MODEL))
        for name, examples in sorted(by_model.items())
    }
    write(fitted | dict(close_readings(required_encoder())), arguments.out)
