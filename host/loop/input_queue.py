"""What players have said and typed, waiting its turn in the order in which it began.

Speech is recognised at the first hint of a pause. What it says then settles how long to wait for
more, so a whole command is answered at once and half a sentence is not cut off.
"""

from dataclasses import dataclass, field

import numpy as np

from host.audio.messages import Draft, Segment, SpeechBegan
from host.audio.segmenter import LONGEST_SECONDS, ONSET_SECONDS, PAUSE_SECONDS
from host.audio.sound import RATE, DetectedSpeech
from host.dialogue.inputs import EndOfInput, Typed, Typing
from host.policy import Decision

_MOST_WAITING = 12
_ANOTHER_VOICE_DB = 12.0
_TYPING_WAITS = 2.0
"""The longest that a typed line waits behind speech."""

_TYPING_PAUSE = 4.0
"""Someone who has pressed no key for this long has stopped."""


@dataclass(eq=False)
class WaitingSpeech:
    """One utterance of a player's, from its first sound until the session takes it."""

    began: float
    moment: int | None
    raised: bool = False
    segments: list[Segment] = field(default_factory=list)
    """Empty while the first is still being spoken."""
    decision: Decision | None = None
    """As its evidence weighs, once it has been recognised."""
    end_silence: float = PAUSE_SECONDS
    lead_in: int = 0
    """How many of the segments were only "cover" or "my word is"."""
    draft: Draft | None = None
    """The latest of the first segment, if it has yet to be recognised."""
    early: tuple[Draft, Decision, float] | None = None
    """A draft that was clear, with its end silence."""

    @property
    def ended(self) -> float:
        return self.segments[-1].ended

    @property
    def detected(self) -> DetectedSpeech:
        samples = np.concatenate([segment.samples for segment in self.segments])
        return DetectedSpeech(samples, max(segment.certainty for segment in self.segments))

    def adopt_draft(self) -> None:
        """If nothing but the pause came after it, and no echo had to be taken out."""
        if self.early and len(self.segments) == 1 and not self.decision:
            (draft, decision, end_silence), self.early = self.early, None
            whole, count = self.segments[0].samples, len(draft.samples)
            if len(whole) - count < PAUSE_SECONDS * RATE and np.array_equal(
                whole[:count], draft.samples
            ):
                self.note(decision, end_silence)

    def note(self, decision: Decision, end_silence: float) -> None:
        if decision.action == "ignore" and self.lead_in:
            # They began again, or thought better of it: try the rest alone.
            self.segments, self.lead_in = self.segments[self.lead_in :], 0
            return
        self.decision, self.end_silence = decision, end_silence
        self.lead_in = len(self.segments) if decision.intent.name == "lead_in" else 0

    def may_go_on_with(self, later: "WaitingSpeech") -> bool:
        if later.began - self.ended >= self.end_silence or later.raised != self.raised:
            return False
        loudest = max(segment.level for segment in self.segments)
        return not later.segments or abs(later.segments[0].level - loudest) < _ANOTHER_VOICE_DB


@dataclass(frozen=True)
class WaitingLine:
    """A typed line or a press, or the end of all input."""

    sent: Typed | EndOfInput
    began: float
    moment: int | None


class InputQueue:
    def __init__(self) -> None:
        self.spoken: list[WaitingSpeech] = []
        self._lines: list[WaitingLine] = []
        self._with_recognizer: tuple[WaitingSpeech, int | Draft] | None = None

    def __bool__(self) -> bool:
        return bool(self.spoken or self._lines)

    def add_line(self, line: WaitingLine) -> None:
        self._lines.append(line)

    def begin(self, began: SpeechBegan, moment: int | None) -> None:
        self.spoken.append(WaitingSpeech(began.at, moment, began.raised))
        # Only talk comes faster than it can be recognised, and the oldest matters least.
        del self.spoken[:-_MOST_WAITING]

    def add_draft(self, draft: Draft) -> None:
        if self.spoken and not self.spoken[-1].segments:
            self.spoken[-1].draft = draft

    def end(self, segment: Segment | None) -> None:
        """The speech that began last has paused, or with None was nothing to listen to."""
        if self.spoken and not self.spoken[-1].segments:
            if segment:
                self.spoken[-1].segments.append(segment)
                self.spoken[-1].adopt_draft()
            else:
                self.spoken.pop()

    def forget_speech(self) -> None:
        self.spoken.clear()

    def to_recognise(self) -> tuple[WaitingSpeech, Draft | None] | None:
        """The first speech or its draft, if it needs recognising and is behind nothing else."""
        self._join()
        if self._with_recognizer or not self.spoken:
            return None
        speech = self.spoken[0]
        draft, speech.draft = None if speech.segments else speech.draft, None
        unrecognised = (speech.segments or draft) and not speech.decision
        if not unrecognised or self._goes_on(speech) or self._typed_first():
            return None
        self._with_recognizer = (speech, draft or len(speech.segments))
        return speech, draft

    def recognised(self, decision: Decision, end_silence: float) -> None:
        match self._with_recognizer:
            # A draft may lack a faint last consonant, so an unclear one is recognised again, whole.
            case speech, Draft() as draft if (
                decision.action != "ignore" and not decision.evidence.provisional
            ):
                speech.early = draft, decision, end_silence
                speech.adopt_draft()
            case speech, segments if segments == len(speech.segments):
                speech.note(decision, end_silence)
        self._with_recognizer = None

    def take(self, now: float) -> WaitingSpeech | WaitingLine | None:
        """The next thing for the session, if it is ready."""
        self._join()
        if self._typed_first() or (self._lines and now - self._lines[0].began > _TYPING_WAITS):
            return self._lines.pop(0)
        if not self.spoken or not (speech := self.spoken[0]).decision or self._goes_on(speech):
            return None
        # Speech that began just within the end silence is only known of a little later.
        open_ended = len(self.spoken) == 1 and speech.end_silence > PAUSE_SECONDS
        if open_ended and now < speech.ended + speech.end_silence + ONSET_SECONDS:
            return None
        return self.spoken.pop(0)

    def _typed_first(self) -> bool:
        return bool(self._lines) and not (
            self.spoken and self.spoken[0].began <= self._lines[0].began
        )

    def _goes_on(self, speech: WaitingSpeech) -> bool:
        return len(self.spoken) > 1 and speech.may_go_on_with(self.spoken[1])

    def _join(self) -> None:
        while len(self.spoken) > 1 and self.spoken[1].segments and self._goes_on(self.spoken[0]):
            speech = self.spoken[0]
            speech.segments += self.spoken.pop(1).segments
            speech.decision, speech.end_silence = None, PAUSE_SECONDS
            if sum(len(segment.samples) for segment in speech.segments) > LONGEST_SECONDS * RATE:
                del self.spoken[0]


@dataclass
class _Unsent:
    began: float
    moment: int | None
    last_key: float


class Typists:
    """The lines still being typed: one for each seat, and under None the table's own."""

    def __init__(self) -> None:
        self._lines: dict[str | None, _Unsent] = {}

    def press(self, typing: Typing, moment: int | None, now: float) -> None:
        if typing.first or typing.seat not in self._lines:
            self._lines[typing.seat] = _Unsent(now, moment, now)
        self._lines[typing.seat].last_key = now

    def send(self, typed: Typed) -> int | None:
        """The moment at which it was begun, if its keys were seen. A button is no such line."""
        line = None if typed.pressed_on else self._lines.pop(typed.seat, None)
        return line.moment if line else None

    def answering_since(self, names: tuple[str, ...], now: float) -> float | None:
        """When one of these, or the table for them, began a line that is still growing."""
        lines = filter(None, map(self._lines.get, (*names, None)))
        return min(
            (line.began for line in lines if now - line.last_key < _TYPING_PAUSE), default=None
        )
