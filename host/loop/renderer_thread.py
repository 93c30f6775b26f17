"""Turns announcements into sound on a thread of its own, ahead of the speaker."""

import contextlib
import logging
import queue
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from typing import Any

from host.audio.sound import Sound
from host.dialogue import player_facts
from host.english.text import ALPHABET
from host.errors import HostError
from host.games.narration import ranking
from host.loop.announcement_queue import QueuedAnnouncement
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import Phrasebook, phrases
from host.synthesis import Voice, cue_sound, render_announcement

_LULL_SECONDS, _BETWEEN_PHRASES = 0.7, 0.1
_ATTEMPTS = 2
"""At one announcement, each with a voice made afresh."""
_FAILURES_IN_A_ROW = 3
"""Announcements that could not be rendered, after which only the cues are played."""
_log = logging.getLogger(__name__)

_STOCK = re.compile(r"[A-Z][^{]{1,24}[.?!]")


@dataclass(frozen=True)
class VoiceSettings:
    voice: str | None
    """None plays the cues alone."""
    speed: float
    cues: str
    cue_words: str
    values: Mapping[str, Any] = field(default_factory=dict)
    """All the settings, for how names are said."""


@dataclass(frozen=True)
class Rendered:
    queued: QueuedAnnouncement
    sound: Sound


@dataclass(frozen=True)
class RenderedAll:
    queued: QueuedAnnouncement
    tone: Sound | None


@dataclass(frozen=True)
class VoiceFault:
    cause: str | Line
    mute: bool
    """Otherwise another voice speaks instead."""


Rendering = Rendered | RenderedAll | VoiceFault
_Job = tuple[QueuedAnnouncement, VoiceSettings]


class RendererThread:
    """Every job ends with a `RenderedAll`, whatever is raised: the loop waits for it."""

    def __init__(self, post: Callable[[Rendering], None]) -> None:
        self._post = post
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._voice: Voice | None = None
        self._likely = LikelyReplies()
        self._troubles: list[str | Line] = []
        self._sounds_posted = self._failures = 0
        self._thread = threading.Thread(target=self._work, name="renderer", daemon=True)
        self._thread.start()

    def render(self, queued: QueuedAnnouncement, settings: VoiceSettings) -> None:
        self._jobs.put((queued, settings))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(1.0)

    def _work(self) -> None:
        while job := self._next_job():
            queued, settings = job
            voice = self._words(queued, settings)
            tone = _go_tone(voice, settings) if queued.announcement.cue == "go" else None
            self._post(RenderedAll(queued, tone))
            if voice and voice.fallback:
                self._complain(voice.fallback, mute=False)
        self._close_voice()

    def _next_job(self) -> _Job | None:
        lull = _LULL_SECONDS
        while self._voice and self._likely.wanted:
            with contextlib.suppress(queue.Empty):
                return self._jobs.get(timeout=lull)
            lull = _BETWEEN_PHRASES
            with _logging_failure("Rendering ahead"):
                self._voice.render(self._likely.wanted.pop(), speed=self._likely.speed)
        return self._jobs.get()

    def _words(self, queued: QueuedAnnouncement, settings: VoiceSettings) -> Voice | None:
        """Posts the sounds, and returns the voice if it worked."""
        self._sounds_posted = 0
        if self._failures >= _FAILURES_IN_A_ROW:
            with _logging_failure("A cue"):
                self._post_sounds(queued, None, settings)
            return None
        for _ in range(_ATTEMPTS):
            with _logging_failure("Rendering"):
                try:
                    voice = self._voice_for(settings.voice)
                    self._post_sounds(queued, voice, settings)
                except HostError as error:  # The engine has had its own restart.
                    self._complain(str(error), mute=True)
                    return None
                if voice and voice.is_natural:
                    state = queued.announcement.state
                    self._likely.note(state, settings.speed, settings.cue_words, settings.values)
                    if state.get("bots"):
                        voice.expect_bots()
                self._failures = 0
                return voice
            self._close_voice()
        self._failures += 1
        self._complain(line("devices.voice_failed"), mute=True)
        return None

    def _post_sounds(
        self, queued: QueuedAnnouncement, voice: Voice | None, settings: VoiceSettings
    ) -> None:
        """All but the go tone."""
        announcement = queued.announcement
        if announcement.cue == "go":
            announcement = replace(announcement, cue=None)
        sounds = render_announcement(announcement, voice, settings.speed, settings.cues)
        # A second attempt does not say again what the first had got through.
        sounds = islice(sounds, self._sounds_posted, None)
        while not queued.cut and (sound := next(sounds, None)):
            self._post(Rendered(queued, sound))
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


def _go_tone(voice: Voice | None, settings: VoiceSettings) -> Sound | None:
    for each in (voice, None):
        with _logging_failure("The go tone"):
            return cue_sound("go", settings.cues, each, settings.speed)
    return None


@contextlib.contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    try:
        yield
    except BaseException:  # A library's SystemExit would end the thread too.
        _log.exception("%s failed", what)


class LikelyReplies:
    """What the host will probably say next. A slow voice renders it ahead, into its cache."""

    def __init__(self) -> None:
        self.wanted: list[str] = []
        """The most pressing is last."""
        self.speed = 1.0
        self._noted: set[str] = set()
        self._made_for: object = None

    def note(
        self,
        state: Mapping[str, Any],
        speed: float,
        cue_words: str,
        values: Mapping[str, Any] | None = None,
    ) -> None:
        """Letters and names begin most replies, and the score and the turn are asked for most."""
        players, scores = state.get("players", []), state.get("scores", {})
        pronounced = partial(player_facts.pronounced, values or {})
        made_for = [*map(pronounced, players)], scores, speed, cue_words
        if made_for == self._made_for:
            return
        if speed != self.speed:
            self._noted.clear()
        self._made_for, self.speed = made_for, speed
        lines = [line("devices.stock_letter", letter=letter) for letter in ALPHABET]
        lines += [line("session.whose_turn", name=name) for name in players]
        lines += [ranking(scores)] if scores else []
        lines += [line("devices.stock_name", name=name) for name in players]
        texts = [pronounced(Phrasebook(cue_words=cue_words).word(one).spoken) for one in lines]
        texts = [*_stock_phrases(state.get("game")), *texts]
        self.wanted += [text for text in texts if text not in self._noted]
        self._noted = set(texts)


@cache
def _stock_phrases(game: str | None) -> list[str]:
    """The short replies that never vary."""
    books = (phrases(file) for file in ("session", "table", game) if file)
    named = (phrase for book in books for phrase in book.values())
    usual = (one.get("normal") if isinstance(one, dict) else one for one in named)
    texts = (text for one in usual for text in (one if isinstance(one, list) else [one]))
    return [text for text in texts if isinstance(text, str) and _STOCK.fullmatch(text)]
