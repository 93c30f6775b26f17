"""Turns queued speech into sound on a thread of its own, ahead of the speaker."""

import contextlib
import logging
import queue
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from host.audio.sound import Sound
from host.dialogue.announcements import Announcement
from host.errors import HostError
from host.loop.likely_replies import LikelyReplies
from host.loop.speech_queue import QueuedSpeech
from host.phrasing.lines import Line, line
from host.synthesis import Voice, cue_sound, render_announcement

_LULL_SECONDS, _BETWEEN_PHRASES = 0.7, 0.1
_ATTEMPTS = 2
"""At one announcement, each with a voice made afresh."""
_FAILURES_IN_A_ROW = 3
"""Announcements that could not be rendered, after which only the cues are played."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class VoiceSettings:
    voice: str | None
    """None plays the cues alone."""
    speed: float
    cues: str
    cue_words: str


@dataclass(frozen=True)
class Rendered:
    speech: QueuedSpeech
    sound: Sound


@dataclass(frozen=True)
class RenderedAll:
    speech: QueuedSpeech
    tone: Sound | None


@dataclass(frozen=True)
class VoiceFault:
    cause: str | Line
    mute: bool
    """Otherwise another voice speaks instead."""


Rendering = Rendered | RenderedAll | VoiceFault


class RendererThread:
    """Every job ends with a `RenderedAll`, whatever is raised: the loop waits for it."""

    def __init__(self, post: Callable[[Rendering], None]) -> None:
        self._post = post
        self._jobs: queue.SimpleQueue[tuple[QueuedSpeech, VoiceSettings] | None] = (
            queue.SimpleQueue()
        )
        self._voice: Voice | None = None
        self._likely = LikelyReplies()
        self._troubles: list[str | Line] = []
        self._sounds_posted = self._failures = 0
        self._thread = threading.Thread(target=self._work, name="renderer", daemon=True)
        self._thread.start()

    def render(self, speech: QueuedSpeech, voice_settings: VoiceSettings) -> None:
        self._jobs.put((speech, voice_settings))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(1.0)

    def _work(self) -> None:
        while job := self._next_job():
            speech, voice_settings = job
            voice = self._words(speech, voice_settings)
            tone = _go_tone(voice, voice_settings) if speech.announcement.cue == "go" else None
            self._post(RenderedAll(speech, tone))
            if voice and voice.fallback:
                self._complain(voice.fallback, mute=False)
        self._close_voice()

    def _next_job(self) -> tuple[QueuedSpeech, VoiceSettings] | None:
        lull = _LULL_SECONDS
        while self._voice and self._likely.wanted:
            with contextlib.suppress(queue.Empty):
                return self._jobs.get(timeout=lull)
            lull = _BETWEEN_PHRASES
            with _logging_failure("Rendering ahead"):
                self._voice.render(self._likely.wanted.pop(), speed=self._likely.speed)
        return self._jobs.get()

    def _words(self, speech: QueuedSpeech, voice_settings: VoiceSettings) -> Voice | None:
        """Posts the sounds, and returns the voice if it worked."""
        self._sounds_posted = 0
        if self._failures >= _FAILURES_IN_A_ROW:
            with _logging_failure("A cue"):
                self._post_sounds(speech, None, voice_settings)
            return None
        for _ in range(_ATTEMPTS):
            with _logging_failure("Rendering"):
                try:
                    voice = self._voice_for(voice_settings.voice)
                    self._post_sounds(speech, voice, voice_settings)
                except HostError as error:  # The engine has had its own restart.
                    self._complain(str(error), mute=True)
                    return None
                if voice and voice.is_natural:
                    state = speech.announcement.state
                    self._likely.note(state, voice_settings.speed, voice_settings.cue_words)
                self._failures = 0
                return voice
            self._close_voice()
        self._failures += 1
        self._complain(line("devices.voice_failed"), mute=True)
        return None

    def _post_sounds(
        self, speech: QueuedSpeech, voice: Voice | None, voice_settings: VoiceSettings
    ) -> None:
        # A second attempt does not say again what the first had got through.
        sounds = islice(
            _sounds(speech.announcement, voice, voice_settings), self._sounds_posted, None
        )
        while not speech.cut and (sound := next(sounds, None)):
            self._post(Rendered(speech, sound))
            self._sounds_posted += 1

    def _voice_for(self, name: str | None) -> Voice | None:
        if self._voice and self._voice.name != name:
            self._close_voice()
        if self._voice is None and name is not None:
            self._voice = Voice(name)
        return self._voice

    def _close_voice(self) -> None:
        voice, self._voice = self._voice, None
        if voice:
            with _logging_failure("Closing the voice"):
                voice.close()

    def _complain(self, cause: str | Line, mute: bool) -> None:
        if cause not in self._troubles:
            self._troubles.append(cause)
            self._post(VoiceFault(cause, mute))


def _sounds(
    announcement: Announcement, voice: Voice | None, voice_settings: VoiceSettings
) -> Iterator[Sound]:
    """All but the go tone."""
    if announcement.cue == "go":
        announcement = replace(announcement, cue=None)
    if voice:
        yield from render_announcement(
            announcement, voice, voice_settings.speed, voice_settings.cues
        )
    elif announcement.cue:
        yield cue_sound(announcement.cue, voice_settings.cues, None)


def _go_tone(voice: Voice | None, voice_settings: VoiceSettings) -> Sound | None:
    for each in (voice, None):
        with _logging_failure("The go tone"):
            return cue_sound("go", voice_settings.cues, each, voice_settings.speed)
    return None


@contextlib.contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    try:
        yield
    except BaseException:  # A library's SystemExit would end the thread too.
        _log.exception("%s failed", what)
