"""The held-out sentences, and the shares of each outcome."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from training.labelled import LabelledSentence

HELD_OUT = Path(__file__).with_name("held-out.tsv")


def summarise(sentences: Sequence[LabelledSentence], outcomes: Sequence[str]) -> None:
    groups: dict[str, Counter[str]] = {"for the host": Counter(), "table talk": Counter()}
    for sentence, outcome in zip(sentences, outcomes, strict=True):
        talk = sentence.intent == "none"
        for group in ["table talk"] if talk else ["for the host", f"  {sentence.kind}"]:
            groups.setdefault(group, Counter())[outcome] += 1
    for group, counts in groups.items():
        total = counts.total()
        shares = ", ".join(f"{name} {count / total:.1%}" for name, count in sorted(counts.items()))
        if total and group.strip():
            print(f"{group} ({total}): {shares}")
