"""From an engine's guesses at the words to evidence: what each would mean, and what is in doubt."""

import re
from collections.abc import Sequence

from host import understanding
from host.english.text import fold
from host.policy import Decision, Evidence, Reading, weigh
from host.recognition.coarse_words import cleaned, is_coarse
from host.recognition.names import with_names
from host.recognition.transcript import Hypothesis
from host.understanding.meaning import Context, Doubt

_MOST_CLASSIFIED, _WORTH_CLASSIFYING = 6, 0.02


def evidence_of(hypotheses: Sequence[Hypothesis], context: Context) -> Evidence:
    """With no coarse word that the host would go on to say."""
    evidence = _read(hypotheses, context)
    weighed = weigh(evidence, context)
    offered = [weighed.text, *(one.value or "" for one in weighed.options)]
    if weighed.action == "ignore" or not any(is_coarse(text, context) for text in offered):
        return evidence
    clean = _read(cleaned(hypotheses, context), context)
    return Evidence(unintelligible=True) if weigh(clean, context).action == "ignore" else clean


def _read(hypotheses: Sequence[Hypothesis], context: Context) -> Evidence:
    named = enumerate(with_names(hypotheses, context))
    return Evidence(tuple(_reading(hypothesis, rank, context) for rank, hypothesis in named))


def _reading(hypothesis: Hypothesis, rank: int, context: Context) -> Reading:
    """The classifier takes a few milliseconds, so it reads only the guesses that can matter."""
    text = hypothesis.text
    matters = rank < _MOST_CLASSIFIED and hypothesis.probability >= _WORTH_CLASSIFYING
    intent = (understanding.understand if matters else understanding.match)(text, context)
    if hypothesis.garbled and intent != understanding.match(text, context):
        intent = intent.doubted(Doubt.TALK)
    # A rare name is always written unsurely, but there are only a few that it can be.
    value = "" if intent.value in context.players else intent.value or ""
    if not hypothesis.unsure_words.isdisjoint(value.lower().split()):
        intent = intent.doubted(Doubt.WORDS)
    lone = intent.bare and not (intent.addressed or intent.speaker or context.question == "choice")
    if lone and understanding.is_like_talk(text, "by_ear"):
        intent = intent.doubted(Doubt.TALK)
    return Reading(text, intent, hypothesis.probability)


def has_two_callers(heard: Decision, context: Context) -> bool:
    """In a race, two seated names in one breath, unless they are the answer: "Ada, Ben Affleck"."""
    if not context.racing:
        return False
    text = fold(heard.text)
    named = [n for n in context.players if re.search(rf"(?<!\w){re.escape(fold(n))}(?!\w)", text)]
    distinct = [n for n in named if not any(n != other and n in other for other in named)]
    if len(distinct) < 2 or heard.intent.addressed:
        return False
    if heard.intent.free:
        return not (context.fits and context.fits(heard.intent.value or ""))
    # Longer talk that mentions two players is only talk.
    return heard.intent.name == "none" and len(text.split()) <= 4
