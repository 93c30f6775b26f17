"""Endpointing: how long a silence ends an utterance. It depends on what has been said."""

from host import understanding
from host.audio.segmenter import PAUSE_SECONDS
from host.policy import Decision
from host.understanding.meaning import Context, Intent

SHORTEST_SILENCE = PAUSE_SECONDS
"""A shorter one never ends an utterance."""
_AFTER_A_LETTER = 0.26
_AFTER_A_CLAUSE = 0.45
_AFTER_A_PHRASE = 0.7
_WITHIN_A_LIST = 1.1
_WITHIN_AN_ANSWER = 1.4
_AFTER_A_LEAD_IN = 3.0


def end_silence(heard: Decision, context: Context) -> float:
    intent = heard.intent
    if (silence := _while_unfinished(intent, context)) is not None:
        return silence * context.pauses.get(intent.speaker, 1)
    if heard.action != "act":
        return _AFTER_A_LETTER if heard.options and intent.bare else _AFTER_A_CLAUSE
    may_open_talk = intent.bare and understanding.is_like_talk(intent.value, "opens")
    return _AFTER_A_LETTER if may_open_talk else SHORTEST_SILENCE


def _while_unfinished(intent: Intent, context: Context) -> float | None:
    """The wait for a speaker who may well have more to say."""
    if intent.name == "lead_in":
        return _AFTER_A_LEAD_IN
    if intent.name == "no" and understanding.expects(context) == "word":
        return _AFTER_A_PHRASE  # "No, ... lemon."
    words = (intent.value or "").split()
    match understanding.traits(context.game, intent.name).goes_on:
        case "name":
            return _AFTER_A_CLAUSE  # "Ada, ... album."
        case "list":
            return _WITHIN_A_LIST
        case "words" if not intent.free:
            return _AFTER_A_PHRASE  # A game, and then perhaps who is playing.
        case "words":
            spelling = all(len(word) == 1 for word in words)
            # In a race the next voice may be a rival's, so a call that is complete ends at once.
            complete = context.answer_words is not None and len(words) >= context.answer_words
            return None if complete and not spelling else _WITHIN_AN_ANSWER
    return None
