import numpy as np
import pytest

from host.audio import voice_detector
from host.audio.sound import RATE
from host.synthesis import Voice


@pytest.mark.parametrize("arm_linux", [False, True])
def test_either_package_tells_speech_from_hiss(arm_linux, monkeypatch):
    if arm_linux:
        monkeypatch.setattr(voice_detector, "find_spec", lambda name: None)
    detector = voice_detector.Silero()

    def highest_chance(samples):
        detector.reset()
        frames = samples[: len(samples) // 512 * 512].reshape(-1, 512)
        return max(map(detector.chance, frames))

    with Voice() as voice:
        assert highest_chance(voice.render("Cover bravo, please.").at(RATE)) > 0.8
    hiss = np.random.default_rng(0).normal(0, 0.01, RATE).astype(np.float32)
    assert highest_chance(hiss) < 0.3
