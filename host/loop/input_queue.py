"""What players have said and typed, waiting its turn in the order in which it began.

Speech is recognised at the first hint of a pause. What it says then settles how long to wait for
more, so a whole command is answered at once and half a sentence is not cut off.
"""

from dataclasses import dataclass, field

import numpy as np

from host.audio.messages import Draft, Segment, SpeechBegan
from host.audio.segmenter import LONGEST_SECONDS, ONSET_SECONDS, PAUSE_SECONDS
from host.audio.sound import RATE, DetectedSpeech
from host.dialogue.inputs import EndOfInput, Typed
from host.loop.endpointing import SHORTEST_SILENCE
from host.policy import Decision

_MOST_CALLS = 12
_ANOTHER_VOICE_DB = 12.0
_TYPING_WAITS = 2.0
"""The longest that a typed line waits behind speech."""


@dataclass(eq=False)
class SpokenInput:
    began: float
    moment: int | None
    raised: bool = False
    segments: list[Segment] = field(default_factory=list)
    """Empty while the first is still being spoken."""
    heard: Decision | None = None
    end_silence: float = SHORTEST_SILENCE
    lead_in: int = 0
    """How many of the segments were only "cover" or "my word is"."""
    draft: Draft | None = None
    """The latest of the first segment, if it has yet to be recognised."""
    early: tuple[Draft, Decision, float] | None = None
    """A draft that was heard clearly, with its end silence."""

    @property
    def ended(self) -> float:
        return self.segments[-1].ended

    @property
    def speech(self) -> DetectedSpeech:
        samples = np.concatenate([segment.samples for segment in self.segments])
        return DetectedSpeech(samples, max(segment.certainty for segment in self.segments))

    def adopt_draft(self) -> None:
        """If nothing but the pause came after it, and no echo had to be taken out."""
        if self.early and len(self.segments) == 1 and not self.heard:
            (draft, heard, end_silence), self.early = self.early, None
            whole, count = self.segments[0].samples, len(draft.samples)
            if len(whole) - count < PAUSE_SECONDS * RATE and np.array_equal(
                whole[:count], draft.samples
            ):
                self.note(heard, end_silence)

    def note(self, heard: Decision, end_silence: float) -> None:
        if heard.action == "ignore" and self.lead_in:
            # They began again, or thought better of it: try the rest alone.
            self.segments, self.lead_in = self.segments[self.lead_in :], 0
            return
        self.heard, self.end_silence = heard, end_silence
        self.lead_in = len(self.segments) if heard.intent.name == "lead_in" else 0

    def may_go_on_with(self, later: "SpokenInput") -> bool:
        if later.began - self.ended >= self.end_silence or later.raised != self.raised:
            return False
        loudest = max(segment.level for segment in self.segments)
        return not later.segments or abs(later.segments[0].level - loudest) < _ANOTHER_VOICE_DB


@dataclass(frozen=True)
class KeyedInput:
    sent: Typed | EndOfInput
    began: float
    moment: int | None


class InputQueue:
    def __init__(self) -> None:
        self._inputs: list[SpokenInput] = []
        self._keyed: list[KeyedInput] = []
        self._with_recognizer: tuple[SpokenInput, int | Draft] | None = None

    def __bool__(self) -> bool:
        return bool(self._inputs or self._keyed)

    @property
    def spoken(self) -> tuple[SpokenInput, ...]:
        return tuple(self._inputs)

    def key_in(self, keyed: KeyedInput) -> None:
        self._keyed.append(keyed)

    def begin(self, began: SpeechBegan, moment: int | None) -> None:
        self._inputs.append(SpokenInput(began.at, moment, began.raised))
        # Only talk comes faster than it can be recognised, and the oldest matters least.
        del self._inputs[:-_MOST_CALLS]

    def sketch(self, draft: Draft) -> None:
        if self._inputs and not self._inputs[-1].segments:
            self._inputs[-1].draft = draft

    def end(self, segment: Segment | None) -> None:
        """The speech that began last has paused, or with None was nothing to listen to."""
        if self._inputs and not self._inputs[-1].segments:
            if segment:
                self._inputs[-1].segments.append(segment)
                self._inputs[-1].adopt_draft()
            else:
                self._inputs.pop()

    def forget_speech(self) -> None:
        self._inputs.clear()

    def to_recognise(self) -> tuple[SpokenInput, Draft | None] | None:
        """The first call or its draft, if it needs recognising and is not behind anything else."""
        self._join()
        if self._with_recognizer or not self._inputs:
            return None
        call = self._inputs[0]
        draft, call.draft = None if call.segments else call.draft, None
        if not (call.segments or draft) or call.heard or self._goes_on(call) or self._typed_first():
            return None
        self._with_recognizer = (call, draft or len(call.segments))
        return call, draft

    def recognised(self, heard: Decision, end_silence: float) -> None:
        match self._with_recognizer:
            # A draft may lack a faint last consonant, so an unclear one is heard again, whole.
            case call, Draft() as draft if (
                heard.action != "ignore" and not heard.evidence.provisional
            ):
                call.early = draft, heard, end_silence
                call.adopt_draft()
            case call, segments if segments == len(call.segments):
                call.note(heard, end_silence)
        self._with_recognizer = None

    def take(self, now: float) -> SpokenInput | KeyedInput | None:
        """The next thing for the session, if it is ready."""
        self._join()
        if self._typed_first() or (self._keyed and now - self._keyed[0].began > _TYPING_WAITS):
            return self._keyed.pop(0)
        if not self._inputs or not (call := self._inputs[0]).heard or self._goes_on(call):
            return None
        # Speech that began just within the end silence is only known of a little later.
        open_ended = len(self._inputs) == 1 and call.end_silence > PAUSE_SECONDS
        if open_ended and now < call.ended + call.end_silence + ONSET_SECONDS:
            return None
        return self._inputs.pop(0)

    def _typed_first(self) -> bool:
        return bool(self._keyed) and not (
            self._inputs and self._inputs[0].began <= self._keyed[0].began
        )

    def _goes_on(self, call: SpokenInput) -> bool:
        return len(self._inputs) > 1 and call.may_go_on_with(self._inputs[1])

    def _join(self) -> None:
        while len(self._inputs) > 1 and self._inputs[1].segments and self._goes_on(self._inputs[0]):
            call = self._inputs[0]
            call.segments += self._inputs.pop(1).segments
            call.heard, call.end_silence = None, SHORTEST_SILENCE
            if sum(len(segment.samples) for segment in call.segments) > LONGEST_SECONDS * RATE:
                del self._inputs[0]
