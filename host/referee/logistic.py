"""Logistic models that weigh pieces of evidence into a yes, a no or a doubt.

The weights in `data/weights.json` are written by `python -m training referee`, and those in
`data/weights-large.json` by `python -m training referee-large`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from host.referee.verdict import Ruling
from host.referee.word_lists import DATA, once

WEIGHTS = DATA / "weights.json"
LARGE_WEIGHTS = DATA / "weights-large.json"

Evidence = dict[str, float]


@dataclass(frozen=True)
class LogisticModel:
    weights: Mapping[str, float]
    bias: float
    no_below: float
    yes_above: float

    def score(self, evidence: Evidence) -> float:
        """The log odds of a yes."""
        return self.bias + sum(self.weights[name] * value for name, value in evidence.items())

    def ruling(self, score: float) -> Ruling:
        return "yes" if score > self.yes_above else "no" if score < self.no_below else "unsure"

    def rule(self, evidence: Evidence) -> Ruling:
        return self.ruling(self.score(evidence))


@once
def logistic_models() -> dict[str, LogisticModel]:
    stored = (json.loads(file.read_text(encoding="utf-8")) for file in (WEIGHTS, LARGE_WEIGHTS))
    return {name: LogisticModel(**model) for some in stored for name, model in some.items()}
