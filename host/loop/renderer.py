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
from host.loop.speech import Speech
from host.phrasebook import Phrasebook
from host.speaking import Voice, cue_sound, perform
from host.speaking.voice import NATURAL
from host.text import ALPHABET

_LULL_SECONDS = 0.7


@dataclass(frozen=True)
class Delivery:
    voice: str | None
    """None plays the cues alone."""
    speed: float
    cues: str
    cue_words: str


@dataclass(frozen=True)
class Rendered:
    speech: Speech
    sound: Sound


@dataclass(frozen=True)
class RenderedAll:
    speech: Speech
    tone: Sound | None


@dataclass(frozen=True)
class VoiceTrouble:
    cause: str
    mute: bool
    """Otherwise another voice speaks instead."""


Rendering = Rendered | RenderedAll | VoiceTrouble


class _Stock:
    """Names and letters begin most replies. A slow voice renders them ahead, into its cache."""

    def __init__(self) -> None:
        self.wanted: list[str] = []
        self.speed = 1.0
        self._made_for: object = None

    def note(self, announcement: Announcement, delivery: Delivery) -> None:
        players = announcement.state.get("players", [])
        if (players, delivery) == self._made_for:
            return
        self._made_for, self.speed = (players, delivery), delivery.speed
        lines = [line("room.stock_letter", letter=letter) for letter in ALPHABET]
        lines += [line("room.stock_name", name=name) for name in players]
        phrasebook = Phrasebook(cue_words=delivery.cue_words)
        slow = delivery.voice == NATURAL
        self.wanted = [phrasebook.word(one).spoken for one in lines] if slow else []


class Renderer:
    def __init__(self, post: Callable[[Rendering], None]) -> None:
        self._post = post
        self._jobs: queue.SimpleQueue[tuple[Speech, Delivery] | None] = queue.SimpleQueue()
        self._voice: Voice | None = None
        self._stock = _Stock()
        self._troubles: set[str] = set()
        self._thread = threading.Thread(target=self._work, name="renderer", daemon=True)
        self._thread.start()

    def render(self, speech: Speech, delivery: Delivery) -> None:
        self._jobs.put((speech, delivery))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(1.0)

    def _work(self) -> None:
        while job := self._next_job():
            speech, delivery = job
            tone = None
            try:
                voice = self._voice_for(delivery.voice)
                self._words(speech, voice, delivery)
                self._stock.note(speech.announcement, delivery)
            except HostError as error:
                voice = None
                self._complain(str(error), mute=True)
            if speech.announcement.cue == "go":
                tone = cue_sound("go", delivery.cues, None)
                with contextlib.suppress(HostError):
                    tone = cue_sound("go", delivery.cues, voice, delivery.speed)
            self._post(RenderedAll(speech, tone))
            if voice and voice.fallback:
                self._complain(voice.fallback, mute=False)
        self._voice_for(None)

    def _next_job(self) -> tuple[Speech, Delivery] | None:
        while self._voice and self._stock.wanted:
            with contextlib.suppress(queue.Empty):
                return self._jobs.get(timeout=_LULL_SECONDS)
            with contextlib.suppress(HostError):
                self._voice.render(self._stock.wanted.pop(), speed=self._stock.speed)
        return self._jobs.get()

    def _words(self, speech: Speech, voice: Voice | None, delivery: Delivery) -> None:
        announcement = speech.announcement
        if announcement.cue == "go":
            announcement = replace(announcement, cue=None)
        if voice is None:
            if announcement.cue:
                self._post(Rendered(speech, cue_sound(announcement.cue, delivery.cues, None)))
            return
        sounds = perform(announcement, voice, delivery.speed, delivery.cues)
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
            self._post(VoiceTrouble(cause, mute))
