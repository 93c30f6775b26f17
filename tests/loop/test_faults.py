"""Faults injected into the loop's parts: each is restarted, or named, and play goes on."""

import contextlib
import logging
import queue
from typing import get_args, get_type_hints

import numpy as np
import pytest
import wakepy

from host import recognition
from host.audio.sound import Sound
from host.dialogue import Home, Session
from host.dialogue.announcements import Announcement
from host.dialogue.inputs import EndOfInput, Typed
from host.dialogue.replies import say
from host.loop import renderer_thread
from host.loop.announcement_queue import QueuedAnnouncement
from host.loop.displays import Displays
from host.loop.live import _warming, staying_awake
from host.loop.recognizer_thread import RecognizerFailed, RecognizerThread
from host.loop.renderer_thread import (
    Rendered,
    RenderedAll,
    RendererThread,
    VoiceFault,
    VoiceSettings,
)
from host.loop.scripted import run_scripted
from host.phrasing.lines import line
from host.system.restarts import PartLost
from tests.support.scripted_table import ScriptedTable
from tests.support.simulated_loop import RecordingView, SimulatedLoop, at_first_turn

PROMPT = Announcement("race_began", "One. Two.", "One. Two.", {}, cue="go")


def fail(*_, **__):
    raise RuntimeError("injected")


def render(monkeypatch, fails, jobs=1):
    """What the renderer posts, and how many voices it made, if `fails(text)` makes one raise."""
    voices, posted, events = [], queue.SimpleQueue(), []

    class FlakyVoice:
        fallback, is_natural = None, False

        def __init__(self, name):
            self.name = name
            voices.append(self)

        def render(self, text, voice=0, speed=1.0):
            return fail() if fails(text) else Sound(np.zeros(1, "f"), text)

        close = fail

    monkeypatch.setattr(renderer_thread, "Voice", FlakyVoice)
    with contextlib.closing(RendererThread(posted.put)) as renderer:
        for _ in range(jobs):
            renderer.render(
                QueuedAnnouncement(PROMPT, 0), VoiceSettings("standard", 1, "normal", "auto")
            )
        while sum(isinstance(one, RenderedAll) for one in events) < jobs:
            events.append(posted.get(timeout=60))
    return events, len(voices)


def test_after_an_exception_a_new_voice_takes_up_from_the_same_sentence(monkeypatch):
    once = iter([True])
    (*words, _), voices = render(monkeypatch, lambda text: text == "Two." and next(once, False))
    assert ([one.sound.rate for one in words], voices) == (["One.", "Two."], 2)


def test_a_voice_that_only_raises_is_named_once_and_given_up_but_tones_sound(monkeypatch):
    (fault, *ends), voices = render(monkeypatch, lambda _: True, jobs=10)
    assert (fault, voices) == (VoiceFault(line("devices.voice_failed"), mute=True), 6)
    assert [bool(end.tone) for end in ends] == [True] * 10
    loop = at_first_turn()
    loop.post(fault)
    assert loop.settle().said.endswith("My voice has failed. I will print what I have to say.")


def test_a_tone_that_cannot_be_made_does_not_hold_up_the_race(monkeypatch):
    monkeypatch.setattr(renderer_thread, "cue_sound", fail)
    events, _ = render(monkeypatch, lambda _: False, jobs=2)
    assert [type(one) for one in events] == [Rendered, Rendered, RenderedAll] * 2


def test_a_recognizer_that_exits_is_reported(monkeypatch):
    def leave(*_, **__):
        raise SystemExit

    monkeypatch.setattr(recognition, "Recognizer", leave)
    posted = queue.SimpleQueue()
    with contextlib.closing(RecognizerThread(posted.put, None)) as recognizer:
        recognizer.start()
        assert isinstance(posted.get(timeout=60), RecognizerFailed)


def test_a_decision_is_logged_without_its_words(monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    table = ScriptedTable("noggin", real_cards=True)
    table.type("bookend, R and B")
    table.say("Ada, rhubarb", confidence=0.9)
    table.say("anyone want rhubarb crumble for pudding later on")
    assert "act, intent call_card, confidence 1.00: the words and" in caplog.text
    assert "act, intent answer, confidence 0.90: the words and" in caplog.text
    assert "ignore, intent none, confidence 0.99: it was not meant for the host" in caplog.text
    assert "rhubarb" not in caplog.text
    assert "Ada" not in caplog.text


def test_a_warm_up_that_keeps_failing_is_reported(monkeypatch):
    session, posted = Session(Home(None)), queue.SimpleQueue()
    monkeypatch.setattr(session, "warm", fail)
    with _warming(session, posted.put):
        assert posted.get(timeout=60) == PartLost("warm_up")


def test_keeping_awake_that_keeps_failing_is_reported(monkeypatch):
    posted = queue.SimpleQueue()
    monkeypatch.setattr(wakepy.keep, "running", fail)
    with staying_awake(posted.put):
        assert posted.get(timeout=60) == PartLost("keep_awake")


@pytest.mark.parametrize("part", get_args(get_type_hints(PartLost)["part"]))
def test_a_lost_part_is_named_and_play_goes_on(part):
    loop = at_first_turn()
    loop.post(PartLost(part))
    assert loop.settle().screen.shown[-1].event == f"without_{part}"
    loop.type("cover B")
    loop.until(lambda: "ABC" in str(loop.state["held"]))


def test_without_the_audio_process_the_host_prints_and_wants_no_device():
    loop = at_first_turn()
    loop.post(PartLost("sound"))
    loop.played.clear()
    loop.type("rules")
    assert (loop.played, loop.wanted.devices) == ([], {})
    assert not loop.screen.statuses[-1].listening


def test_a_script_whose_reader_is_lost_ends():
    inbox, screen = queue.Queue(), RecordingView(lambda: 0)
    inbox.put(PartLost("keyboard"))
    run_scripted(Session(Home(None)), [screen], inbox)
    assert [one.event for one in screen.shown[-2:]] == ["without_keyboard", "closed"]


def test_a_view_that_keeps_raising_is_dropped_and_the_others_miss_nothing():
    broken, sound, lost = RecordingView(fail), RecordingView(lambda: 0), []
    displays = Displays([broken, sound], lost.append)
    for _ in range(10):
        displays.show(PROMPT, 0)
    assert (len(broken.shown), len(sound.shown), len(lost)) == (4, 10, 1)


def test_a_closed_pipe_still_ends_play():
    def closed():
        raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        Displays([RecordingView(closed)], fail).show(PROMPT, 0)


def test_the_voice_says_that_a_view_is_lost_and_with_no_voice_it_is_a_crash():
    loop = SimulatedLoop()
    loop.screen.show = loop.screen.status = loop.screen.waiting = fail
    loop.until(lambda: any("One of my displays" in words for words in loop.played))
    loop = SimulatedLoop(speak=False)
    loop.screen.show = loop.screen.status = loop.screen.waiting = fail
    with pytest.raises(RuntimeError, match="injected"):
        loop.wait(60)


def test_a_fault_in_the_session_pauses_and_drops_the_half_made_reply(monkeypatch):
    loop = at_first_turn()
    loop.catches_faults = True

    def half_reply(*_):
        loop.session._performer.perform([say(line("session.problem", text="Rhubarb."))])
        fail()

    with monkeypatch.context() as patch:
        patch.setattr(loop.session, "type", half_reply)
        loop.type("my letters", seat="Ada", private=True)
    assert loop.settle().said.endswith("on my side. I have paused the game. Say resume to go on.")
    assert "Rhubarb" not in loop.said
    loop.say("resume")
    loop.until(lambda: loop.state["phase"] == "turn")


def test_a_timeout_that_raises_is_met_only_once(monkeypatch):
    loop = SimulatedLoop()
    loop.catches_faults = True
    monkeypatch.setattr(loop.session, "expire", fail)
    loop.wait(300)
    assert loop.said.count("Something went wrong") == 1


@pytest.mark.parametrize(
    ("broken", "sent"), [(["close"], EndOfInput()), (["type", "suspend"], Typed("score"))]
)
def test_a_session_that_cannot_close_or_recover_is_a_crash(monkeypatch, broken, sent):
    loop = at_first_turn()
    loop.catches_faults = True
    for method in broken:
        monkeypatch.setattr(loop.session, method, fail)
    loop.post(sent)
    with pytest.raises(RuntimeError, match="injected"):
        loop.wait(1)
