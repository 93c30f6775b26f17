"""Endpointing: how long a silence ends an utterance. It depends on what has been said."""

from host import intents
from host.intents.meaning import Context, Heard

SHORTEST_SILENCE = 0.12
"""A shorter silence never ends an utterance."""
_AFTER_A_LETTER = 0.3
_AFTER_A_NAME = 0.45
_AFTER_AN_ANSWER = 0.7
_WITHIN_A_LIST = 1.1
_AFTER_A_LEAD_IN = 3.0

_ALSO_WORDS = frozenset("ACIOUY")
"""Letters that begin table talk as well: "Oh, come on", "See, I told you"."""


def end_silence(heard: Heard, context: Context) -> float:
    intent = heard.intent
    if intent.name == "lead_in":
        return _AFTER_A_LEAD_IN
    if heard.decision != "act":
        return _AFTER_A_NAME
    goes_on = intents.traits(intent.name).goes_on
    if goes_on == "list":
        return _WITHIN_A_LIST
    if goes_on == "words":
        return _for_words((intent.value or "").split(), context)
    if intent.name == "no" and intents.expects(context) == "word":
        return _AFTER_AN_ANSWER  # "No, ... lemon."
    if goes_on == "name":
        return _AFTER_A_NAME  # "Ada, ... album."
    return _AFTER_A_LETTER if intent.bare and intent.value in _ALSO_WORDS else SHORTEST_SILENCE


def _for_words(words: list[str], context: Context) -> float:
    if words and all(len(word) == 1 for word in words):
        return _WITHIN_A_LIST  # They have begun to spell.
    if context.answer_words is None:
        return _AFTER_AN_ANSWER
    # In a race the next voice may be a rival's, so a call that is complete ends at once.
    return SHORTEST_SILENCE if len(words) >= context.answer_words else _WITHIN_A_LIST
