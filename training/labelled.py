"""Labelled sentences, and how an answer to one is counted.

A set has a header and the columns game, phase, utterance, intent and value, and may have speaker
and kind. Its players are Ada and Ben.
"""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from host.cli.understand import context_for
from host.understanding import Context

_NOT_UNDERSTOOD = ("none", "unknown", "lead_in")


@dataclass(frozen=True)
class LabelledSentence:
    context: Context
    text: str
    intent: str
    value: str
    speaker: str
    kind: str

    def outcome(self, found: Mapping[str, object], asked: bool) -> str:
        """Right means the intent, the value, and the speaker if the sentence names one."""
        if found["intent"] in _NOT_UNDERSTOOD:
            return "ignored"
        meant = (self.intent, self.value.lower(), self.speaker or found["speaker"])
        right = (found["intent"], str(found["value"] or "").lower(), found["speaker"]) == meant
        return f"{'asked' if asked else 'acted'} {'rightly' if right else 'wrongly'}"

    def is_a_miss(self, outcome: str) -> bool:
        return outcome != ("ignored" if self.intent == "none" else "acted rightly")


def read(path: Path) -> list[LabelledSentence]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        LabelledSentence(
            context_for(row["game"], row["phase"], "Ada,Ben", {}),
            *(row.get(key) or "" for key in ("utterance", "intent", "value", "speaker", "kind")),
        )
        for row in rows
    ]
