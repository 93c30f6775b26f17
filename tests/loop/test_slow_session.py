"""The loop while the session waits for the disk or the referee."""

import contextlib
import errno
import os
import queue
import threading

import numpy as np
import pytest

from host.audio import messages
from host.audio.sound import Sound
from host.dialogue import Home, Seating, Session
from host.dialogue.inputs import EndOfInput, Interrupt, Typed
from host.loop import live
from host.loop.renderer_thread import Rendered, RenderedAll
from host.referee import Referee
from tests.support.simulated_loop import RecordingView, at_first_turn


def stalled_during_the_rules():
    loop = at_first_turn()
    loop.type("rules")
    loop.wait(0.5)
    loop.session_stalled = True
    loop.type("cover B")
    loop.played.clear()
    return loop


def test_the_host_speaks_on_and_gives_way_to_each_voice():
    loop = stalled_during_the_rules()
    loop.wait(1.5)
    assert loop.played
    for _ in range(2):
        loop.say("anyone want tea")
        assert loop.held
        loop.wait(2)
        assert loop.playing
        assert not loop.held


def test_a_spoken_stop_is_obeyed_even_behind_table_talk():
    loop = stalled_during_the_rules()
    loop.say("anyone want tea")
    loop.wait(1)
    assert loop.playing
    loop.say("stop")
    loop.wait(0.4)
    assert loop.playing is None


def test_what_is_said_meanwhile_is_kept_and_no_timer_runs_out():
    loop = stalled_during_the_rules()
    loop.say("Ben, cover D")
    waits = loop.screen.waits
    loop.wait(200)
    assert "ABC" not in str(loop.state["held"])
    assert loop.screen.waits == waits
    loop.session_stalled = False
    loop.until(lambda: loop.state["held"] == {"Ada": ["ABC"], "Ben": ["DEF"]})
    assert "reminder" not in [one.event for one in loop.screen.shown]


class Gate:
    """Stands in for a function, and while it is shut holds whoever calls it."""

    def __init__(self, function):
        self.reached, self.open, self._function = threading.Event(), threading.Event(), function

    def __call__(self, *arguments):
        self.reached.set()
        assert self.open.wait(60)
        return self._function(*arguments)


class ThreadedLoop(RecordingView):
    """`run_live` on a thread, with a speaker on which a sound ends only when the test says."""

    def __init__(self, monkeypatch, session):
        super().__init__(lambda: 0)
        self.inbox, self.orders, self.news = queue.Queue(), queue.Queue(), queue.Queue()
        self.finishes_sounds = True
        monkeypatch.setattr(live, "AudioProcess", lambda *_: self)
        monkeypatch.setattr(live, "RendererThread", lambda _: self)
        monkeypatch.setattr(live.RecognizerThread, "start", lambda _: None)
        monkeypatch.setattr(live, "staying_awake", contextlib.nullcontext)
        self.inbox.put(messages.DeviceReport(frozenset({"microphone", "speaker"})))
        arguments = (session, [self], self.inbox, True, True, None)
        self._thread = threading.Thread(target=live.run_live, args=arguments, daemon=True)

    def __enter__(self):
        self._thread.start()
        self.type("ready")
        self.until(lambda one: (one.event, one.state["phase"]) == ("prompt", "turn"))
        return self

    def __exit__(self, *_):
        self.finishes_sounds = True
        self.inbox.put(EndOfInput())
        self._thread.join(60)
        assert self.shown[-1].event == "closed"

    def show(self, announcement):
        super().show(announcement)
        self.news.put(announcement)

    def render(self, queued, _):
        self.inbox.put(Rendered(queued, Sound(np.ones(1, "f"), 1)))
        self.inbox.put(RenderedAll(queued, None))

    def send(self, order):
        if not self.finishes_sounds:
            self.orders.put(order)
        elif isinstance(order, messages.Play):
            self.inbox.put(messages.Played(order.serial))

    def close(self):
        pass

    def until(self, condition):
        while not condition(self.news.get(timeout=60)):
            pass

    def type(self, *lines):
        for text in lines:
            self.inbox.put(Typed(text))

    def check_served_during(self, gate, text):
        """Types a line that reaches the gate while the host is speaking, and then barges in."""
        self.finishes_sounds = False
        self.type("host, rules")
        while not getattr(self.orders.get(timeout=60), "sound", None):
            pass
        self.type(text)
        assert gate.reached.wait(60)
        # The host gives way only to a voice that began lately, and this one always has.
        self.inbox.put(messages.SpeechBegan(at=float("inf")))
        assert self.orders.get(timeout=60) == messages.Hold(True)
        self.inbox.put(Interrupt())
        assert self.orders.get(timeout=60) == messages.Play(None)
        self.finishes_sounds = True
        self.inbox.put(messages.NotSpeech())


@pytest.fixture
def session(home):
    folder = Home(home)
    folder.settings.change("all_letters_free", True)
    folder.settings.change("think_time", 300)
    return Session(folder, Seating("nonchalant", ("Ada", "Ben")), seed=1)


def covered(announcement):
    return "ABC" in str(announcement.state["held"])


def test_a_slow_disk_delays_the_move_but_not_barge_in_or_hush(monkeypatch, session):
    monkeypatch.setattr(session, "warm", lambda: None)
    with ThreadedLoop(monkeypatch, session) as loop:
        monkeypatch.setattr(os, "fsync", disk := Gate(os.fsync))
        loop.check_served_during(disk, "cover B")
        assert not any(map(covered, loop.shown))
        disk.open.set()
        loop.until(covered)


def test_a_slow_warm_up_delays_the_ruling_but_not_barge_in_or_hush(monkeypatch, session):
    loading = Gate(lambda: None)
    monkeypatch.setattr(session, "warm", lambda: loading.open.wait(60))
    monkeypatch.setattr(Referee, "define", lambda *_: loading() or "a loaded meaning")
    with ThreadedLoop(monkeypatch, session) as loop:
        loop.check_served_during(loading, "what does lemon mean")
        loading.open.set()
        loop.until(lambda one: "a loaded meaning" in one.say)


def test_a_full_disk_is_named_and_so_is_its_recovery(monkeypatch, session):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(session, "warm", lambda: None)
    with ThreadedLoop(monkeypatch, session) as loop:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            loop.type("cover B")
            loop.until(lambda one: one.event == "cannot_save")
        loop.type("cover D")
        loop.until(lambda one: one.event == "saving_again")
