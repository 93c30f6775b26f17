"""Turn-taking: when a player has finished, and when the host stops to let one speak."""

from collections import deque
from collections.abc import Sequence

from host import understanding
from host.audio.segmenter import PAUSE_SECONDS
from host.loop.input_queue import WaitingSpeech
from host.policy import Decision
from host.understanding.meaning import Context, Intent

_AFTER_A_LETTER = 0.26
_AFTER_A_CLAUSE = 0.45
_AFTER_A_PHRASE = 0.7
_WITHIN_A_LIST = 1.1
_WITHIN_AN_ANSWER = 1.4
_AFTER_A_LEAD_IN = 3.0

_LONGEST_HOLD = 2.0
_CHATTY_UTTERANCES, _CHATTY_SECONDS = 3, 12.0


def end_silence(decision: Decision, context: Context) -> float:
    """Endpointing: how long a silence ends an utterance. It depends on what has been said."""
    intent = decision.intent
    if (silence := _while_unfinished(intent, context)) is not None:
        return silence * context.pauses.get(intent.speaker, 1)
    if decision.action != "act":
        return _AFTER_A_LETTER if decision.options and intent.bare else _AFTER_A_CLAUSE
    may_open_talk = intent.bare and understanding.is_like_talk(intent.value, "opens")
    return _AFTER_A_LETTER if may_open_talk else PAUSE_SECONDS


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


class BargeIn:
    """The host holds its speech as soon as a voice begins, and carries on if it was table talk.

    That also takes its echo out of the rest of the utterance. At a chatty table it would never
    finish a sentence, so there it speaks on until it has understood something.
    """

    def __init__(self) -> None:
        self._table_talk: deque[float] = deque(maxlen=_CHATTY_UTTERANCES)

    def heard_table_talk(self, now: float) -> None:
        self._table_talk.append(now)

    def holds_the_host(self, waiting: Sequence[WaitingSpeech], now: float) -> bool:
        full = len(self._table_talk) == _CHATTY_UTTERANCES
        chatty = full and now - self._table_talk[0] < _CHATTY_SECONDS
        if waiting and waiting[0].decision and waiting[0].decision.action == "act":
            return now - waiting[0].ended < _LONGEST_HOLD
        live = (one for one in waiting if not one.decision or one.decision.action != "ignore")
        first = next(live, None)
        return first is not None and not chatty and now - first.began < _LONGEST_HOLD
