"""An announcement as a run of sounds: its sentences, and its cue.

Each cue has its own rhythm and direction, so pitch is never the only clue.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from host.audio.sound import Samples, Sound
from host.dialogue.announcements import Announcement
from host.phrasing.lines import Cue
from host.phrasing.phrasebook import phrases
from host.synthesis.voice import VOICE_RATE, Voice, sentences

C4, DS4, E4, G4, A4 = 261.6, 311.1, 329.6, 392.0, 440.0
C5, D5, E5, G5, A5, C6 = 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5


class _Note(NamedTuple):
    hertz: float
    """0 is a rest."""
    seconds: float
    to: float | None = None
    """The pitch that it slides to."""


class _Tune(NamedTuple):
    notes: tuple[_Note, ...]
    level: float = 0.25
    overtones: tuple[float, ...] = (0.25, 0.08)
    ring: float = 3.0
    """How fast each note dies away; 0 holds it."""


_TUNES: dict[Cue, _Tune] = {
    "turn": _Tune((_Note(G4, 0.07), _Note(D5, 0.13))),
    "heard": _Tune((_Note(E5, 0.05),), level=0.16),
    "unclear": _Tune((_Note(A4, 0.09, G4), _Note(G4, 0.16, D5)), level=0.18, ring=0.5),
    "go": _Tune((_Note(A5, 0.2),), level=0.35, overtones=(0.3, 0.15), ring=0),
    "right": _Tune((_Note(C5, 0.06), _Note(E5, 0.06), _Note(G5, 0.06), _Note(C6, 0.16))),
    "wrong": _Tune((_Note(DS4, 0.12), _Note(C4, 0.22)), overtones=(0.5, 0.4, 0.2), ring=1.5),
    "ten": _Tune((_Note(D5, 0.05), _Note(0, 0.08)) * 2 + (_Note(D5, 0.05),)),
    "mic_off": _Tune((_Note(G5, 0.2, E4), _Note(0, 0.04), _Note(E4, 0.05)), ring=1),
    "mic_on": _Tune((_Note(E4, 0.05), _Note(0, 0.04), _Note(E4, 0.2, G5)), ring=1),
}
_STYLES = {"low": (0.5, 1.3), "long": (1.0, 2.5)}
"""Pitch and length. Hearing loss takes high notes first, and hearing aids mute very short ones."""
_FADE_SECONDS = 0.006
_GAP_SECONDS = 0.04


def render_announcement(
    announcement: Announcement, voice: Voice | None, speed: float = 1.0, style: str = "normal"
) -> Iterator[Sound]:
    """Each is rendered only when asked for, so the first can play while the rest are made.

    With no voice there is only the cue.
    """
    cue = announcement.cue
    if cue and cue != "go":
        yield cue_sound(cue, style, voice, speed)
    if voice:
        for sentence in sentences(announcement.spoken):
            yield voice.render(sentence, announcement.voice, speed)
    if cue == "go":
        yield cue_sound(cue, style, voice, speed)


def cue_sound(cue: Cue, style: str, voice: Voice | None, speed: float = 1.0) -> Sound:
    """`style` is normal, low, long or spoken. With no voice, a spoken cue is its normal sound."""
    if style == "spoken" and voice is not None:
        return voice.render(phrases("cues")[cue], speed=speed)
    return Sound(_play(cue, *_STYLES.get(style, (1.0, 1.0))).copy(), VOICE_RATE)


@cache
def _play(cue: Cue, pitch: float, length: float) -> Samples:
    tune = _TUNES[cue]
    samples = np.concatenate([_note(note, tune, pitch, length) for note in tune.notes])
    # Words follow every cue but the go tone, which players answer at once.
    gap = 0 if cue == "go" else round(_GAP_SECONDS * VOICE_RATE)
    return np.pad(samples * (tune.level / np.abs(samples).max()), (0, gap)).astype(np.float32)


def _note(note: _Note, tune: _Tune, pitch: float, length: float) -> Samples:
    count = round(note.seconds * length * VOICE_RATE)
    hertz = pitch * np.linspace(note.hertz, note.to or note.hertz, count)
    phase = 2 * np.pi * np.cumsum(hertz) / VOICE_RATE
    wave = sum(level * np.sin(n * phase) for n, level in enumerate((1.0, *tune.overtones), 1))
    steps = np.arange(count)
    # A note that starts or stops dead makes a click.
    fade = np.minimum(1, np.minimum(steps, steps[::-1]) / (_FADE_SECONDS * VOICE_RATE))
    return np.asarray(wave * fade * np.exp(-tune.ring * steps / count), np.float32)
