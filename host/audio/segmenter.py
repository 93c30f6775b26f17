"""Finds segments of speech in a stream of frames that a voice detector has scored."""

import math
from collections import deque

import numpy as np

from host.audio.messages import Draft, NotSpeech, Segment, SpeechBegan, SpeechEvent
from host.audio.sound import RATE, Samples, decibels
from host.audio.voice_detector import certainty

FRAME = 512
FRAME_SECONDS = FRAME / RATE
LONGEST_SECONDS = 10.0
"""Nothing that is said to the host takes longer."""

_SURE, _DOUBTFUL = 0.5, 0.35
_FRAMES_TO_BEGIN = 3
ONSET_SECONDS = _FRAMES_TO_BEGIN * FRAME_SECONDS
"""How long after speech begins that is known."""
_LEAD_FRAMES = 10
_PAUSE_FRAMES = 4
PAUSE_SECONDS = _PAUSE_FRAMES * FRAME_SECONDS
"""The silence that ends a segment. Where the detector agrees, half of it will do: it lingers after
a word, so the pause is older than it seems. Without that, the silence may be the k of "X"."""
_LONGEST_DRAFT = 2.5
"""Longer speech is mostly talk, and a draft of it would hold up the recognizer."""
_FADED_DB = 35.0
"""The detector lingers after a word. This far below its peak, the word is over."""

_BABBLE_FRAMES = round(3.0 / FRAME_SECONDS)
_RAISED_DB = 7.0
_RAISED_PAUSE_FRAMES = 8


class Segmenter:
    """Under steady talk the detector never rests, so a voice raised above it is a new segment."""

    def __init__(self) -> None:
        self._lead: deque[Samples] = deque(maxlen=_LEAD_FRAMES + _FRAMES_TO_BEGIN)
        self._recent: deque[float | None] = deque(maxlen=_BABBLE_FRAMES)
        self._frames: list[Samples] = []
        self._chances: deque[float] = deque(maxlen=round(LONGEST_SECONDS / FRAME_SECONDS) + 1)
        self._voiced = self._quiet = self._proof = 0
        self._began: float | None = None
        self._overlong = False
        self._peak = -math.inf
        self._babble: float | None = None
        """While a raised voice speaks, the level of the talk behind it."""

    @property
    def speaking(self) -> bool:
        return self._began is not None

    def feed(self, frame: Samples, chance: float, now: float) -> list[SpeechEvent]:
        """`chance` is that of speech in the frame, and `now` the time of the frame's end."""
        level = decibels(frame)
        self._lead.append(frame)
        self._chances.append(chance)
        self._voiced = self._voiced + 1 if chance >= _SURE else 0
        found: list[SpeechEvent] = []
        if (babble := self._raised_above(level, chance)) is not None:
            found = self.abandon() + self._begin(now - FRAME_SECONDS, level, babble)
        elif self._began is not None:
            found = self._go_on(frame, level, chance, self._began, now)
        elif self._voiced >= _FRAMES_TO_BEGIN and level > self._peak - _FADED_DB:
            found = self._begin(now - ONSET_SECONDS, level)
        elif not self._voiced:
            self._peak = -math.inf
        self._recent.append(level if chance >= _DOUBTFUL else None)
        return found

    def abandon(self) -> list[SpeechEvent]:
        """Gives up the segment in progress, if there is one."""
        owed = self.speaking and not self._overlong
        self._began, self._babble, self._frames, self._voiced = None, None, [], 0
        return [NotSpeech()] if owed else []

    @property
    def _certainty(self) -> float:
        return certainty(list(self._chances)[-len(self._frames) :])

    def _begin(self, at: float, level: float, babble: float | None = None) -> list[SpeechEvent]:
        self._began, self._babble, self._frames = at, babble, list(self._lead)
        self._peak = max(level, *map(decibels, self._frames[-_FRAMES_TO_BEGIN:]))
        self._quiet, self._proof, self._overlong = 0, 0, False
        return [SpeechBegan(at, raised=babble is not None)]

    def _go_on(
        self, frame: Samples, level: float, chance: float, began: float, now: float
    ) -> list[SpeechEvent]:
        self._peak = max(self._peak, level)
        floor = self._peak - _FADED_DB if self._babble is None else self._babble
        self._quiet = 0 if chance >= _DOUBTFUL and level > floor else self._quiet + 1
        self._proof = self._proof + 1 + (chance < _DOUBTFUL) if self._quiet else 0
        raised = self._babble is not None
        paused = self._quiet >= _RAISED_PAUSE_FRAMES if raised else self._proof >= _PAUSE_FRAMES
        if self._overlong:
            return self.abandon() if paused else []
        self._frames.append(frame)
        if self._quiet == 1 and not raised and now - began < _LONGEST_DRAFT:
            return [Draft(np.concatenate(self._frames), self._certainty)]
        if paused:
            ended, samples = now - self._quiet * FRAME_SECONDS, np.concatenate(self._frames)
            segment = Segment(samples, began, ended, self._peak, certainty=self._certainty)
            self.abandon()
            # So segments that are close together join up with no sample missing or doubled.
            self._lead.clear()
            return [segment]
        if len(self._frames) * FRAME_SECONDS > LONGEST_SECONDS:
            self._overlong, self._babble, self._frames = True, None, []
            return [NotSpeech()]
        return []

    def _raised_above(self, level: float, chance: float) -> float | None:
        """The level of the steady talk that this frame stands out from, if it does."""
        if self._babble is not None or chance < _SURE:
            return None
        talk = sorted(level for level in self._recent if level is not None)
        if len(talk) < 0.6 * _BABBLE_FRAMES:
            return None
        babble = talk[round(0.9 * len(talk))]
        return babble if level >= babble + _RAISED_DB else None
