"""From a recognizer's guesses to a decision: act, ask or ignore."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from host import intents
from host.hearing.engines import Hypothesis
from host.intents.meaning import Context, Heard, Intent


@dataclass
class _Meaning:
    intent: Intent
    text: str
    probability: float


def decide(hypotheses: Sequence[Hypothesis], context: Context) -> Heard:
    if not hypotheses:
        return Heard("", "ignore")
    texts = tuple(each.text for each in hypotheses[:5])
    pooled: dict[Hashable, _Meaning] = {}
    for each in hypotheses:
        intent = intents.understand(each.text, context)
        key = intent.name, intent.value, intent.speaker, tuple(intent.slots.items())
        if intent.name != "none":
            pooled.setdefault(key, _Meaning(intent, each.text, 0)).probability += each.probability
    meanings = sorted(pooled.values(), key=lambda each: -each.probability)
    if sum(each.probability for each in meanings) < 0.3:
        return Heard(texts[0], "ignore", alternatives=texts)
    best = meanings[0]
    sure = best.probability >= 0.5 or intents.expects(context) == "word"
    if sure and not best.intent.doubtful:
        return Heard(best.text, "act", best.intent, best.probability, texts)
    options = tuple(each.intent for each in meanings[:2])
    return Heard(best.text, "ask", best.intent, best.probability, texts, options)
