"""Fussy devices, which a virtual sound card cannot be: it converts whatever it is given."""

from types import SimpleNamespace

import numpy as np
import pytest

from host.audio import streams
from host.audio.devices import Device
from host.audio.streams import Playback
from host.errors import HostError

RATE, BLOCK = 1000, 50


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
        RawInputStream=stream, RawOutputStream=stream, PortAudioError=FormatRefusedError
    )
    monkeypatch.setattr(streams, "portaudio", lambda: library)
    monkeypatch.setattr(streams, "find_device", lambda kind, _: Device("USB", kind, 0, 22_050, 2))
    return opened


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_with_one_rate_is_heard_on_either_channel(monkeypatch, rate):
    opened, blocks = device_that_takes(monkeypatch, rate, 2), []
    streams.Microphone(None, lambda block, _: blocks.append(block))
    opened[0].callback(np.array([[0, 0.5], [0.5, 0]], "f").tobytes(), 2)
    assert (blocks[0].rate, blocks[0].samples.tolist()) == (rate, [0.25, 0.25])


def test_a_stereo_speaker_plays_on_both_channels(monkeypatch):
    opened, block = device_that_takes(monkeypatch, 48_000, 2), np.ones((2, 2), "f")
    speaker = streams.Speaker(None)
    speaker.playback = Playback(np.array([0.5], "f"), speaker.rate, lambda: None)
    opened[0].callback(block.data.cast("B"), 2)
    assert block.tolist() == [[0.5, 0.5], [0, 0]]
    opened[0].callback(block.data.cast("B"), 2)
    assert not block.any()


def test_a_device_that_takes_nothing_is_named_with_its_reason(monkeypatch):
    device_that_takes(monkeypatch, 1, 1)
    with pytest.raises(HostError, match='speaker "USB" cannot be opened: Invalid sample rate'):
        streams.Speaker(None)


def test_a_track_plays_every_sample_and_reports_its_end_once():
    samples, ends = np.linspace(0.1, 1, 120, dtype="f"), []
    playback = Playback(samples, RATE, lambda: ends.append(True))
    played = np.concatenate([playback.read(BLOCK) for _ in range(5)])
    assert played.tolist() == [*samples, *[0] * 130]
    assert len(ends) == 1


def test_a_held_track_fades_out_and_takes_up_from_the_start_of_the_word():
    samples = np.concatenate([np.full(180, 0.5), np.zeros(20), np.full(300, 0.9)]).astype("f")
    playback = Playback(samples, RATE, lambda: None)
    for _ in range(6):
        playback.read(BLOCK)
    playback.held = True
    assert playback.read(BLOCK)[[0, -1]].tolist() == [np.float32(0.9), 0]
    assert not playback.read(BLOCK).any()
    playback.held = False
    rest = np.concatenate([playback.read(BLOCK) for _ in range(10)])
    assert np.count_nonzero(rest) == 300


def test_a_track_held_before_it_began_loses_nothing():
    playback = Playback(np.ones(BLOCK, "f"), RATE, lambda: None)
    playback.held = True
    assert not playback.read(BLOCK).any()
    playback.held = False
    assert playback.read(BLOCK).sum() == BLOCK
