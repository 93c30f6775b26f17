"""The real loop and a real session, with the devices, the voice and time itself simulated.

A sentence takes a second to say. A segment's samples spell its words, so that the recognizer here
sees exactly the segments that the loop joined.
"""

import numpy as np

from host.audio import messages
from host.audio.sound import RATE, Sound
from host.dialogue import Home, Seating, Session
from host.dialogue.inputs import Typed
from host.loop.controller import Controller, Workers
from host.loop.device_state import DeviceState
from host.loop.recognizer_thread import Recognised
from host.loop.renderer_thread import Rendered, RenderedAll
from host.loop.session_thread import SessionReplied, outcome_of
from host.synthesis.voice import sentences
from tests.support.evidence import heard

STEP = 0.02


class RecordingView:
    def __init__(self, clock):
        self._clock = clock
        self.shown, self.times, self.captions, self.statuses, self.waits = [], [], [], [], 0

    def show(self, announcement):
        self.shown.append(announcement)
        self.times.append(self._clock())

    def caption(self, text):
        self.captions.append(text)

    def status(self, status):
        self.statuses.append(status)

    def waiting(self):
        self.waits += 1


class SimulatedLoop:
    def __init__(self, game="nonchalant", listen=True, speak=True, faults=None, **settings):
        home = Home(None)
        for name, value in settings.items():
            home.settings.change(name, value)
        self.session = Session(home, Seating(game).with_people(["Ada", "Ben"]), seed=1)
        self.now, self.recognition_takes = 0.0, 0.1
        self.faults = faults or {}
        self.doubts = {}
        """Words that are heard badly, and the evidence that they yield."""
        self.screen, self.played, self.wanted = RecordingView(lambda: self.now), [], None
        self.held, self.playing = False, None
        self._left, self._serial, self._events, self._labels = 0.0, 0, [], []
        self._tasks, self.session_stalled, self.catches_faults = [], False, False
        """The session answers in no time unless stalled, and its exceptions fail the test."""
        device_state = DeviceState(self.session, listen, speak)
        workers = Workers(self._order, self._render, self._recognise, self._tasks.append)
        self.controller = Controller(self.session, [self.screen], device_state, workers)
        self._order(device_state.wanted)
        self.controller.open(self.now)

    @property
    def state(self):
        return self.screen.shown[-1].state

    @property
    def said(self):
        return " ".join(one.say for one in self.screen.shown if one.say)

    def post(self, event, after=0.0):
        self._events.append((self.now + after, event))

    def type(self, text, **more):
        self.post(Typed(text, **more))
        self.wait(STEP)

    def begin_saying(self, text, seconds=0.4, after=0.0, level=-20.0, maybe_echo=False):
        began = self.now + after
        samples = np.zeros(round(seconds * RATE), np.float32)
        samples[: len(text) + 1] = list(f"{text} ".encode())
        segment = messages.Segment(samples, began, began + seconds, level, maybe_echo)
        self.post(messages.SpeechBegan(began), after + 0.09)
        self.post(segment, after + seconds + 0.13)

    def say(self, text, seconds=0.4, **more):
        self.begin_saying(text, seconds, **more)
        self.wait(seconds)

    def report_devices(self, **faults):
        self.faults = faults
        self._order(self.wanted)

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self._step(end)

    def until(self, condition, limit=120):
        end = self.now + limit
        while not condition():
            assert self.now < end, self.said
            self._step(end)

    def settle(self):
        """Until the host has said something more, and all of it."""
        waits = self.screen.waits
        self.until(lambda: self.screen.waits > waits)
        return self

    def _step(self, end):
        """To the next event, or as far as the loop asked to rest."""
        sounding = self.playing and not self.held
        due = [end, self.now + self.controller.may_rest, *(at for at, _ in self._events)]
        passed = max(STEP, min(min(due) - self.now, self._left if sounding else 1))
        self.now += passed
        if sounding:
            self._left -= passed
            if self._left <= 0:
                self.playing = None
                self.post(messages.Played(self._serial))
        self._events.sort(key=lambda entry: entry[0])
        while self._events and self._events[0][0] <= self.now:
            self.controller.take(self._events.pop(0)[1], self.now)
        self.controller.step(self.now)
        while self._tasks and not self.session_stalled:
            task = self._tasks.pop(0)
            outcome = outcome_of(task) if self.catches_faults else SessionReplied(task())
            self.controller.take(outcome, self.now)
            self.controller.step(self.now)

    def _order(self, order):
        match order:
            case messages.UseDevices(devices, barge_in):
                self.wanted = order
                faults = {kind: self.faults[kind] for kind in devices if kind in self.faults}
                working = frozenset(devices.keys() - faults.keys())
                self.post(messages.DeviceReport(working, faults, not barge_in))
            case messages.Hold(held):
                self.held = held
            case messages.Play(None):
                self.playing, self.held = None, False
            case messages.Play(sound, serial):
                # The loop changes a sound's samples for volume, so its rate is its label.
                self.playing, self.held = self._labels[sound.rate // 10 - 1], False
                self._left, self._serial, self.volume = sound.seconds, serial, sound.samples[0]
                self.played.append(self.playing)

    def _sound(self, label, seconds):
        self._labels.append(label)
        rate = 10 * len(self._labels)
        return Sound(np.ones(round(rate * seconds), np.float32), rate)

    def _render(self, queued, delivery):
        cue = queued.announcement.cue
        sounds = [self._sound(f"<{cue}>", 0.2)] if cue and cue != "go" else []
        if delivery.voice:
            words = sentences(queued.announcement.spoken)
            sounds += [self._sound(sentence, 1 / delivery.speed) for sentence in words]
        for sound in sounds:
            self.post(Rendered(queued, sound))
        self.post(RenderedAll(queued, self._sound("<go>", 0.2) if cue == "go" else None))

    def _recognise(self, speech, context):
        samples = speech.samples
        text = bytes(int(code) for code in samples[samples > 0]).decode().strip()
        evidence = self.doubts.get(text) or heard(text, context)
        self.post(Recognised(evidence, context), self.recognition_takes)


def at_first_turn(**settings):
    loop = SimulatedLoop(all_letters_free=True, think_time=1, **settings)
    loop.until(lambda: loop.screen.shown and loop.state["phase"] == "turn")
    loop.wait(8)
    return loop
