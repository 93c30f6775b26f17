"""What the large model adds on each kind of question, and what it costs.

python -m benchmarks.referee_large FOLDER
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import psutil

from host.referee import Referee, Verdict, descriptions, large_model, links
from host.referee.categories import verdicts
from host.referee.categories.topics import Topic
from host.referee.encoder import SentenceEncoder, installed_encoder
from host.referee.large_model import LargeModel, installed_large_model
from host.referee.people import on_name
from training.referee import sets
from training.referee.large import made_up, pairs, some

Question = tuple[bool, Callable[[LargeModel | None], Verdict]]


def compare(name: str, questions: Sequence[Question], large: LargeModel) -> None:
    for model, title in ((None, "default"), (large, "large")):
        counts: Counter[tuple[bool, str]] = Counter()
        times = []
        for truth, ask in questions:
            asked, start = large.odds.cache_info().misses, time.perf_counter()
            counts[truth, ask(model).leaning] += 1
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
    print("| Question | Rows | Wrong ones accepted / refused or doubted | Right ones | Median ms |")
    print("| --- " * 5 + "|")
    for name, names in (("Categories", False), ("Categories of names", True)):
        asked = [
            (row.truth, partial(verdicts.on_member, row.second, topic, encoder))
            for topic, row in made_up(False, names, 300 if names else 600)
        ]
        compare(name, asked, large)
    asked = [
        (row.truth, partial(links.rule, row.first, row.second, True, encoder))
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
            large_model.on_name(row["name"], Topic("famous person"), large)["opinion"]
            for row in some([row for row in unlisted if row["famous"] == truth], 100)
        ]
        for truth in ("yes", "no")
    )
    wins = statistics.mean(one > other for one in famous for other in others)
    print(f"\nIt prefers a famous name that is on no list to a made-up one {wins:.0%} of the time.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    arguments, process = parser.parse_args(), psutil.Process()
    encoder = installed_encoder()
    Referee().is_word("loaded")
    memory, start = process.memory_info().rss, time.perf_counter()
    large = installed_large_model()
    if not (encoder and large):
        parser.error("a model is missing: run wordhost models fetch minilm referee-large")
    seconds, more = time.perf_counter() - start, process.memory_info().rss - memory
    print(f"Loading: {seconds:.1f} s, and {more / 1e6:.0f} MB.\n")
    measure(arguments.folder, encoder, large)
    measure_fame(arguments.folder, large)


if __name__ == "__main__":
    main()
