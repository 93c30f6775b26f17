"""Quiet blocks reach the front end in batches, and nothing is heard later for that."""

from types import SimpleNamespace

import numpy as np
import pytest

from host.audio import worker as module
from host.audio.front_end import AudioFrontEnd
from host.audio.sound import RATE, Sound
from host.synthesis import Voice
from tests.support.acoustics import hiss, mixed

BLOCK = 512


def findings(heard):
    """Each one's kind with the block at which it was reported, and how often the worker woke."""
    reports, found, wakings = [], [], 0
    worker = module.AudioWorker(reports.append)
    worker._monitor.streams["microphone"] = microphone = worker._open("microphone", None)
    for number, block in enumerate(heard[: len(heard) // BLOCK * BLOCK].reshape(-1, BLOCK)):
        microphone.deliver(Sound(block, RATE), number * BLOCK / RATE)
        wakings += not worker.inbox.empty()
        while not worker.inbox.empty():
            worker._handle(worker.inbox.get())
        found += [(type(one).__name__, number) for one in reports[len(found) :]]
    return found, wakings


@pytest.mark.parametrize(("voice", "noise"), [(0.5, 0.002), (0.04, 0.0003), (0.15, 0.015)])
def test_a_quiet_room_wakes_it_seldom_and_speech_is_reported_as_soon(monkeypatch, voice, noise):
    monkeypatch.setattr(module, "Microphone", lambda _, deliver: SimpleNamespace(deliver=deliver))
    heard = hiss(20, noise)
    with Voice() as speaker:
        for at, word in ((5, "yes"), (10.1, "F"), (15.2, "stop")):
            heard = mixed(heard, voice * speaker.render(word).at(RATE), at).astype(np.float32)
    batched, seldom = findings(heard)
    monkeypatch.setattr(AudioFrontEnd, "can_wait", lambda *_: False)
    one_by_one, always = findings(heard)
    assert "Segment" in dict(one_by_one)
    assert batched == one_by_one
    assert seldom < always / 2
