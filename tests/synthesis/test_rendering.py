from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from host.audio.sound import Sound
from host.dialogue.announcements import Announcement
from host.phrasing.lines import Cue
from host.synthesis import cue_sound, render_announcement

CUES = get_args(Cue)


class NotingVoice:
    def __init__(self):
        self.said = []

    def render(self, text, voice=0, speed=1.0):
        self.said.append((text, voice, speed))
        return Sound(np.zeros(1, np.float32), 1)


def strongest_hertz(sound):
    return np.abs(np.fft.rfft(sound.samples)).argmax() / sound.seconds


def picture(sound):
    """A coarse spectrogram of half a second, as a unit vector."""
    frames = np.pad(sound.samples, (0, sound.rate))[: 22 * 512].reshape(-1, 512)
    levels = np.abs(np.fft.rfft(frames * np.hanning(512))).ravel()
    return levels / np.linalg.norm(levels)


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_short_audible_and_free_of_clicks(cue):
    sound = cue_sound(cue, "normal", None)
    assert sound.seconds < 0.4
    assert 0.15 < np.abs(sound.samples).max() < 0.4
    assert sound.samples[0] == sound.samples[-1] == 0


@pytest.mark.parametrize("cue", CUES)
def test_low_cues_are_lower_and_long_ones_longer(cue):
    normal, low, long = (cue_sound(cue, style, None) for style in ("normal", "low", "long"))
    assert strongest_hertz(low) == pytest.approx(strongest_hertz(normal) / 2, rel=0.1)
    assert long.seconds > 1.7 * normal.seconds


def test_no_two_cues_are_alike():
    pictures = [picture(cue_sound(cue, "normal", None)) for cue in CUES]
    assert max(one @ other for one, other in combinations(pictures, 2)) < 0.7


def test_each_spoken_cue_has_words_of_its_own():
    voice = NotingVoice()
    for cue in CUES:
        cue_sound(cue, "spoken", voice)
    assert len(set(voice.said)) == len(CUES)


def announcement(cue):
    return Announcement("said", "A. Ben.", "eigh. Ben.", {}, cue=cue, voice=2)


def test_a_cue_comes_first_and_sentences_are_rendered_only_as_needed():
    voice = NotingVoice()
    sounds = render_announcement(announcement("right"), voice, 1.5, "low")
    assert np.array_equal(next(sounds).samples, cue_sound("right", "low", None).samples)
    next(sounds)
    assert voice.said == [("eigh.", 2, 1.5)]
    assert len(list(sounds)) == 1


def test_go_comes_last_in_the_hosts_voice():
    voice = NotingVoice()
    list(render_announcement(announcement("go"), voice, 1.0, "spoken"))
    assert voice.said == [("eigh.", 2, 1.0), ("Ben.", 2, 1.0), ("Go!", 0, 1.0)]
