"""How long a silence means that the speaker has finished. It depends on what they have said."""

from host import intents
from host.intents.meaning import Context, Heard

BREATH = 0.12
"""A shorter silence never ends an utterance."""
_BEAT = 0.3
_COMMA = 0.45
_PHRASE = 0.7
_LIST = 1.1
_THOUGHT = 3.0

_ALSO_WORDS = frozenset("ACIOUY")
"""Letters that begin table talk as well: "Oh, come on", "See, I told you"."""
_LISTS = frozenset({"spell", "names", "unknown"})
_OPEN_ENDED = frozenset({"answer", "correct", "set_category", "choose_game", "join", "rename"})


def patience(heard: Heard, context: Context) -> float:
    intent = heard.intent
    if intent.name == "lead_in":
        return _THOUGHT
    if heard.decision != "act":
        return _COMMA
    if intent.name in _LISTS:
        return _LIST
    if intent.name in _OPEN_ENDED:
        return _for_words((intent.value or "").split(), context)
    if intent.name == "no" and intents.expects(context) == "word":
        return _PHRASE  # "No, ... lemon."
    if intent.name == "buzz":
        return _COMMA  # "Ada, ... album."
    return _BEAT if intent.bare and intent.value in _ALSO_WORDS else BREATH


def _for_words(words: list[str], context: Context) -> float:
    if words and all(len(word) == 1 for word in words):
        return _LIST  # They have begun to spell.
    if context.answer_words is None:
        return _PHRASE
    # In a race the next voice may be a rival's, so a call that is complete ends at once.
    return BREATH if len(words) >= context.answer_words else _LIST
