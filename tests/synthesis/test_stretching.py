import numpy as np
import pytest

from host.synthesis.stretching import stretched
from host.synthesis.voice import VOICE_RATE


def hum(hertz, seconds):
    phase = 2 * np.pi * hertz * np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
    return (0.2 * np.sin(phase) + 0.1 * np.sin(3 * phase)).astype(np.float32)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * VOICE_RATE / len(samples)


@pytest.mark.parametrize("speed", [0.5, 1.1, 3])
@pytest.mark.parametrize("hertz", [100, 230])
def test_the_length_changes_and_neither_the_pitch_nor_the_loudness(hertz, speed):
    sound = hum(hertz, 1.5)
    result = stretched(sound, length := round(len(sound) / speed))
    assert len(result) == length
    assert pitch(result) == pytest.approx(hertz, rel=0.03)
    assert result.std() == pytest.approx(sound.std(), rel=0.1)


def test_a_quick_run_of_sounds_keeps_more_of_its_time_than_a_held_one():
    run = np.concatenate([hum(hertz, 0.05) for hertz in (900, 1500, 2400) * 6])
    result = stretched(np.concatenate([hum(150, 0.9), run]), round(0.6 * VOICE_RATE))
    frames = result[: len(result) // 220 * 220].reshape(-1, 220)
    assert np.mean([pitch(frame) > 600 for frame in frames]) > 0.65


@pytest.mark.parametrize("count", [1, 50, 2000])
def test_a_scrap_of_silence_stays_silent(count):
    assert stretched(np.zeros(count, np.float32), 2 * count).tolist() == [0] * 2 * count
