"""The natural voice as the default: when it speaks, and its kept greeting."""

import numpy as np
import psutil
import pytest

from host import models
from host.phrasing.phrasebook import phrases
from host.synthesis import Voice
from host.synthesis.voice import PIPER_MODEL, sentences


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Puts the model into a store that starts empty."""
    source = models.require(PIPER_MODEL)
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path / "models"))

    def fetch():
        (tmp_path / "models" / PIPER_MODEL).mkdir(parents=True)
        for file in source.glob("*.onnx*"):
            (tmp_path / "models" / PIPER_MODEL / file.name).symlink_to(file)

    return fetch


@pytest.mark.slow
def test_it_speaks_once_its_model_is_fetched_and_keeps_its_greeting(fetch):
    greeting = sentences(phrases("setup")["greeting"])[0]
    with Voice("auto") as voice:
        standard = voice.render(greeting)
        assert (voice.is_natural, voice.fallback) == (False, None)
    fetch()
    with Voice("auto") as voice:
        natural = voice.render(greeting)
        assert voice.is_natural
    assert not np.array_equal(standard.samples, natural.samples)
    # Piper never says a sentence twice in quite the same way.
    with Voice("auto") as voice:
        assert np.array_equal(voice.render(greeting).samples, natural.samples)


@pytest.mark.parametrize("call", [Voice.expect_bots, lambda voice: voice.render("Hello.", voice=1)])
def test_the_standard_engine_runs_beside_it_only_for_bots(fetch, call):
    fetch()
    others = set(psutil.Process().children())
    with Voice("natural") as voice:
        assert len(set(psutil.Process().children()) - others) == 1
        call(voice)
        voice.expect_bots()
        assert len(set(psutil.Process().children()) - others) == 2
