"""Devices of other formats, chosen by name, unplugged, and on a server that dies or hangs."""

import signal
import subprocess
import sys

import numpy as np
import psutil
import pytest

from host.phrasing.phrasebook import phrases
from tests.support.live_table import LIGHT, LiveTable
from tests.support.sound_card import MICROPHONE, VirtualCard

pytestmark = pytest.mark.realtime

GAME = ("nonchalant", "--players", "Ada,Ben")


def covers_by_voice(table):
    table.wait_for_phase("turn")
    turn, cue_words = table.state["turn"], phrases("alphabet")["cue_words"]
    moves = [f"Cover {cue_words[one]}." for one in "BVZNDTM" if one in table.state["available"]]
    table.insist(*moves, until=lambda state: state["phase"] == "turn" and state["turn"] != turn)


def sounded(tap):
    return np.abs(tap.samples).max() > 0.02


def helpers(table):
    return psutil.Process(table.process.pid).children(recursive=True)


def test_stereo_devices_at_44100_hertz_are_chosen_by_name(voice, home):
    with VirtualCard(rate=44_100, channels=2) as card:
        card.add_sink("conference_mic")
        card.add_sink("boombox")
        named = ("--microphone", "Conference", "--speaker", "boom")
        with (
            card.tap("boombox.monitor") as chosen,
            card.tap() as usual,
            LiveTable(card, voice, home, *GAME, *named, **LIGHT) as table,
        ):
            table.into = "conference_mic"
            covers_by_voice(table)
            assert sounded(chosen)
            assert not sounded(usual)


def test_an_unplugged_microphone_pauses_the_game_until_it_is_back(card, voice, home):
    with LiveTable(card, voice, home, *GAME, **LIGHT) as table:
        table.wait_for_phase("turn")
        with card.tap() as speaker:
            card.unplug_microphone()
            table.wait_for_phase("paused")
            assert "lost the microphone" in table.said
            assert sounded(speaker)
        card.plug_in_microphone()
        covers_by_voice(table)
        card.pactl("set-source-mute", MICROPHONE, "1")
        table.wait_until(lambda _: "muted" in table.said)


def test_a_sound_server_that_dies_or_hangs_pauses_the_game_until_it_is_back(card, voice, home):
    with LiveTable(card, voice, home, *GAME, **LIGHT) as table:
        table.wait_for_phase("turn")
        for fail, mend in [(card.kill, card.start), (card.freeze, card.thaw)]:
            fail()
            table.wait_for_phase("paused")
            mend()
            table.wait_for_phase("turn")
            with card.tap() as speaker:
                covers_by_voice(table)
                assert sounded(speaker)
        assert table.errors == ""


def test_ctrl_c_says_goodbye_and_no_process_outlives_the_host(card, voice, home):
    with LiveTable(card, voice, home, *GAME) as table:
        table.wait_for_phase("turn")
        started = helpers(table)
        with card.tap() as speaker:
            table.process.send_signal(signal.SIGINT)
            assert table.process.wait(60) == 0
            assert sounded(speaker)
        assert table.errors == ""
        _, left = psutil.wait_procs(started, timeout=20)
        assert [one.cmdline() for one in left if one.status() != psutil.STATUS_ZOMBIE] == []


def test_a_sound_that_is_played_can_be_recorded():
    script = """
import threading, numpy as np
from host import audio
from host.audio.sound import Sound
tone = Sound(np.sin(np.arange(32_000, dtype="f") * 2 * np.pi * 440 / 16_000) / 2, 16_000)
threading.Thread(target=audio.play, args=[tone]).start()
heard = audio.record(2)
print(heard.seconds, round(np.abs(np.fft.rfft(heard.samples)).argmax() / 20) * 10)
"""
    with VirtualCard(echo=True) as card:
        output = subprocess.check_output([sys.executable, "-c", script], env=card.environment)
    assert output.split() == [b"2.0", b"440"]
