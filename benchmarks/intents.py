"""How often `wordhost understand` is right on a labelled set of sentences, and how fast.

    python benchmarks/intents.py SET.tsv [--timing]

The set has a header and the columns game, phase, utterance, intent and value. Its players are
Ada and Ben. A row is right when the intent and the value both are; a blank value must be null.
"""

import argparse
import csv
import statistics
import time
from pathlib import Path

from host import intents
from host.cli.context import context_for
from host.cli.understand import report

Row = dict[str, str]


def understood(row: Row) -> tuple[str, str]:
    found = report(row["utterance"], context_for(row["game"], row["phase"], "Ada,Ben", {}))
    return str(found["intent"]), str(found["value"] or "")


def measure_accuracy(rows: list[Row]) -> None:
    right = acted = 0
    for row in rows:
        intent, value = understood(row)
        if (intent, value.lower()) == (row["intent"], (row["value"] or "").lower()):
            right += 1
            continue
        acted += row["intent"] == "none"
        wanted = f"{row['intent']} {row['value'] or ''}".strip()
        print(f"{row['phase']}: {row['utterance']!r} gave {intent} {value}; wanted {wanted}")
    talk = sum(row["intent"] == "none" for row in rows)
    print(f"right: {right} of {len(rows)} ({right / len(rows):.1%})")
    print(f"table talk acted on: {acted} of {talk}")


def measure_time(rows: list[Row]) -> None:
    """Processor time. Each sentence is timed once, so that none comes from the cache."""
    began = time.process_time()
    intents.warm()
    print(f"loading: {time.process_time() - began:.2f} s")
    contexts = [context_for(row["game"], row["phase"], "Ada,Ben", {}) for row in rows]
    firsts = [_milliseconds("a first utterance", each) for each in dict.fromkeys(contexts)]
    print(f"first utterance in a phase: at most {max(firsts):.0f} ms")
    times = [_milliseconds(r["utterance"], each) for r, each in zip(rows, contexts, strict=True)]
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"a sentence: median {statistics.median(times):.2f} ms, 95th percentile {slow:.2f} ms")


def _milliseconds(text: str, context: intents.Context) -> float:
    began = time.process_time()
    intents.understand(text, context)
    return (time.process_time() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set", type=Path, help="a tab-separated file of labelled sentences")
    parser.add_argument("--timing", action="store_true", help="measure only the time")
    arguments = parser.parse_args()
    with arguments.set.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    measure_time(rows)
    if not arguments.timing:
        measure_accuracy(rows)


if __name__ == "__main__":
    main()
