"""Knows the host's own words by their text, when they come back through the microphone."""

import re
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

from host import understanding
from host.english.text import fold
from host.loop.input_queue import WaitingSpeech
from host.policy import Decision, Reason
from host.understanding.meaning import Context

_ALIKE = 75
_ECHO_SECONDS = 1.0
_CHARACTERS_A_SECOND = 10
"""A slow screen reader."""
_READER_DELAY = 2.0
_LONGEST_BACKLOG = 60.0


@dataclass
class _Clause:
    text: str
    shown: float
    read_by: float


class OwnVoiceFilter:
    """A second line of defence, for a faint echo that the sound alone leaves in doubt."""

    def __init__(self) -> None:
        self._said: deque[tuple[str, float]] = deque(maxlen=4)

    def saying(self, text: str, now: float) -> None:
        if self._said and self._said[-1][0] == text:
            self._said.pop()
        self._said.append((text, now))

    def echoed(self, speech: WaitingSpeech, decision: Decision, context: Context) -> bool:
        """Whether it sounded like echo, and is unclear or is what the host was saying."""
        if not all(segment.maybe_echo for segment in speech.segments):
            return False
        is_garble = decision.reason is Reason.OWED_A_REPLY and not decision.sure
        if decision.action != "act" or is_garble:
            return True
        recent = [text for text, until in self._said if speech.began < until + _ECHO_SECONDS]
        words = _plain(decision.text)
        return any(
            (words and f" {words} " in f" {_plain(text)} ")
            or any(_means(clause, decision, context) for clause in _clauses(text))
            for text in recent
        )


class ScreenReaderFilter:
    """What a screen reader has yet to read out. Its sound is unknown, so it cannot be cancelled.

    It pauses only at punctuation, and reads everything once. So "delta" is a player's reply to
    "Bravo or delta?", and so is "Ben" when the line "Ben." has been heard already.
    """

    def __init__(self) -> None:
        self._unread: deque[_Clause] = deque(maxlen=200)

    def shown(self, text: str, now: float) -> None:
        while self._unread and self._unread[0].read_by < now - _LONGEST_BACKLOG:
            self._unread.popleft()
        read_by = max(now + _READER_DELAY, self._unread[-1].read_by if self._unread else now)
        for clause in _clauses(text):
            read_by = min(read_by + len(clause) / _CHARACTERS_A_SECOND, now + _LONGEST_BACKLOG)
            self._unread.append(_Clause(clause, now, read_by))

    def read_out(self, decision: Decision, began: float, ended: float, context: Context) -> bool:
        due = [one for one in self._unread if one.shown < ended and began < one.read_by]
        last = self._last_clause_of(decision, [one.text for one in due], context)
        if last is not None:
            # The reader has got this far, whatever we missed on the way.
            while self._unread.popleft() is not due[last]:
                pass
        return last is not None

    @staticmethod
    def _last_clause_of(decision: Decision, clauses: list[str], context: Context) -> int | None:
        texts = {_plain(text) for text in (decision.text, *decision.alternatives)} - {""}
        longest = 2 * max(map(len, texts), default=0)
        best: tuple[float, int | None] = (_ALIKE - 1, None)
        for first in range(len(clauses)):
            for last in range(first, len(clauses)):
                run = _plain(" ".join(clauses[first : last + 1]))
                if len(run) > longest:
                    break
                score = max(fuzz.ratio(text, run) for text in texts)
                best = (score, last) if score > best[0] else best
        if best[1] is not None or decision.action == "ignore":
            return best[1]
        return next((n for n, one in enumerate(clauses) if _means(one, decision, context)), None)


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in re.split(r"[,.;:?!]+(?:\s|$)", text) if clause.strip()]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9']+", fold(text)))


def _means(clause: str, decision: Decision, context: Context) -> bool:
    """The recognizer writes "papa" as "P", so the words alone would not match."""
    meant = understanding.match(clause, context)
    guesses = {(one.name, one.value, one.bare) for one in (decision.intent, *decision.options)}
    return meant.name != "none" and (meant.name, meant.value, meant.bare) in guesses
