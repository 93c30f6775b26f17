"""Turn-taking: when a player has finished, and when the host stops to let one speak."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from host import understanding
from host.audio.segmenter import LONGEST_SECONDS, PAUSE_SECONDS
from host.loop.input_queue import WaitingSpeech
from host.policy import Decision
from host.understanding.meaning import EVEN, Context

_AFTER_A_CLAUSE = 0.45
_AFTER_A_NO = 0.7
_WITHIN_A_SENTENCE = 1.3
_AFTER_A_LEAD_IN = 3.0
_BY_THE_SOUND = (0.15, 0.5, 0.88), (_WITHIN_A_SENTENCE, _AFTER_A_CLAUSE, PAUSE_SECONDS)
"""Chances that the speaker has finished, and the silence for each."""

_LONGEST_HOLD = 2.0
_CHATTY_UTTERANCES, _CHATTY_SECONDS = 3, 12.0
_WORDS_IN_A_SENTENCE = 5
_LULL_AFTER_A_SENTENCE, _LULL_AFTER_A_SCRAP = 4.0, 2.0


def end_silence(decision: Decision, context: Context) -> float:
    """Endpointing: how long a silence ends an utterance. The recogniser hears if it is over."""
    by_the_sound = float(np.interp(decision.evidence.finished, *_BY_THE_SOUND))
    silence = max(by_the_sound, _least_silence(decision, context))
    unhurried = silence > PAUSE_SECONDS and decision.action != "ignore"
    return silence * context.pauses.get(decision.intent.speaker, 1) if unhurried else silence


def _least_silence(decision: Decision, context: Context) -> float:
    """Where the game knows of more that may follow, however finished it sounded."""
    intent = decision.intent
    if intent.name == "lead_in":
        return _AFTER_A_LEAD_IN
    goes_on = understanding.traits(context.game, intent.name).goes_on
    if goes_on == "words" and intent.free:
        words = (intent.value or "").split()
        spelling = all(len(word) == 1 for word in words)
        # In a race the next voice may be a rival's, so a call that is complete ends at once.
        complete = context.answer_words is not None and len(words) >= context.answer_words
        return PAUSE_SECONDS if complete and not spelling else _WITHIN_A_SENTENCE
    if goes_on == "list":
        return _WITHIN_A_SENTENCE
    if intent.name == "no" and understanding.expects(context) == "word":
        return _AFTER_A_NO  # "No, ... lemon."
    # What is hard to make out is often an "um", and the rest is still to come.
    unclear = not decision.options or decision.confidence < EVEN
    return _AFTER_A_CLAUSE if goes_on or unclear else PAUSE_SECONDS


class Conversation:
    """Whether people are talking among themselves."""

    def __init__(self) -> None:
        self._until = -math.inf

    def ignored(self, speech: WaitingSpeech, decision: Decision) -> None:
        """What may be a failed try only keeps it going, and for less than a player will wait."""
        if len(decision.text.split()) >= _WORDS_IN_A_SENTENCE and not decision.options:
            self._until = max(self._until, speech.ended + _LULL_AFTER_A_SENTENCE)
        elif self.includes(speech):
            self._until = max(self._until, speech.ended + _LULL_AFTER_A_SCRAP)

    def dropped(self, waiting: Sequence[WaitingSpeech], now: float) -> None:
        """The latest speech is not worth recognising. If it was too long, it is still going on."""
        if waiting and now - waiting[-1].began > LONGEST_SECONDS / 2:
            self._until = now + 2 * _LULL_AFTER_A_SENTENCE

    def includes(self, speech: WaitingSpeech) -> bool:
        return speech.began < self._until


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
