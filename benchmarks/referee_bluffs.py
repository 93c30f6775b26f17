"""Whether a bluffer fools the referee: python -m benchmarks.referee_bluffs FOLDER [--misses]

FOLDER holds bluffs.tsv, with the columns category, answer, truth, kind and deck.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from benchmarks import referee_sets as sets
from host.cli.judge import judge
from host.referee import Referee
from host.referee.categories.verdicts import on_member
from host.referee.encoder import installed_encoder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was not ruled rightly")
    arguments, referee = parser.parse_args(), Referee()
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in sets.table(arguments.folder, "bluffs.tsv"):
        request = {"game": "nonchalant", "category": row["category"], "answer": row["answer"]}
        verdict = judge(referee, request).verdict
        kind = "right answers" if row["truth"] == "yes" else f"{row['kind']} answers"
        counts["Shipped" if row["deck"] == "yes" else "A table's own", kind][verdict] += 1
        if arguments.misses and verdict != row["truth"]:
            print(f"{row['category']}: {row['answer']} ({row['truth']}) got {verdict}")
    for topic, rows in sets.bluffs(tuning=False):
        unseen = replace(topic, members=(), complete=False)
        for one in rows:
            verdict = on_member(one.second, unseen, installed_encoder()).verdict
            counts["Shipped, with all its lists hidden", one.source][verdict] += 1
    print("| Categories | Answers | Rows | Accepted | Refused |\n" + "| --- " * 5 + "|")
    for (deck, kind), seen in sorted(counts.items()):
        shares = " | ".join(f"{seen[one] / seen.total():.0%}" for one in ("yes", "no"))
        print(f"| {deck} | {kind} | {seen.total()} | {shares} |")


if __name__ == "__main__":
    main()
