"""From the microphone's blocks to segments of speech that are not the host's own."""

from dataclasses import replace

import numpy as np
import soxr

from host.audio.echo import CHUNK, EchoReference, EchoSuppressor
from host.audio.levels import LevelCheck
from host.audio.messages import BadSignal, Draft, NotSpeech, Segment, SpeechEvent
from host.audio.segmenter import FRAME, Segmenter
from host.audio.sound import RATE, Samples, Sound
from host.audio.voice_detector import VoiceDetector

_ECHO_SECONDS = 0.45
"""From a sound being handed to the speaker until the room is quiet again."""
_CANCELLED_ECHO_SECONDS = 0.15


class AudioFrontEnd:
    def __init__(self) -> None:
        self.barge_in = True
        self.segmenter = Segmenter()
        self._detector = VoiceDetector()
        self._echo, self._reference, self._levels = EchoSuppressor(), EchoReference(), LevelCheck()
        # The lower quality is quicker to answer, and the reference must stay ahead of its echo.
        self._from_microphone, self._from_speaker = _Resampler("HQ"), _Resampler("LQ")
        self._raw = np.zeros(0, np.float32)
        # With a chunk in hand, a frame never waits a whole block for its last few samples.
        self._clean = np.zeros(CHUNK, np.float32)

    @property
    def taking_turns(self) -> bool:
        return not (self.barge_in and self._echo.cancelling)

    def can_wait(self, block: Sound) -> bool:
        """Whether the microphone's next block is too quiet to be news. Safe from any thread."""
        return self._detector.would_rest_through(block.samples)

    def played(self, block: Sound) -> None:
        self._reference.add(self._from_speaker.convert(block))

    def heard(self, block: Sound, now: float) -> list[SpeechEvent | BadSignal]:
        """`now` is the time of the block's end."""
        found: list[SpeechEvent | BadSignal] = []
        found += self._levels.feed(block, self._echo.quiet_for < _ECHO_SECONDS)
        self._raw = np.append(self._raw, self._from_microphone.convert(block))
        if count := len(self._raw) // CHUNK * CHUNK:
            cleaned = self._echo.clean(self._raw[:count], self._reference.take(count))
            self._raw, self._clean = self._raw[count:], np.append(self._clean, cleaned)
        while len(self._clean) >= FRAME:
            frame, self._clean = self._clean[:FRAME].copy(), self._clean[FRAME:]
            found += self._find(frame, now - (len(self._raw) + len(self._clean)) / RATE)
        return found

    def _find(self, frame: Samples, now: float) -> list[SpeechEvent]:
        cancelling = self._echo.cancelling
        echo_lasts = _CANCELLED_ECHO_SECONDS if cancelling else _ECHO_SECONDS
        deaf = self.taking_turns and self._echo.quiet_for < echo_lasts
        if deaf and not cancelling:
            frame[:] = 0
        chance = self._detector.chance(frame)
        found = self.segmenter.feed(frame, 0.0 if deaf else chance, now)
        return [
            self._screen(one, now) if isinstance(one, Segment) else one
            for one in found
            # Over the host's voice, the segment will be rebuilt and its draft of no use.
            if not isinstance(one, Draft) or self._echo.quiet_for * RATE > len(one.samples) / 2
        ]

    def _screen(self, segment: Segment, now: float) -> Segment | NotSpeech:
        screened = self._echo.screen(segment, now, len(self._clean))
        # An echo that came before its reference is like nothing that it was compared with.
        if isinstance(screened, Segment) and self._reference.in_step_for < now - segment.began:
            return replace(screened, maybe_echo=True)
        return screened


class _Resampler:
    """To `RATE` with no seam between blocks, from whatever rate they come at."""

    def __init__(self, quality: str) -> None:
        self._quality = quality
        self._rate = RATE
        self._stream: soxr.ResampleStream | None = None

    def convert(self, block: Sound) -> Samples:
        if block.rate != self._rate:
            self._rate = block.rate
            self._stream = soxr.ResampleStream(block.rate, RATE, 1, quality=self._quality)
        samples = self._stream.resample_chunk(block.samples) if self._stream else block.samples
        return np.asarray(samples, np.float32)
