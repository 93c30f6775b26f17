"""Whether a bluffer fools the referee: python -m benchmarks.referee_bluffs FOLDER [--misses]

FOLDER holds bluffs.tsv, with the columns category, answer, truth, kind and deck. The large model
has its say if it is installed.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

from host.cli.judge import judge
from host.packs.pack import Category
from host.referee import Referee, Verdict
from host.referee.categories.topics import Topic, topic_of
from host.referee.categories.verdicts import on_member
from host.referee.encoder import installed_encoder
from host.referee.large_model import installed_large_model
from training.referee import sets


@cache
def _unseen(label: str) -> Topic:
    """The referee has lists for categories that tables often make up. This one is new to it."""
    return replace(topic_of(Category(label)), members=(), complete=False, unstudied=True)


def _outcome(verdict: Verdict) -> str:
    return "doubted" if verdict.doubted else verdict.verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was not ruled rightly")
    arguments, referee = parser.parse_args(), Referee()
    encoder, large = installed_encoder(), installed_large_model()
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in sets.table(arguments.folder, "bluffs.tsv"):
        request = {"game": "nonchalant", "category": row["category"], "answer": row["answer"]}
        verdict = judge(referee, request)
        kind = "right answers" if row["truth"] == "yes" else f"{row['kind']} answers"
        counts["Shipped" if row["deck"] == "yes" else "A table's own", kind][_outcome(verdict)] += 1
        if row["deck"] != "yes":
            hidden = on_member(row["answer"], _unseen(row["category"]), encoder, large)
            counts["A table's own, with any list hidden", kind][_outcome(hidden)] += 1
        if arguments.misses and verdict.verdict != row["truth"]:
            print(f"{row['category']}: {row['answer']} ({row['truth']}) got {_outcome(verdict)}")
    print("| Categories | Answers | Rows | Accepted | Refused | Doubted |\n" + "| --- " * 6 + "|")
    for (deck, kind), seen in sorted(counts.items()):
        shares = " | ".join(f"{seen[one] / seen.total():.1%}" for one in ("yes", "no", "doubted"))
        print(f"| {deck} | {kind} | {seen.total()} | {shares} |")


if __name__ == "__main__":
    main()
