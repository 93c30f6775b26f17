import numpy as np

from host.audio.levels import LevelCheck
from host.audio.sound import Sound

WAVE = np.sin(np.arange(100) / 3)


def faults(*stretches, host_speaking=False):
    """Each stretch is (gain, seconds)."""
    check = LevelCheck()
    return [
        signal.fault
        for gain, seconds in stretches
        for _ in range(seconds * 10)
        for signal in check.feed(Sound(np.clip(gain * WAVE, -1, 1), 1000), host_speaking)
    ]


def test_a_muted_microphone_is_named_once():
    assert faults((0, 60)) == faults((0.01, 5), (0, 60)) == ["muted"]


def test_a_quiet_room_is_not_a_muted_microphone():
    assert faults((0.0001, 60)) == []


def test_nor_is_a_microphone_that_sends_silence_between_words():
    assert faults((0, 5), (0.3, 1), (0, 60)) == []


def test_clipping_is_named_but_loud_speech_is_not():
    assert faults((3, 1)) == ["clipping"]
    assert faults((0.95, 5)) == []


def test_the_host_does_not_blame_the_microphone_for_its_own_loudness():
    assert faults((3, 5), host_speaking=True) == []
