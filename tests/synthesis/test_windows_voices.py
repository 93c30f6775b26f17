"""pyttsx3's real Windows driver, over a stand-in for the COM objects that it calls."""

import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import pyttsx3.engine

from host.synthesis.engines import SystemEngine


class ComError(Exception):
    pass


class Token:
    def __init__(self, name, **attributes):
        self.Id, self._attributes = name, attributes
        self.GetDescription = lambda: name

    def GetAttribute(self, name):  # noqa: N802
        if name not in self._attributes:
            raise ComError("The requested data item was not found.")
        return self._attributes[name]


TOKENS = [
    Token("Zira", Language="409", Gender="Female", Age="Adult"),
    Token("Sam", Language="409;9", Gender="Male", Age="Adult"),
    Token("Ageless", Language="809"),
    Token("Hollow"),
    Token("Removed", Language="409", Gender="Male", Age="Adult"),
]


def com_object(name):
    if name.lower() == "sapi.spfilestream":
        stream = SimpleNamespace(close=lambda: None)
        stream.Open = lambda path, _: setattr(stream, "path", Path(path))
        return stream
    voice = SimpleNamespace(Voice=TOKENS[0], AudioOutputStream=None, GetVoices=lambda: TOKENS)

    def speak(text, *_):
        if voice.Voice.Id == "Removed":
            raise ComError("Class not registered.")
        if text:
            voice.AudioOutputStream.path.write_text(f"{voice.Voice.Id}: {text}")

    voice.Speak = speak
    return voice


@pytest.fixture
def engine(monkeypatch):
    comtypes = MagicMock()
    comtypes.client.CreateObject = com_object
    modules = {"comtypes": comtypes, "comtypes.client": comtypes.client, "pythoncom": MagicMock()}
    for name, module in (modules | {"comtypes.gen": comtypes.gen}).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(pyttsx3.engine, "default_engine_by_sys_platform", lambda: "sapi5")
    yield SystemEngine()
    del sys.modules["pyttsx3.drivers.sapi5"]


def test_one_odd_voice_hides_no_other(engine):
    voices = {one["name"]: one["language"] for one in engine.describe()["voices"]}
    assert voices == {"Zira": "en-US", "Sam": "en-US", "Ageless": "en-GB", "Removed": "en-US"}


@pytest.mark.parametrize(("voice", "speaker"), [("Sam", "Sam"), ("Removed", "Zira")])
def test_a_voice_that_cannot_speak_is_covered_by_one_that_can(engine, tmp_path, voice, speaker):
    engine.describe()
    engine.save("Hello.", voice, 1, str(tmp_path / "speech.wav"))
    assert (tmp_path / "speech.wav").read_text() == f"{speaker}: Hello."
