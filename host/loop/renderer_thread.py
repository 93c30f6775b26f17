"""Turns queued speech into sound on a thread of its own, ahead of the speaker."""

import contextlib
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from host.announcements import Announcement
from host.audio.sound import Sound
from host.errors import HostError
from host.lines import line
from host.loop.speech_queue import QueuedSpeech
from host.phrasebook import Phrasebook
from host.speaking import Voice, cue_sound, render_announcement
from host.speaking.voice import NATURAL
from host.text import ALPHABET

_LULL_SECONDS = 0.7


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
    cause: str
    mute: bool
    """Otherwise another voice speaks instead."""


Rendering = Rendered | RenderedAll | VoiceFault


class _Prerenderer:
    """Names and letters begin most replies. A slow voice renders them ahead, into its cache."""

    def __init__(self) -> None:
        self.wanted: list[str] = []
        self.speed = 1.0
        self._made_for: object = None

    def note(self, announcement: Announcement, voice_settings: VoiceSettings) -> None:
        players = announcement.state.get("players", [])
        if (players, voice_settings) == self._made_for:
            return
        self._made_for, self.speed = (players, voice_settings), voice_settings.speed
        lines = [line("devices.stock_letter", letter=letter) for letter in ALPHABET]
        lines += [line("devices.stock_name", name=name) for name in players]
        phrasebook = Phrasebook(cue_words=voice_settings.cue_words)
        slow = voice_settings.voice == NATURAL
        self.wanted = [phrasebook.word(one).spoken for one in lines] if slow else []


class RendererThread:
    def __init__(self, post: Callable[[Rendering], None]) -> None:
        self._post = post
        self._jobs: queue.SimpleQueue[tuple[QueuedSpeech, VoiceSettings] | None] = (
            queue.SimpleQueue()
        )
        self._voice: Voice | None = None
        self._prerenderer = _Prerenderer()
        self._troubles: set[str] = set()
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
            tone = None
            try:
                voice = self._voice_for(voice_settings.voice)
                self._words(speech, voice, voice_settings)
                self._prerenderer.note(speech.announcement, voice_settings)
            except HostError as error:
                voice = None
                self._complain(str(error), mute=True)
            if speech.announcement.cue == "go":
                tone = cue_sound("go", voice_settings.cues, None)
                with contextlib.suppress(HostError):
                    tone = cue_sound("go", voice_settings.cues, voice, voice_settings.speed)
            self._post(RenderedAll(speech, tone))
            if voice and voice.fallback:
                self._complain(voice.fallback, mute=False)
        self._voice_for(None)

    def _next_job(self) -> tuple[QueuedSpeech, VoiceSettings] | None:
        while self._voice and self._prerenderer.wanted:
            with contextlib.suppress(queue.Empty):
                return self._jobs.get(timeout=_LULL_SECONDS)
            with contextlib.suppress(HostError):
                self._voice.render(self._prerenderer.wanted.pop(), speed=self._prerenderer.speed)
        return self._jobs.get()

    def _words(
        self, speech: QueuedSpeech, voice: Voice | None, voice_settings: VoiceSettings
    ) -> None:
        announcement = speech.announcement
        if announcement.cue == "go":
            announcement = replace(announcement, cue=None)
        if voice is None:
            if announcement.cue:
                self._post(Rendered(speech, cue_sound(announcement.cue, voice_settings.cues, None)))
            return
        sounds = render_announcement(announcement, voice, voice_settings.speed, voice_settings.cues)
        while not speech.cut and (sound := next(sounds, None)):
            self._post(Rendered(speech, sound))

    def _voice_for(self, name: str | None) -> Voice | None:
        if self._voice and self._voice.name != name:
            self._voice.close()
            self._voice = None
        if self._voice is None and name is not None:
            self._voice = Voice(name)
        return self._voice

    def _complain(self, cause: str, mute: bool) -> None:
        if cause not in self._troubles:
            self._troubles.add(cause)
            self._post(VoiceFault(cause, mute))
