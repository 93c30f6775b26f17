"""What the evidence alone says: whether it was for the host, what it meant, and how clearly."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from host import understanding
from host.english import pronunciation
from host.policy.decision import Decision, Reason
from host.policy.evidence import Evidence, Reading
from host.policy.thresholds import THRESHOLDS, Thresholds
from host.understanding.meaning import NOT_UNDERSTOOD, TABLE_TALK, Context, Doubt, Intent

_READINGS_THAT_MAY_BE_STOP = 3


@dataclass
class _Meaning:
    intent: Intent
    text: str
    probability: float = 0.0
    firmly: float = 0.0
    """The part of the probability that came with no doubt."""


def weigh(evidence: Evidence, context: Context, at: Thresholds = THRESHOLDS) -> Decision:
    """The decision if nothing were at stake, and the host had asked nothing."""
    decision = _by_the_readings(evidence, context, at)
    if evidence.overlapping and context.racing:
        # Two calls at once make no sense as words, but in a race they are not table talk.
        decision = replace(decision, reason=Reason.TWO_AT_ONCE)
    # A sneeze can pass for a letter or "yes".
    if evidence.speech < at.speech and len(decision.text.split()) == 1:
        if decision.action == "act":
            decision = replace(decision, reason=Reason.BARELY_SPEECH)
        elif decision.action == "ask":
            decision = replace(decision, reason=Reason.NOISE, intent=TABLE_TALK, options=())
    if evidence.over_the_host:
        # The echo blurs a word, and stopping does no harm, so what might be "stop" is.
        for text in _other_texts(decision, context, at):
            if (intent := understanding.match(text, context)).name == "hush":
                hush = intent.confirmed()
                return Decision(Reason.INTERRUPTION, evidence, text, hush, decision.confidence)
    return decision


def _by_the_readings(evidence: Evidence, context: Context, at: Thresholds) -> Decision:
    if not evidence.readings:
        reason = Reason.UNINTELLIGIBLE if evidence.unintelligible else Reason.NO_WORDS
        return Decision(reason, evidence)
    readings = [replace(one, acts=(_by_its_chance(one.intent, at),)) for one in evidence.readings]
    meant = [one for one in readings if one.intent.name != TABLE_TALK.name]
    if not _is_for_the_host(meant, readings, context, at):
        first = readings[0]
        return Decision(Reason.TABLE_TALK, evidence, first.text, confidence=first.probability)
    meanings = _pooled(meant, context)
    best, confidence = meanings[0], min(meanings[0].probability, 1.0)
    options = tuple(
        one.intent
        for one in meanings[:2]
        if confidence >= at.option
        and one.probability >= at.rival * confidence
        and one.intent.name != NOT_UNDERSTOOD.name
    )
    by_kind = {"letter": at.letter, "command": at.command, "word": at.word}
    needed = at.bare_letter if _is_bare_letter(best) else by_kind[understanding.expects(context)]
    if best.intent.name == NOT_UNDERSTOOD.name:
        reason, options = Reason.OWED_A_REPLY, ()
    elif confidence >= needed and best.firmly >= confidence / 2:
        reason, options = Reason.CLEAR, (best.intent,)
    elif not options:
        reason = Reason.UNINTELLIGIBLE
    else:
        reason = Reason.MAY_BE_TALK if Doubt.TALK in best.intent.doubts else Reason.UNCLEAR
    return Decision(reason, evidence, best.text, best.intent, confidence, options)


def _by_its_chance(intent: Intent, at: Thresholds) -> Intent:
    if intent.chance < at.guess:
        return NOT_UNDERSTOOD if intent.addressed else TABLE_TALK
    return intent if intent.chance >= at.request else intent.doubted(Doubt.TALK)


def _is_for_the_host(
    meant: Sequence[Reading], readings: Sequence[Reading], context: Context, at: Thresholds
) -> bool:
    if _total(meant) >= at.for_the_host:
        return True
    # Of a long request, a rare word or speech in a din no one reading is likely, but most are of
    # a kind.
    is_awaited, is_a_guess = understanding.expects(context) == "word", _total(meant) >= at.option
    telling = [
        one
        for one in meant
        if one.intent.addressed
        or (context.racing and one.intent.speaker and one.intent.free)
        or (is_a_guess and (is_awaited or _is_a_set_phrase(one)))
    ]
    return _total(telling) > at.most_readings * _total(readings)


def _is_a_set_phrase(reading: Reading) -> bool:
    """Talk is easily misheard as one word of the grammar, but seldom as two."""
    return " " in reading.text and not (reading.intent.loose or reading.intent.doubts)


def _total(readings: Sequence[Reading]) -> float:
    return sum(one.probability for one in readings)


def _pooled(meant: Sequence[Reading], context: Context) -> list[_Meaning]:
    """What the readings mean, likeliest first: "B", "bee" and "cover bravo" count together."""
    homophones_pool = len(meant) > 1 and understanding.expects(context) == "word"
    pooled: dict[Hashable, _Meaning] = {}
    for reading in meant:
        intent, value = reading.intent, (reading.intent.value or "").casefold()
        by_sound = homophones_pool and not any(map(str.isdigit, value))
        sound = pronunciation.pronunciations(value)[:1] if by_sound else None
        key = intent.name, sound or value, intent.speaker, tuple(intent.slots.items())
        meaning = pooled.setdefault(key, _Meaning(intent, reading.text))
        meaning.probability += reading.probability
        if not intent.doubts:
            if not meaning.firmly:
                meaning.intent, meaning.text = intent, reading.text
            meaning.firmly += reading.probability
    return sorted(pooled.values(), key=lambda one: -one.probability)


def _is_bare_letter(meaning: _Meaning) -> bool:
    """And not its cue word."""
    short = all(len(word) <= 3 for word in meaning.text.split())
    return meaning.intent.bare and meaning.intent.is_a_letter and short


def _other_texts(decision: Decision, context: Context, at: Thresholds) -> Iterator[str]:
    """What else the speech may have been, unless it was understood for certain."""
    likeliest = decision.alternatives[:_READINGS_THAT_MAY_BE_STOP]
    if decision.reason is Reason.OWED_A_REPLY:
        yield from decision.alternatives
        # The word after "host" may be a phoneme from a command, as "star" is from "stop".
        commands = [phrase for phrase in understanding.phrases(context) if " " not in phrase]
        for words in (re.findall(r"[\w']+", text) for text in likeliest):
            if len(words) == 2:
                yield from (one for one in commands if pronunciation.distance(words[1], one) <= 1)
    elif decision.action != "act" or (decision.confidence < at.sure and not decision.intent.value):
        yield from likeliest
