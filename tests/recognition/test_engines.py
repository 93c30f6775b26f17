import pytest

from host import models
from host.errors import HostError
from host.recognition import Recognizer, installed_engines


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path))
    return tmp_path


def put_vosk_in(store):
    for name in ("am/final.mdl", "conf/mfcc.conf"):
        path = store / "vosk-small-en" / name
        path.parent.mkdir(parents=True)
        path.write_text("stand-in")


def test_an_unknown_engine_is_refused_with_the_choices():
    with pytest.raises(HostError, match="no engine called siri; choose whisper or vosk"):
        Recognizer("siri")


def test_with_no_model_the_default_one_is_asked_for(store):
    assert installed_engines() == ()
    with pytest.raises(HostError, match="Whisper base is missing: run wordhost models fetch"):
        Recognizer()


def test_vosk_is_chosen_when_its_model_is_the_only_one(store):
    put_vosk_in(store)
    assert Recognizer().engine == "vosk"


def test_whisper_is_chosen_when_both_are_there(monkeypatch, tmp_path):
    monkeypatch.setattr(models, "locate", lambda name: tmp_path)
    monkeypatch.setattr(models, "require", lambda name: tmp_path)
    assert installed_engines() == ("whisper", "vosk")
    assert (Recognizer().engine, Recognizer("vosk").engine) == ("whisper", "vosk")
