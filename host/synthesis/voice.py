"""The host's voice and the bots': text in, sound out."""

import contextlib
import re
import sys
import textwrap
import threading
import unicodedata
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Self

import numpy as np

from host import models
from host.audio.sound import Samples, Sound
from host.english import aloud
from host.errors import HostError
from host.models.catalogue import entry
from host.phrasing.phrasebook import phrases
from host.synthesis.engine_process import EngineError, EngineProcess
from host.synthesis.stretching import stretched
from host.synthesis.voice_choice import VoiceChooser

AUTO, STANDARD, NATURAL = "auto", "standard", "natural"
PIPER_MODEL = "piper-ljspeech"

_PAUSE_SECONDS = 0.2
_SLOWEST, _FASTEST = 0.4, 4.0
_NEAR_ENOUGH = 0.05
"""Speech that is within this share of its due length is left as the engine made it."""

MAX_SENTENCE = 240
"""Longer ones are cut between words, so that none keeps an engine busy for long."""

# <...> is XML to Windows voices. [[...]] is a command to macOS and phonemes to Piper.
_MARKUP = re.compile(r"[<>\[\]{}\\]")

VOICE_RATE = 22_050
_SILENCE = 0.01
"""As a share of the peak."""
_MARGIN_SECONDS = 0.015
_LOUDNESS = 0.1
_PEAK = 0.7
"""Leaves room for the player to turn it up."""


class Voice:
    """`standard` is pyttsx3, `natural` is Piper, and any other name one of pyttsx3's voices.

    `auto` is Piper where pyttsx3 would be eSpeak, if its model is in place.
    Making one starts its engine without waiting for it, so make it early. Bots always have
    pyttsx3's voices. If the named voice cannot be had, the standard one speaks.
    """

    def __init__(self, name: str = STANDARD) -> None:
        self.name = name
        self.fallback: str | None = None
        """Why the standard voice speaks instead, in one sentence. A `render` may set it."""
        natural = name == NATURAL or (wants_piper(name) and not piper_missing())
        self._piper = self._start_piper() if natural else None
        self._system = EngineProcess(at_once=not self._piper)
        self._cache = SpeechCache()
        self._chooser: VoiceChooser | None = None
        self._choosing = threading.Lock()

    @property
    def is_natural(self) -> bool:
        return self._piper is not None

    def expect_bots(self) -> None:
        """Beside the natural voice, the engine of theirs is not started until it is wanted."""
        self._system.start()

    def render(self, text: str, voice: int = 0, speed: float = 1.0) -> Sound:
        """Voice 0 is the host. Each sentence starts at once and ends with a short pause."""
        speed = min(max(speed, _SLOWEST), _FASTEST)
        parts = [self._sentence(sentence, voice, speed) for sentence in sentences(text)]
        return Sound(np.concatenate([np.zeros(0, np.float32), *parts]), VOICE_RATE)

    def names(self) -> tuple[str, ...]:
        """Every English voice that this machine has, by the name that `Voice` takes."""
        natural = () if piper_missing() else (NATURAL,)
        return (STANDARD, *natural, *self._system_voices().names)

    def close(self) -> None:
        for worker in (self._system, self._piper):
            if worker:
                worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _sentence(self, sentence: str, voice: int, speed: float) -> Samples:
        key = (sentence, voice, speed, self.is_natural)
        samples = self._cache.get(key)
        if samples is None and voice == 0 and (piper := self._piper):
            render = partial(_at_speed, partial(_by_piper, piper, sentence), speed)
            is_greeting = sentence in sentences(phrases("setup")["greeting"])[:1]
            try:
                samples = _kept_greeting(sentence, speed, render) if is_greeting else render()
            except EngineError:
                self._piper = None
                self.fallback = (
                    f"The natural voice failed: wordhost models fetch {PIPER_MODEL} may mend it."
                )
        if samples is None:
            samples = _at_speed(partial(self._by_system, sentence, voice), speed)
        self._cache.put(key, samples)
        return samples

    def _by_system(self, sentence: str, voice: int, speed: float) -> Samples:
        choice = self._system_voices().choice(voice)
        try:
            raw = self._system.say(sentence, choice.voice_id, speed / choice.pitch)
        except EngineError as error:
            raise _cannot_speak(error) from error
        return normalised(raw, choice.pitch, pause=0)

    def _system_voices(self) -> VoiceChooser:
        with self._choosing:
            if self._chooser is None:
                wanted = None if self.name in (AUTO, STANDARD, NATURAL) else self.name
                try:
                    self._chooser = VoiceChooser(self._system.describe(), wanted)
                except EngineError as error:
                    raise _cannot_speak(error) from error
                if not self._chooser.found:
                    self.fallback = (
                        f"There is no voice called {self.name}: wordhost doctor --all lists them."
                    )
            return self._chooser

    def _start_piper(self) -> EngineProcess | None:
        self.fallback = piper_missing()
        return None if self.fallback else piper_process(models.require(PIPER_MODEL))


def _by_piper(piper: EngineProcess, sentence: str, speed: float) -> Samples:
    return normalised(piper.say(sentence, "", speed), pitch=1, pause=0)


def _at_speed(say: Callable[[float], Samples], speed: float) -> Samples:
    """No engine keeps to the rate that it is given, so its speech is fitted to the due length.

    Engines slur when they are hurried, so fast speech is made from their usual pace.
    """
    usual = say(1)
    speech, due = say(speed) if speed < 1 else usual, round(len(usual) / speed)
    if not (due and len(speech)):
        return np.zeros(0, np.float32)
    if abs(len(speech) - due) > _NEAR_ENOUGH * due:
        speech = stretched(speech, due)
    return np.pad(speech, (0, round(_PAUSE_SECONDS / speed * VOICE_RATE)))


def wants_piper(name: str) -> bool:
    """macOS and Windows have good voices of their own."""
    is_wanted = name == NATURAL or (name == AUTO and sys.platform == "linux")
    return is_wanted and find_spec("piper") is not None


def piper_process(folder: Path, stem: str = "*") -> EngineProcess:
    return EngineProcess(str(next(folder.glob(f"{stem}.onnx"))), timeout=10.0)


def piper_missing() -> str | None:
    """What the natural voice still needs, if anything."""
    if find_spec("piper") is None:
        return f"The natural voice needs Piper: run {sys.executable} -m pip install piper-tts."
    if models.locate(PIPER_MODEL) is None:
        return f"The natural voice needs its model: run wordhost models fetch {PIPER_MODEL}."
    return None


def _cannot_speak(error: EngineError) -> HostError:
    if "espeak" in str(error).lower() and "install" in str(error).lower():
        return HostError("The voice needs eSpeak NG: install the espeak-ng package.")
    return HostError(f"The speech engine failed, even after a restart: {str(error).rstrip('.')}.")


class SpeechCache:
    """The sentences said most recently. A game repeats a few hundred of them."""

    def __init__(self, max_bytes: int = 32_000_000) -> None:
        self._room = max_bytes
        self._entries: OrderedDict[Hashable, Samples] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Samples | None:
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
            return self._entries.get(key)

    def put(self, key: Hashable, samples: Samples) -> None:
        with self._lock:
            if key in self._entries or not len(samples):
                return
            self._entries[key] = samples
            self._room -= samples.nbytes
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1].nbytes


def _kept_greeting(sentence: str, speed: float, render: Callable[[], Samples]) -> Samples:
    """The natural voice's, kept beside its model, to be said while that model loads."""
    file = entry(PIPER_MODEL).folder / f"greeting-{zlib.crc32(sentence.encode()):x}-{speed:g}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        kept: Samples = np.load(file)
        return kept
    samples = render()
    with contextlib.suppress(OSError):
        np.save(file, samples)
    return samples


def sentences(text: str) -> list[str]:
    """As they are to be spoken, and inert, as an engine should get them.

    A dot at the end of a line is a full stop. Those with nothing to say, like "...", are left out.
    """
    return [
        piece
        for row in re.split(r"(?<=[.!?])\n", _MARKUP.sub(" ", text))
        for sentence in aloud.sentences(row)
        for piece in textwrap.wrap(sentence, MAX_SENTENCE, break_on_hyphens=False)
        if any(char.isalnum() or unicodedata.category(char) == "So" for char in piece)
    ]


def normalised(raw: Sound, pitch: float, pause: float) -> Samples:
    """Makes every engine's sentences start at once, end alike and sound equally loud.

    It is at `VOICE_RATE`, then `pause` seconds of silence. A higher `pitch` also shortens it.
    """
    samples = Sound(raw.samples, round(raw.rate * pitch)).at(VOICE_RATE)
    peak = float(np.abs(samples).max(initial=0))
    if not peak:
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(np.abs(samples) > _SILENCE * peak)
    margin = round(_MARGIN_SECONDS * VOICE_RATE)
    speech = samples[max(0, audible[0] - margin) : audible[-1] + margin]
    gain = min(_LOUDNESS / float(np.sqrt(np.mean(speech**2))), _PEAK / peak)
    return np.pad(speech * np.float32(gain), (0, round(pause * VOICE_RATE)))
