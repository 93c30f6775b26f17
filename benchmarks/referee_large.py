"""What the large model adds on each kind of question, and what it costs.

    python -m benchmarks.referee_large FOLDER [--fit]

With --fit, it first refits the weights that join the model's opinion to the referee's own, on the
tuning half. Run that after `benchmarks.referee_fit`.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import psutil

from benchmarks import referee_sets as sets
from benchmarks.referee_fit import Example, fit
from benchmarks.referee_sets import LabelledRow
from host.referee import Referee, Verdict
from host.referee.categories import verdicts
from host.referee.categories.topics import Topic
from host.referee.encoder import SentenceEncoder, installed_encoder
from host.referee.large import opinions
from host.referee.large.model import LargeModel, installed_large_model
from host.referee.lexicon import forms
from host.referee.links import descriptions, linking
from host.referee.logistic import LARGE_WEIGHTS, logistic_models
from host.referee.people.verdicts import on_name

T = TypeVar("T")

ERRORS_ALLOWED = {
    # The share of the no rows that may get a yes, and of the yes rows that may get a no.
    opinions.MEMBER: (0.075, 0.06),
    opinions.NAME: (0.08, 0.05),
    opinions.LINK: (0.04, 0.03),
    opinions.DESCRIPTION: (0.02, 0.01),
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
        model, evidence = verdicts.with_opinion(forms.plain(row.second), topic, encoder, large)
        yield Example(model, evidence, row.truth, True)
    for row in pairs(folder, tuning=True):
        evidence = linking.with_opinion(row.first, row.second, encoder, large)
        yield Example(opinions.LINK, evidence, row.truth, True)
    for row in sets.descriptions(tuning=True):
        evidence = opinions.on_description(row.first, row.second, large)
        yield Example(opinions.DESCRIPTION, evidence, row.truth, True)


def refit(folder: Path, encoder: SentenceEncoder, large: LargeModel) -> None:
    by_model = defaultdict(list)
    for example in examples(folder, encoder, large):
        by_model[example.model].append(example)
    fitted = {name: fit(by_model[name], *band) for name, band in ERRORS_ALLOWED.items()}
    LARGE_WEIGHTS.write_text(json.dumps(fitted, indent=1, default=asdict) + "\n", encoding="utf-8")
    logistic_models().update(fitted)


Question = tuple[bool, Callable[[LargeModel | None], Verdict]]


def compare(name: str, questions: Sequence[Question], large: LargeModel) -> None:
    for model, title in ((None, "default"), (large, "large")):
        counts: Counter[tuple[bool, str]] = Counter()
        times = []
        for truth, ask in questions:
            asked, start = large.odds.cache_info().misses, time.perf_counter()
            counts[truth, ask(model).verdict] += 1
            if large.odds.cache_info().misses > asked:
                times.append(1000 * (time.perf_counter() - start))
        totals = Counter(truth for truth, _ in questions)
        shares = (
            " / ".join(f"{counts[truth, one] / totals[truth]:.0%}" for one in ("yes", "no"))
            for truth in (False, True)
        )
        median = f"{statistics.median(times):.0f}" if times else ""
        print(f"| {name}, {title} | {len(questions)} | {' | '.join(shares)} | {median} |")


def measure(folder: Path, encoder: SentenceEncoder, large: LargeModel) -> None:
    print("| Question | Rows | Wrong ones accepted / refused | Right ones | Median ms |")
    print("| --- " * 5 + "|")
    for name, names in (("Categories", False), ("Categories of names", True)):
        asked = [
            (row.truth, partial(verdicts.on_member, row.second, topic, encoder))
            for topic, row in made_up(False, names, 300 if names else 600)
        ]
        compare(name, asked, large)
    asked = [
        (row.truth, partial(linking.rule, row.first, row.second, True, encoder))
        for row in pairs(folder, tuning=False)
    ]
    compare("Association", asked, large)
    asked = [
        (row.truth, partial(descriptions.rule, row.first, row.second, encoder))
        for row in sets.descriptions(tuning=False)
    ]
    compare("Describe", asked, large)


def measure_fame(folder: Path, large: LargeModel) -> None:
    """Why Initials does without it."""
    rows = sets.table(folder, "eval-people.tsv")
    unlisted = [row for row in rows if on_name(row["name"], False).verdict != "yes"]
    famous, others = (
        [
            opinions.on_name(row["name"], Topic("famous person"), large)["opinion"]
            for row in some([row for row in unlisted if row["famous"] == truth], 100)
        ]
        for truth in ("yes", "no")
    )
    wins = statistics.mean(one > other for one in famous for other in others)
    print(f"\nIt prefers a famous name that is on no list to a made-up one {wins:.0%} of the time.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true")
    arguments, process = parser.parse_args(), psutil.Process()
    encoder = installed_encoder()
    Referee().is_word("loaded")
    memory, start = process.memory_info().rss, time.perf_counter()
    large = installed_large_model()
    if not (encoder and large):
        parser.error("a model is missing: run wordhost models fetch minilm referee-large")
    seconds, more = time.perf_counter() - start, process.memory_info().rss - memory
    print(f"Loading: {seconds:.1f} s, and {more / 1e6:.0f} MB.\n")
    if arguments.fit:
        refit(arguments.folder, encoder, large)
    measure(arguments.folder, encoder, large)
    measure_fame(arguments.folder, large)


if __name__ == "__main__":
    main()
