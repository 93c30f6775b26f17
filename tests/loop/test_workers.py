"""The loop's threads, and the whole loop with no devices."""

import contextlib
import queue
import threading
import time

import numpy as np
import pytest
import wakepy

from host import recognition
from host.audio.sound import Sound
from host.dialogue import Home, Seating, Session
from host.dialogue.announcements import Announcement
from host.dialogue.inputs import EndOfInput, Typed
from host.errors import HostError
from host.loop import renderer_thread
from host.loop.announcement_queue import QueuedAnnouncement
from host.loop.live import run_live, staying_awake
from host.loop.recognizer_thread import Recognised, RecognizerFailed, RecognizerThread
from host.loop.renderer_thread import (
    Rendered,
    RenderedAll,
    RendererThread,
    VoiceFault,
    VoiceSettings,
)
from host.policy import Evidence
from host.synthesis import Voice
from tests.support.simulated_loop import RecordingView

PROMPT = Announcement("race_began", "A. M.", "eigh. M.", {"players": ["Ada"]}, cue="go")


def rendering_of(announcement, voice):
    posted, events = queue.SimpleQueue(), []
    with contextlib.closing(RendererThread(posted.put)) as worker:
        worker.render(
            QueuedAnnouncement(announcement, 0), VoiceSettings(voice, 1, "normal", "auto")
        )
        while not events or not isinstance(events[-1], RenderedAll):
            events.append(posted.get(timeout=60))
    return events


def test_a_prompt_is_rendered_a_sentence_at_a_time_with_its_tone_apart():
    *words, end = rendering_of(PROMPT, "standard")
    assert [type(one) for one in words] == [Rendered, Rendered]
    assert end.tone.seconds > 0


def test_a_voice_that_fails_is_reported_and_the_tone_still_sounds(monkeypatch):
    def fail(*_, **__):
        raise HostError("The engine is broken.")

    monkeypatch.setattr(Voice, "render", fail)
    trouble, end = rendering_of(PROMPT, "standard")
    assert trouble == VoiceFault("The engine is broken.", mute=True)
    assert end.tone.seconds > 0


def test_the_natural_voice_renders_names_and_letters_in_a_lull(monkeypatch):
    asked, last = [], threading.Event()

    class Piper:
        name, fallback, is_natural = "natural", None, True

        def render(self, text, voice=0, speed=1.0):
            asked.append(text)
            if text == "B, bravo.":
                last.set()
            return Sound(np.zeros(1, "f"), 1)

        def close(self):
            pass

    monkeypatch.setattr(renderer_thread, "Voice", lambda _: Piper())
    monkeypatch.setattr(renderer_thread, "_LULL_SECONDS", 0)
    with contextlib.closing(RendererThread(lambda _: None)) as worker:
        worker.render(QueuedAnnouncement(PROMPT, 0), VoiceSettings("natural", 1, "normal", "auto"))
        assert last.wait(60)
    assert asked[:3] == ["eigh.", "M.", "Ada."]


def recognitions(utterances):
    posted = queue.SimpleQueue()
    with contextlib.closing(RecognizerThread(posted.put, None)) as recognizer:
        for _ in range(utterances):
            recognizer.recognise(np.zeros(1, "f"), None)
        recognizer.start()
    return [posted.get() for _ in range(posted.qsize())]


def test_a_missing_model_is_reported_with_its_cure(monkeypatch, tmp_path):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path))
    (deaf,) = recognitions(1)
    assert "models fetch" in deaf.cause


def test_a_recognizer_that_keeps_crashing_is_given_up(monkeypatch):
    class Crashing:
        engine = "crashing"

        def warm(self):
            pass

        def recognise(self, *_):
            raise RuntimeError

    monkeypatch.setattr(recognition, "Recognizer", lambda *_, **__: Crashing())
    assert [type(one) for one in recognitions(5)] == [Recognised, Recognised, RecognizerFailed]


def test_typed_play_needs_no_device_and_ends_with_its_input(monkeypatch):
    home, inbox = Home(None), queue.Queue()
    home.settings.change("all_letters_free", True)
    session = Session(home, Seating("nonchalant", ("Ada", "Ben")), seed=1)
    monkeypatch.setattr(session, "warm", lambda: None)
    screen = RecordingView(clock=lambda: 0)
    for sent in (Typed("whose turn"), Typed("more time"), EndOfInput(), Typed("score")):
        inbox.put(sent)
    run_live(session, [screen], inbox, listen=False, speak=False, engine=None)
    assert "seconds more" in screen.shown[-2].say
    assert screen.shown[-1].event == "closed"
    assert screen.waits > 0


@pytest.mark.parametrize(
    ("setting", "loads"), [([True] * 3, 1), ([False] * 3, 0), ([False, True, True], 1)]
)
def test_it_is_loaded_once_and_only_when_the_setting_is_on(monkeypatch, setting, loads):
    loaded, posted = [], queue.SimpleQueue()

    class Recognizer:
        def __init__(self, engine, light):
            self.engine = engine

        def warm(self):
            pass

        def load_second_opinion(self):
            loaded.append(self)

        def recognise(self, speech, context):
            return Evidence()

    monkeypatch.setattr(recognition, "Recognizer", Recognizer)
    thread = RecognizerThread(posted.put, None, iter(setting).__next__)
    with contextlib.closing(thread):
        thread.start()
        for _ in setting[1:]:
            thread.recognise(None, None)
    assert (len(loaded), posted.qsize()) == (loads, 2)


def test_the_screen_is_kept_awake_as_well_as_the_machine(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with staying_awake(print):
        for _ in range(3000):
            if len(active := [mode.name for mode in wakepy.global_modes() if mode.active]) == 2:
                break
            time.sleep(0.01)
    assert sorted(active) == ["keep.presenting", "keep.running"]
    assert not wakepy.global_modes()
