"""What players have said and typed, waiting its turn in the order in which it began.

Each burst of speech is recognised as soon as it pauses. What it says then settles how long to
wait for more, so a whole command is answered at once and half a sentence is not cut off.
"""

from dataclasses import dataclass, field

import numpy as np

from host.audio.bursts import LONGEST_SECONDS, ONSET_SECONDS
from host.audio.messages import Burst, SpeechBegan
from host.audio.sound import RATE, Samples
from host.inputs import EndOfInput, Typed
from host.intents.meaning import Heard
from host.loop.patience import BREATH

_MOST_CALLS = 12
_ANOTHER_VOICE_DB = 12.0
_TYPING_WAITS = 2.0
"""The longest that a typed line waits behind speech."""


@dataclass(eq=False)
class Call:
    began: float
    moment: int | None
    raised: bool = False
    bursts: list[Burst] = field(default_factory=list)
    """Empty while the first is still being spoken."""
    heard: Heard | None = None
    patience: float = BREATH
    lead_in: int = 0
    """How many of the bursts were only "cover" or "my word is"."""

    @property
    def ended(self) -> float:
        return self.bursts[-1].ended

    @property
    def samples(self) -> Samples:
        return np.concatenate([burst.samples for burst in self.bursts])

    def note(self, heard: Heard, patience: float) -> None:
        if heard.decision == "ignore" and self.lead_in:
            # They began again, or thought better of it: try the rest alone.
            self.bursts, self.lead_in = self.bursts[self.lead_in :], 0
            return
        self.heard, self.patience = heard, patience
        self.lead_in = len(self.bursts) if heard.intent.name == "lead_in" else 0

    def may_go_on_with(self, later: "Call") -> bool:
        if later.began - self.ended >= self.patience or later.raised != self.raised:
            return False
        loudest = max(burst.level for burst in self.bursts)
        return not later.bursts or abs(later.bursts[0].level - loudest) < _ANOTHER_VOICE_DB


@dataclass(frozen=True)
class Keyed:
    sent: Typed | EndOfInput
    began: float
    moment: int | None


class Calls:
    def __init__(self) -> None:
        self._calls: list[Call] = []
        self._keyed: list[Keyed] = []
        self._with_recognizer: tuple[Call, int] | None = None

    def __bool__(self) -> bool:
        return bool(self._calls or self._keyed)

    @property
    def spoken(self) -> tuple[Call, ...]:
        return tuple(self._calls)

    def key_in(self, keyed: Keyed) -> None:
        self._keyed.append(keyed)

    def begin(self, began: SpeechBegan, moment: int | None) -> None:
        self._calls.append(Call(began.at, moment, began.raised))
        # Only talk comes faster than it can be recognised, and the oldest matters least.
        del self._calls[:-_MOST_CALLS]

    def end(self, burst: Burst | None) -> None:
        """The speech that began last has paused, or with None was nothing to listen to."""
        if self._calls and not self._calls[-1].bursts:
            if burst:
                self._calls[-1].bursts.append(burst)
            else:
                self._calls.pop()

    def forget_speech(self) -> None:
        self._calls.clear()

    def to_recognise(self) -> Call | None:
        """The first call, if it needs recognising and is not behind anything else."""
        self._join()
        if self._with_recognizer or not self._calls:
            return None
        call = self._calls[0]
        if not call.bursts or call.heard or self._goes_on(call) or self._typed_first():
            return None
        self._with_recognizer = (call, len(call.bursts))
        return call

    def recognised(self, heard: Heard, patience: float) -> None:
        if self._with_recognizer:
            call, bursts = self._with_recognizer
            if bursts == len(call.bursts):
                call.note(heard, patience)
        self._with_recognizer = None

    def take(self, now: float) -> Call | Keyed | None:
        """The next thing for the session, if it is ready."""
        self._join()
        if self._typed_first() or (self._keyed and now - self._keyed[0].began > _TYPING_WAITS):
            return self._keyed.pop(0)
        if not self._calls or not (call := self._calls[0]).heard or self._goes_on(call):
            return None
        # Speech that began just within its patience is only known of a little later.
        if len(self._calls) == 1 and now < call.ended + call.patience + ONSET_SECONDS:
            return None
        return self._calls.pop(0)

    def _typed_first(self) -> bool:
        return bool(self._keyed) and not (
            self._calls and self._calls[0].began <= self._keyed[0].began
        )

    def _goes_on(self, call: Call) -> bool:
        return len(self._calls) > 1 and call.may_go_on_with(self._calls[1])

    def _join(self) -> None:
        while len(self._calls) > 1 and self._calls[1].bursts and self._goes_on(self._calls[0]):
            call = self._calls[0]
            call.bursts += self._calls.pop(1).bursts
            call.heard, call.patience = None, BREATH
            if sum(len(burst.samples) for burst in call.bursts) > LONGEST_SECONDS * RATE:
                del self._calls[0]
