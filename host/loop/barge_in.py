"""Barge-in: when the host stops in mid-sentence to let someone speak."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from host import intents, sounds
from host.intents.meaning import Context, Heard
from host.loop.input_queue import SpokenInput

_LONGEST_HOLD = 2.0
_GUESSES = 3
_CERTAIN = 0.8
_CHATTY_UTTERANCES, _CHATTY_SECONDS = 3, 12.0


class BargeIn:
    """The host holds its speech as soon as a voice begins, and carries on if it was table talk.

    That also takes its echo out of the rest of the utterance. At a chatty table it would never
    finish a sentence, so there it speaks on until it has understood something.
    """

    def __init__(self) -> None:
        self._table_talk: deque[float] = deque(maxlen=_CHATTY_UTTERANCES)

    def heard_table_talk(self, now: float) -> None:
        self._table_talk.append(now)

    def holds_speech(self, calls: Sequence[SpokenInput], now: float) -> bool:
        full = len(self._table_talk) == _CHATTY_UTTERANCES
        chatty = full and now - self._table_talk[0] < _CHATTY_SECONDS
        if calls and calls[0].heard and calls[0].heard.decision == "act":
            return now - calls[0].ended < _LONGEST_HOLD
        undecided = (call for call in calls if not call.heard or call.heard.decision != "ignore")
        first = next(undecided, None)
        return first is not None and not chatty and now - first.began < _LONGEST_HOLD


def as_interruption(heard: Heard, context: Context) -> Heard:
    """A word said over the host that might be "stop" is, though at another time it would not be.

    The echo blurs it, stopping does no harm, and a question back is more of what they want stopped.
    """
    for text in _doubtful_texts(heard, context):
        if (intent := intents.match(text, context)).name == "hush":
            hush = replace(intent, doubtful=False)
            return replace(heard, text=text, decision="act", intent=hush, options=())
    return heard


def _doubtful_texts(heard: Heard, context: Context) -> Iterator[str]:
    """What else the speech may have been, unless it was understood for certain."""
    if heard.intent.name == "unknown":
        yield from heard.alternatives
        yield from _commands_sounding_like(heard.alternatives[:_GUESSES], context)
    elif heard.decision != "act" or (heard.confidence < _CERTAIN and not heard.intent.value):
        yield from heard.alternatives[:_GUESSES]


def _commands_sounding_like(texts: Sequence[str], context: Context) -> Iterator[str]:
    """One-word commands within a phoneme of the word after "host", as "stop" is of "star"."""
    calls = (re.findall(r"[\w']+", text) for text in texts)
    for word in (words[1] for words in calls if len(words) == 2):
        for phrase in intents.phrases(context):
            if " " not in phrase and sounds.distance(word, phrase) <= 1:
                yield phrase
