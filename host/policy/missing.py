"""Tells a failed try from conversation, when the speaker may be the player who is awaited."""

from dataclasses import dataclass
from functools import cache

from host import understanding
from host.english.text import letters_of
from host.policy.decision import Decision, Reason
from host.policy.evidence import Evidence
from host.policy.thresholds import Thresholds
from host.understanding.meaning import EVEN, TABLE_TALK, Context, Doubt

_STRAY_WORDS, _SHORT_WORDS, _SENTENCE_WORDS = 2, 4, 10
_MAY_BE_TALK = (Reason.UNCLEAR, Reason.MAY_BE_A_QUESTION)


@dataclass(frozen=True)
class AwaitedSpeaker:
    last_words: str = ""
    """What was last heard during this wait."""
    alone: bool = False
    """There is no other player to talk to."""


def is_a_miss(evidence: Evidence, speaker: AwaitedSpeaker, at: Thresholds) -> bool:
    """For speech in which no request was found. A sentence heard clearly is conversation."""
    in_the_clear = evidence.speech >= at.speech and not evidence.overlapping
    if not (evidence.readings and in_the_clear) or evidence.over_the_host:
        return False
    best = evidence.readings[0]
    length = len(best.text.split())
    if not 0 < length <= _SENTENCE_WORDS:
        return False
    meant = (one for one in evidence.readings if one.intent.name != TABLE_TALK.name)
    if sum(one.probability * one.intent.chance for one in meant) >= at.option:
        return True
    if length <= _STRAY_WORDS:
        return not _is_a_remark(best.text)
    unsure = length <= _SHORT_WORDS and best.probability < at.command
    return unsure or speaker.alone or letters_of(best.text) == letters_of(speaker.last_words)


def is_more_talk(decision: Decision) -> bool:
    """A conversation throws up scraps that are a little like moves. A set phrase is still heard."""
    intent = decision.intent
    if not decision.evidence.amid_talk or decision.action == "ignore":
        return False
    if decision.reason in (Reason.MISSED, Reason.UNINTELLIGIBLE):
        return True
    if intent.addressed or intent.speaker or intent.free or not (intent.loose or intent.bare):
        return False
    may_be_talk = intent.loose and (Doubt.TALK in intent.doubts or decision.reason in _MAY_BE_TALK)
    return may_be_talk or intent.chance * decision.confidence < EVEN


def _is_a_remark(text: str) -> bool:
    """The grammar knows "wow" and "nice one" for talk, even where any word could be an answer."""
    return any(understanding.match(text, one).name == TABLE_TALK.name for one in _free_answers())


@cache
def _free_answers() -> tuple[Context, ...]:
    games = understanding.games()
    moments = (Context(game, phase) for game in games for phase in understanding.phases(game))
    return tuple(one for one in moments if "free_answer" in understanding.listening(one).traits)
