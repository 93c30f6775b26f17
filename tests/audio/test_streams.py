"""Fussy devices, which a virtual sound card cannot be: it converts whatever it is given."""

from types import SimpleNamespace

import numpy as np
import pytest

from host.audio import streams
from host.audio.devices import Device
from host.audio.playback import Playback
from host.errors import HostError


class FormatRefusedError(Exception):
    pass


def device_that_takes(monkeypatch, rate, channels):
    """It claims a default of 22,050 Hz. Returns the streams that get opened on it."""
    opened = []

    def stream(**asked):
        if (asked["samplerate"], asked["channels"]) != (rate, channels):
            raise FormatRefusedError("Invalid sample rate")
        opened.append(SimpleNamespace(**asked, start=lambda: None))
        return opened[-1]

    library = SimpleNamespace(
        InputStream=stream, OutputStream=stream, PortAudioError=FormatRefusedError
    )
    monkeypatch.setattr(streams, "portaudio", lambda: library)
    monkeypatch.setattr(streams, "find_device", lambda kind, _: Device("USB", kind, 0, 22_050, 2))
    monkeypatch.setattr(streams.os, "environ", {})
    return opened


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_with_one_rate_is_heard_on_either_channel(monkeypatch, rate):
    opened, blocks = device_that_takes(monkeypatch, rate, 2), []
    streams.Microphone(None, lambda block, _: blocks.append(block))
    opened[0].callback(np.array([[0, 0.5], [0.5, 0]], "f"), 2)
    assert (blocks[0].rate, blocks[0].samples.tolist()) == (rate, [0.25, 0.25])


def test_a_stereo_speaker_plays_on_both_channels(monkeypatch):
    opened, block = device_that_takes(monkeypatch, 48_000, 2), np.ones((2, 2), "f")
    speaker = streams.Speaker(None)
    speaker.playback = Playback(np.array([0.5], "f"), speaker.rate, lambda: None)
    opened[0].callback(block, 2)
    assert block.tolist() == [[0.5, 0.5], [0, 0]]


def test_a_device_that_takes_nothing_is_named_with_its_reason(monkeypatch):
    device_that_takes(monkeypatch, 1, 1)
    with pytest.raises(HostError, match='speaker "USB" cannot be opened: Invalid sample rate'):
        streams.Speaker(None)
