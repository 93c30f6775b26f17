import numpy as np

from host.audio.sound import RATE
from host.recognition.trimming import is_noisy


def hum(*stretches):
    """A tone that holds each (seconds, decibels) in turn."""
    gains = np.concatenate([np.full(round(s * RATE), 10 ** (db / 20)) for s, db in stretches])
    return (gains * np.sin(np.arange(len(gains)) / 5)).astype(np.float32)


def test_a_room_is_noisy_when_it_comes_near_the_voice():
    assert is_noisy(hum((0.5, -14), (0.4, 0), (0.5, -14)))
    assert not is_noisy(hum((0.5, -35), (0.4, 0), (0.5, -35)))


def test_a_word_with_nothing_round_it_says_nothing_of_the_room():
    assert not is_noisy(hum((0.1, -14), (0.4, 0), (0.1, -14)))
