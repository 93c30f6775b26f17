"""From a recognizer's guesses to a decision: act, ask or ignore."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from host import intents, sounds
from host.hearing.coarse_words import cleaned, is_coarse
from host.hearing.names import with_names
from host.hearing.transcript import Hypothesis
from host.intents.meaning import TABLE_TALK, Context, Heard, Intent

_ACT_ON_A_BARE_LETTER = 0.8
_ACT = {"letter": 0.45, "command": 0.5, "word": 0.3}
"""A free answer needs least, as it is read back or claimed before it counts."""
_ASK = 0.35
"""If all that means something is less likely than this, it was not meant for the host."""
_MOST = 0.6
_OFFER = 0.15
"""The least likely meaning that is worth naming in a question."""
_RIVAL = 0.08
"""A second meaning is offered too if it is at least this likely beside the first."""
_MOST_CLASSIFIED, _WORTH_CLASSIFYING = 6, 0.02

_Guesses = list[tuple[Hypothesis, Intent]]


@dataclass
class _Meaning:
    intent: Intent
    text: str
    probability: float = 0.0
    firmly: float = 0.0
    """The part of the probability that needed no repair."""


def decide(hypotheses: Sequence[Hypothesis], context: Context) -> Heard:
    heard = _decided(hypotheses, context)
    offered = [heard.text, *(one.value or "" for one in heard.options)]
    if heard.decision == "ignore" or not any(is_coarse(text, context) for text in offered):
        return heard
    clean = _decided(cleaned(hypotheses, context), context)
    return Heard("", "ask") if clean.decision == "ignore" else clean


def _decided(hypotheses: Sequence[Hypothesis], context: Context) -> Heard:
    if not hypotheses:
        return Heard("", "ignore")
    hypotheses = with_names(hypotheses, context)
    guesses = [(each, _meaning(each, rank, context)) for rank, each in enumerate(hypotheses)]
    meant = [(each, intent) for each, intent in guesses if intent.name != "none"]
    if _is_for_the_host(meant, guesses, context):
        heard = _act_or_ask(_pooled(meant, context), context)
    else:
        heard = Heard(hypotheses[0].text, "ignore", confidence=hypotheses[0].probability)
    texts = dict.fromkeys([heard.text, *(each.text for each in hypotheses)])
    return replace(heard, alternatives=tuple(texts)[:5])


def discount_weak_speech(heard: Heard) -> Heard:
    """A sneeze can pass for a letter or "yes", so a lone word that is barely speech counts less."""
    if len(heard.text.split()) != 1 or heard.decision == "ignore":
        return heard
    if heard.decision == "act":
        return replace(heard, decision="ask", options=(heard.intent,))
    return replace(heard, decision="ignore", intent=TABLE_TALK, options=())


def _meaning(hypothesis: Hypothesis, rank: int, context: Context) -> Intent:
    """The classifier takes a few milliseconds, so it reads only the guesses that can matter."""
    matters = rank < _MOST_CLASSIFIED and hypothesis.probability >= _WORTH_CLASSIFYING
    intent = (intents.understand if matters else intents.match)(hypothesis.text, context)
    if hypothesis.garbled and intent != intents.match(hypothesis.text, context):
        intent = intent.as_guess()
    # A rare name is always written unsurely, but there are only a few that it can be.
    value = "" if intent.value in context.players else intent.value or ""
    if not hypothesis.unsure_words.isdisjoint(value.lower().split()):
        intent = replace(intent, doubtful=True)
    may_be_talk = intent.bare and not (intent.addressed or intent.speaker or context.only_letters)
    asked = context.question == "choice"
    interjection = may_be_talk and not asked and intents.is_interjection(hypothesis.text)
    return intent.as_guess() if interjection else intent


def _is_for_the_host(meant: _Guesses, guesses: _Guesses, context: Context) -> bool:
    if _total(meant) >= _ASK:
        return True
    # Of a long request or a rare word no one guess is likely, but most are of a kind.
    awaited = intents.expects(context) == "word" and _total(meant) >= _OFFER
    telling = meant if awaited else [guess for guess in meant if guess[1].addressed]
    return _total(telling) > _MOST * _total(guesses)


def _total(guesses: _Guesses) -> float:
    return sum(each.probability for each, _ in guesses)


def _pooled(meant: _Guesses, context: Context) -> list[_Meaning]:
    """What the guesses mean, likeliest first: "B", "bee" and "cover bravo" count together."""
    free = intents.expects(context) == "word"
    pooled: dict[Hashable, _Meaning] = {}
    for each, intent in meant:
        value = (intent.value or "").casefold()
        by_sound = free and not any(map(str.isdigit, value)) and sounds.pronunciations(value)[:1]
        key = intent.name, by_sound or value, intent.speaker, tuple(intent.slots.items())
        meaning = pooled.setdefault(key, _Meaning(intent, each.text))
        meaning.probability += each.probability
        if not intent.doubtful:
            if not meaning.firmly:
                meaning.intent, meaning.text = intent, each.text
            meaning.firmly += each.probability
    return sorted(pooled.values(), key=lambda each: -each.probability)


def _act_or_ask(meanings: list[_Meaning], context: Context) -> Heard:
    best, confidence = meanings[0], min(meanings[0].probability, 1.0)
    needed = _ACT_ON_A_BARE_LETTER if _is_bare_letter(best) else _ACT[intents.expects(context)]
    sure = confidence >= needed and best.firmly >= confidence / 2
    if sure or best.intent.name == "unknown":
        return Heard(best.text, "act", best.intent, confidence)
    options = tuple(
        each.intent
        for each in meanings[:2]
        if confidence >= _OFFER
        and each.probability >= _RIVAL * confidence
        and each.intent.name != "unknown"
    )
    return Heard(best.text, "ask", best.intent, confidence, options=options)


def _is_bare_letter(meaning: _Meaning) -> bool:
    """One syllable, unlike a cue word, and so the likeliest thing to be misheard."""
    value = meaning.intent.value or ""
    short = all(len(word) <= 3 for word in meaning.text.split())
    return meaning.intent.bare and len(value) == 1 and value.isupper() and short
