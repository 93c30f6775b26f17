"""Barge-in: when the host stops in mid-sentence to let someone speak."""

from collections import deque
from collections.abc import Sequence

from host.loop.input_queue import SpokenInput

_LONGEST_HOLD = 2.0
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
        if calls and calls[0].heard and calls[0].heard.action == "act":
            return now - calls[0].ended < _LONGEST_HOLD
        undecided = (call for call in calls if not call.heard or call.heard.action != "ignore")
        first = next(undecided, None)
        return first is not None and not chatty and now - first.began < _LONGEST_HOLD
