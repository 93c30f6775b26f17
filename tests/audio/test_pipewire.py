"""Named devices under a real PipeWire, whose ALSA plug-in ignores PulseAudio's variables."""

import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest

from tests.support.pipewire import SPEAKERS, private_pipewire
from tests.support.sound_card import raw_format

pytestmark = pytest.mark.slow

RATE = 16_000
PITCHES = {"builtin": 400, "conference": 1200}

# Holds both streams open, as play does, and prints the pitch that it hears until its input ends.
HOST = """
import queue, sys, numpy as np
from host.audio.streams import Microphone, Playback, Speaker
blocks, heard = queue.SimpleQueue(), []
microphone = Microphone(sys.argv[1], lambda block, _: blocks.put(block.samples))
speaker = Speaker(sys.argv[2])
hum = np.sin(np.arange(60 * speaker.rate, dtype="f") / 10) / 2
speaker.playback = Playback(hum, speaker.rate, lambda: None)
for _ in range(1000):
    if np.abs(block := blocks.get(timeout=30)).max() > 0.1:
        heard.append(np.abs(np.fft.rfft(block)).argmax() * microphone.rate / len(block))
    if len(heard) == 9:
        print(int(round(np.median(heard), -2)), flush=True)
        sys.stdin.read()
        break
microphone.close(), speaker.close()
"""


def started(stack, command, environment, **streams):
    process = stack.enter_context(subprocess.Popen(command, env=environment, **streams))
    stack.callback(process.kill)
    return process


@pytest.fixture(scope="module")
def pipewire(tmp_path_factory):
    """Each microphone hears a pitch of its own."""
    with private_pipewire() as environment, ExitStack() as stack:
        for name, pitch in PITCHES.items():
            tone = tmp_path_factory.mktemp("tone") / name
            second = np.sin(np.arange(RATE) * 2 * np.pi * pitch / RATE) / 2
            np.tile(second.astype("<f4"), 300).tofile(tone)
            play = ["pacat", f"--device={name}-feed", *raw_format(RATE), tone]
            started(stack, play, environment)
        yield environment


def is_sounding(speaker, environment):
    record = ["pacat", "--record", f"--device={speaker}.monitor", "--latency-msec=50"]
    with ExitStack() as stack:
        tap = started(stack, [*record, *raw_format(RATE)], environment, stdout=subprocess.PIPE)
        return np.abs(np.frombuffer(tap.stdout.read(2 * RATE), "<f4")).max() > 0.1


@pytest.mark.parametrize(
    ("microphone", "speaker", "heard", "sounding"),
    [
        ("Conference", "boom", "conference", "boombox"),
        ("conference", "", "conference", "laptop"),
        ("", "boom", "builtin", "boombox"),
        ("conference-feed.monitor", "", "conference", "laptop"),
    ],
)
def test_a_named_device_is_used_and_the_other_stays_the_default(
    pipewire, microphone, speaker, heard, sounding
):
    with ExitStack() as stack:
        command = [sys.executable, "-c", HOST, microphone, speaker]
        host = started(stack, command, pipewire, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert int(host.stdout.readline()) == PITCHES[heard]
        assert any(is_sounding(sounding, pipewire) for _ in range(20))
        assert not any(is_sounding(other, pipewire) for other in SPEAKERS if other != sounding)
