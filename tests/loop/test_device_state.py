"""Devices that are missing, lost or closed, and a machine that sleeps."""

import pytest

from host.audio.messages import BadSignal
from host.dialogue.inputs import ToggleMicrophone
from host.loop.live import ClockJumps
from host.loop.recognizer_thread import RecognizerFailed
from tests.support.simulated_loop import SimulatedLoop, at_first_turn

GONE = "It is gone."


def test_with_no_microphone_the_host_says_so_and_goes_on_typed():
    loop = at_first_turn(faults={"microphone": "No microphone was found."})
    loop.type("cover B")
    loop.settle()
    assert "No microphone was found." in loop.played
    assert "B" not in loop.state["available"]
    assert list(loop.wanted.devices) == ["speaker"]


def test_with_no_model_the_microphone_is_closed():
    loop = at_first_turn()
    loop.post(RecognizerFailed("Run wordhost models fetch."))
    loop.settle()
    assert "Run wordhost models fetch. I can't hear you" in loop.said
    assert list(loop.wanted.devices) == ["speaker"]
    assert not loop.screen.statuses[-1].listening


def test_with_no_speaker_the_host_prints():
    loop = at_first_turn(faults={"speaker": "No speaker was found."})
    assert "No speaker was found." in loop.said
    assert loop.played == []


def test_a_remembered_device_that_is_not_there_gives_way_to_the_usual_one():
    loop = SimulatedLoop(faults={"speaker": 'No speaker is called "Boom".'}, speaker="Boom")
    loop.faults = {}
    loop.settle()
    assert loop.wanted.devices["speaker"] is None
    assert "Round 1." in loop.played
    assert "Boom" in loop.said


@pytest.mark.parametrize("lost", [["microphone"], ["speaker"], ["microphone", "speaker"]])
def test_a_lost_device_pauses_the_game_until_it_is_back(lost):
    loop = at_first_turn()
    loop.type("rules")
    loop.wait(1)
    loop.report_devices(**dict.fromkeys(lost, GONE))
    loop.settle()
    assert loop.state["phase"] == "paused"
    assert all(kind in loop.screen.shown[-1].say for kind in lost)
    loop.report_devices()
    loop.settle()
    assert loop.state["phase"] == "turn"
    assert "The sound is back." in loop.played


def test_a_device_that_comes_back_does_not_end_a_players_pause():
    loop = at_first_turn()
    loop.type("pause")
    loop.report_devices(microphone=GONE)
    loop.report_devices()
    loop.wait(20)
    assert loop.state["phase"] == "paused"


def test_sleep_pauses_the_game_until_a_player_resumes_it():
    loop = SimulatedLoop(think_time=5).settle()
    loop.now += 3600
    loop.controller.slept(loop.now)
    loop.report_devices(microphone=GONE)
    loop.report_devices()
    loop.wait(20)
    assert loop.state["phase"] == "paused"
    loop.say("resume")
    loop.settle()
    assert loop.state["phase"] == "think"


@pytest.mark.parametrize(
    ("steady", "wall", "jumped"), [(1, 1, False), (1, 900, True), (900, 900, True), (1, -900, True)]
)
def test_a_jump_of_either_clock_is_noticed(steady, wall, jumped):
    jumps = ClockJumps()
    assert not jumps.jumped(50, 1e9)
    assert jumps.jumped(50 + steady, 1e9 + wall) == jumped


def test_a_key_closes_the_microphone_and_opens_it_each_with_a_sound():
    loop = at_first_turn()
    loop.post(ToggleMicrophone())
    loop.settle()
    assert "<mic_off>" in loop.played
    assert "microphone" not in loop.wanted.devices
    assert not loop.screen.statuses[-1].listening
    loop.post(ToggleMicrophone())
    loop.settle()
    assert "<mic_on>" in loop.played
    assert loop.screen.statuses[-1].listening


def test_a_bad_signal_is_named_but_not_over_and_over():
    loop = at_first_turn()
    for fault in ("muted", "clipping", "muted", "clipping"):
        loop.post(BadSignal(fault))
    loop.settle()
    assert loop.said.count("muted") == loop.said.count("distorted") == 1


def test_turning_talking_over_off_reaches_the_card_and_shows_in_the_status():
    loop = at_first_turn()
    loop.session.settings.change("barge_in", False)
    loop.type("rules")
    loop.wait(1)
    assert not loop.wanted.barge_in
    assert not loop.screen.statuses[-1].listening
    loop.settle()
    assert loop.screen.statuses[-1].listening
