"""Logistic models that weigh pieces of evidence into a yes, a no or a doubt.

The weights in `data/weights.json` are written by `python -m benchmarks.referee_fit`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from host.referee.data_files import DATA, once

WEIGHTS = DATA / "weights.json"

Evidence = dict[str, float]
Ruling = Literal["yes", "no", "unsure"]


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


@once
def logistic_models() -> dict[str, LogisticModel]:
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return {name: LogisticModel(**model) for name, model in stored.items()}
