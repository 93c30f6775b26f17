"""The listener, the loop, a session, the recognizer and the voice, fed faster than real time.

They are the real ones, in one process. Only the devices and the clock are simulated, and each
recognition takes as long on that clock as it really did.
"""

import itertools
import queue
import time
from collections import Counter, deque
from functools import cache

import numpy as np
import psutil

from host.audio import messages
from host.audio.front_end import AudioFrontEnd
from host.audio.segmenter import FRAME, FRAME_SECONDS
from host.audio.sound import RATE, Sound
from host.audio.streams import Playback
from host.dialogue import Home, Seating, Session
from host.dialogue.inputs import Typed
from host.loop.controller import Controller, Workers
from host.loop.device_state import DeviceState
from host.loop.recognizer_thread import Recognised
from host.loop.renderer_thread import RendererThread
from host.loop.session_thread import SessionReplied
from host.recognition import Recognizer
from tests.support.acoustics import hiss, room_response
from training.speech import rooms

recognizer = cache(Recognizer)


class Rig:
    """It is also the loop's one view."""

    def __init__(self, echo=0.0, **settings):
        home = Home(None)
        for name, value in ({"think_time": 1, "all_letters_free": True} | settings).items():
            home.settings.change(name, value)
        session = Session(home, Seating("nonchalant", ("Ada", "Ben")), seed=1)
        self.inbox, self._recognizer, self._front_end = (
            queue.SimpleQueue(),
            recognizer(),
            AudioFrontEnd(),
        )
        self._recognizer.warm()
        session.warm()
        self._renderer, self._track, self._result = RendererThread(self.inbox.put), None, None
        self._walls = np.fft.rfft(echo * room_response(), 32 * FRAME)
        self._ringing, self.extra_delay = np.zeros(32 * FRAME), 0
        self.now, self.silent = 0.0, False
        self.counts, self.shown = Counter(), deque(maxlen=100)
        workers = Workers(self._order, self._renderer.render, self._recognise, self._run_session)
        self._conductor = Controller(session, [self], DeviceState(session, True, True), workers)
        self._conductor.open(self.now)
        self.inbox.put(messages.DeviceReport(frozenset({"microphone", "speaker"})))

    def feed(self, samples):
        for start in range(0, len(samples) - FRAME + 1, FRAME):
            self.now += FRAME_SECONDS
            played = self._track.read(FRAME) if self._track else np.zeros(FRAME, np.float32)
            self._front_end.played(Sound(played, RATE))
            heard = samples[start : start + FRAME] + self._echo(played)
            for finding in self._front_end.heard(Sound(heard.astype("f"), RATE), self.now):
                self.inbox.put(finding)
            if self._result and self._result[0] <= self.now:
                self.inbox.put(self._result[1])
                self._result = None
            while not self.inbox.empty():
                self._conductor.take(self.inbox.get(), self.now)
            self._conductor.step(self.now)
            self.counts["longest queue"] = max(
                self.counts["longest queue"], self._conductor.backlog
            )

    def close(self):
        self._renderer.close()

    def show(self, announcement):
        self.silent = False
        self.counts[announcement.event] += 1
        self.shown.append(announcement)

    def caption(self, text):
        self.counts["captions"] += 1

    def status(self, status):
        pass

    def waiting(self):
        self.silent = True

    def _echo(self, played):
        self._ringing = np.append(self._ringing[FRAME:], np.zeros(FRAME))
        if played.any():
            distorted = np.pad(np.tanh(3 * played) / 3, (self.extra_delay, 0))
            self._ringing += np.fft.irfft(np.fft.rfft(distorted, 32 * FRAME) * self._walls)
        return self._ringing[:FRAME]

    def _order(self, order):
        match order:
            case messages.Play(None):
                self._track = None
            case messages.Play(sound, serial):
                done = messages.Played(serial)
                self._track = Playback(sound.at(RATE), RATE, lambda: self.inbox.put(done))
            case messages.Hold(held) if self._track:
                self._track.held = held

    def _run_session(self, task):
        self.inbox.put(SessionReplied(task()))

    def _recognise(self, speech, context):
        started = time.perf_counter()
        evidence = self._recognizer.recognise(speech, context)
        self._result = self.now + time.perf_counter() - started, Recognised(evidence, context)
        self.counts["recognitions"] += 1


def megabytes(clips):
    """This process's, less the recordings that it holds."""
    return round((psutil.Process().memory_info().rss - sum(clip.nbytes for clip in clips)) / 1e6)


def hour(commands, chatter):
    """Every twenty seconds or so, a command, some table talk and a typed undo."""
    rig, readings = Rig(echo=0.4), []
    for command, talk in zip(itertools.cycle(commands), itertools.cycle(chatter)):
        for samples in (command, hiss(6), talk[: 4 * RATE], hiss(4)):
            rig.feed(samples)
        rig.inbox.put(Typed("undo"))
        rig.feed(hiss(5))
        if rig.now >= 600 * (len(readings) + 1):
            readings.append(megabytes(chatter))
        if len(readings) == 6:
            break
    rig.close()
    print(f"An hour of play, {rig.counts['recognitions']} recognitions; MB every ten minutes:")
    print(" ", *readings)


def talk(chatter):
    beat = np.arange(RATE // 4) / RATE
    notes = 110 * 2 ** (np.random.default_rng(1).integers(0, 24, (240, 3, 1)) / 12)
    chords = sum(np.sin(2 * np.pi * n * notes * beat) / n for n in range(1, 6)).sum(axis=1)
    music = [(0.04 * chords * np.exp(-4 * beat)).ravel()]
    for name, clips in (("talk", chatter), ("music", music)):
        rig, readings = Rig(), []
        for clip in itertools.cycle(clips):
            audible = np.flatnonzero(np.abs(clip) > 0.02)
            rig.feed(clip[audible[0] : audible[-1]])
            if rig.now >= 120 * (len(readings) + 1):
                readings.append(megabytes(chatter))
            if len(readings) == 5:
                break
        rig.close()
        print(f"Ten minutes of unbroken {name}; MB every two minutes:", *readings)
        print(
            f"  longest queue {rig.counts['longest queue']}, {rig.counts['captions']} utterances"
            f" answered, {rig.counts['covered']} letters covered"
        )


def overheard(chatter, seats):
    """Other people talk from their seats while Ada thinks about her turn, and she says nothing."""
    rig, dice = Rig(extra_time="unlimited"), np.random.default_rng(0)
    rig.inbox.put(Typed("ready"))
    while not (rig.silent and rig.shown[-1].state["phase"] == "turn"):
        rig.feed(hiss(1))
    first, spoken, moves = rig.now, 0, 0
    for clip in itertools.cycle(chatter):
        rig.shown.clear()
        rig.feed(
            np.append(rooms.from_a_seat(clip, seats[dice.integers(len(seats))], dice), hiss(1))
        )
        replies = [one for one in rig.shown if one.say and one.event not in ("ignored", "reminder")]
        changed = [one for one in replies if one.state["turn"] != "Ada"]
        spoken, moves = spoken + len(replies), moves + bool(changed)
        for one in replies:
            print(f"  {one.say}")
        if changed:
            rig.inbox.put(Typed("undo"))
            rig.feed(hiss(5))
        if rig.now - first >= 300:
            break
    rig.close()
    print(f"Five minutes of other people's talk in a turn: {spoken} interruptions, {moves} moves")


def echo():
    """The host talks for ten minutes in a live room, with a speaker that distorts."""
    lines = itertools.cycle(["help", "letters left", "cover B", "undo", "rules", "cover M", "undo"])
    random = np.random.default_rng(1)
    for name, dropouts in (("steady", False), ("with a dropout every 5 s", True)):
        rig = Rig(echo=1.0, verbosity="full")
        for second in range(600):
            if rig.silent and second % 2:
                rig.inbox.put(Typed(next(lines)))
            if dropouts and not second % 5:
                rig.extra_delay = random.integers(RATE // 8)
            rig.feed(hiss(1.024, seed=second))
        rig.close()
        print(
            f"Ten minutes of the host's echo, {name}: {rig.counts['recognitions']} segments reached"
            f" the recognizer, {rig.counts['captions']} were answered"
        )
