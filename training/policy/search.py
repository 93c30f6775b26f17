"""What a decision costs, and the search for the numbers that cost least."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from host.policy import decide
from host.policy.thresholds import Thresholds
from host.understanding.meaning import NO_DOUBT, NOT_UNDERSTOOD, TABLE_TALK, Doubt, Intent
from training.policy.cases import Case

WRONG_ACT, MISS, QUESTION, WRONG_OFFER = 10.0, 3.0, 1.0, 0.5
"""After a miss the player must say it again. A wrong offer only makes a question longer."""
BEYOND_NOISE = 2.5
"""In standard errors: more than the usual two, since many numbers and values are tried."""
_STEPS = [step / 20 for step in range(1, 20)]


@dataclass(frozen=True)
class BestValue:
    """The best value for one number, with the others as they stand."""

    name: str
    present: float
    best: float
    gain: float
    noise: float
    """The gain's standard error, if the two values were in truth as good as each other."""
    cases: int
    """How many have a cost that depends on this number at all."""

    @property
    def moves(self) -> bool:
        return self.gain > BEYOND_NOISE * self.noise


def cost(case: Case, at: Thresholds) -> float:
    decision = decide(case.evidence, case.situation, at)
    miss = 0.0 if case.meant.name == TABLE_TALK.name else MISS
    if decision.action == "ignore":
        return miss
    name = decision.intent.name
    read_back = Doubt.TALK in case.situation.checked.get(name, NO_DOUBT)
    if decision.action == "act" and not read_back and name != NOT_UNDERSTOOD.name:
        return 0.0 if _is_meant(decision.intent, case) else WRONG_ACT
    right = [_is_meant(option, case) for option in decision.options]
    return QUESTION + WRONG_OFFER * right.count(False) + (0.0 if any(right) else miss)


def _is_meant(intent: Intent, case: Case) -> bool:
    found, meant = ((one.name, (one.value or "").casefold()) for one in (intent, case.meant))
    return found == meant


def search(name: str, cases: Sequence[Case], at: Thresholds) -> BestValue:
    present: float = getattr(at, name)
    now = [cost(case, at) for case in cases]
    gains = {}
    # Nearest first, so that a tie goes to the smaller move.
    for value in sorted({present, *_STEPS}, key=lambda value: abs(value - present)):
        tried = replace(at, **{name: value})
        gains[value] = [was - cost(case, tried) for was, case in zip(now, cases, strict=True)]
    best = max(gains, key=lambda value: sum(gains[value]))
    by_source = defaultdict[str, float](float)
    for case, gain in zip(cases, gains[best], strict=True):
        by_source[case.source] += gain
    depending = sum(map(any, zip(*gains.values(), strict=True)))
    noise = math.hypot(*by_source.values())
    return BestValue(name, present, best, sum(gains[best]), noise, depending)


def fit(names: Sequence[str], cases: Sequence[Case], at: Thresholds) -> Iterator[BestValue]:
    """Each number in turn, and round again while any moves. Every move lowers the cost."""
    settled = False
    while not settled:
        settled = True
        for name in names:
            yield (found := search(name, cases, at))
            if found.moves:
                at, settled = replace(at, **{name: found.best}), False
