"""How often `wordhost understand` is right on a labelled set of sentences, and how fast.

python -m benchmarks.intents [SET.tsv] [--timing] [--misses]
"""

import argparse
import statistics
import time
from pathlib import Path

from benchmarks.intents import scoring
from host import understanding
from host.cli.understand import report
from training import labelled
from training.labelled import LabelledSentence


def measure_accuracy(sentences: list[LabelledSentence], misses: bool) -> None:
    outcomes = []
    for sentence in sentences:
        found = report(sentence.text, sentence.context)
        outcomes.append(sentence.outcome(found, bool(found["doubtful"])))
        if misses and sentence.is_a_miss(outcomes[-1]):
            got = " ".join(str(found[key] or "") for key in ("intent", "value", "speaker"))
            print(f"{outcomes[-1]}, {sentence.context.phase}: {sentence.text} -> {got}")
    scoring.summarise(sentences, outcomes)


def measure_time(sentences: list[LabelledSentence]) -> None:
    """Processor time. Each sentence is timed once, so that none comes from the cache."""
    began = time.process_time()
    understanding.warm()
    print(f"loading: {time.process_time() - began:.2f} s")
    contexts = dict.fromkeys(sentence.context for sentence in sentences)
    firsts = [_milliseconds("a first utterance", each) for each in contexts]
    print(f"first utterance in a phase: at most {max(firsts):.0f} ms")
    times = [_milliseconds(sentence.text, sentence.context) for sentence in sentences]
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"a sentence: median {statistics.median(times):.2f} ms, 95th percentile {slow:.2f} ms")


def _milliseconds(text: str, context: understanding.Context) -> float:
    began = time.process_time()
    understanding.understand(text, context)
    return (time.process_time() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set", type=Path, nargs="?", default=scoring.HELD_OUT)
    parser.add_argument("--timing", action="store_true", help="measure only the time")
    parser.add_argument("--misses", action="store_true", help="list what was not done rightly")
    arguments = parser.parse_args()
    sentences = labelled.read(arguments.set)
    measure_time(sentences)
    if not arguments.timing:
        measure_accuracy(sentences, arguments.misses)


if __name__ == "__main__":
    main()
