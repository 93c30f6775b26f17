"""Devices that are missing, lost or closed, and a machine that sleeps."""

import pytest

from host.audio.messages import BadSignal
from host.inputs import ToggleMicrophone
from host.loop.recognizer import Deaf
from host.loop.sleep import Jumps
from tests.support.stage import Stage, at_first_turn

GONE = "It is gone."


def test_with_no_microphone_the_host_says_so_and_goes_on_typed():
    stage = at_first_turn(faults={"microphone": "No microphone was found."})
    stage.type("cover B")
    stage.settle()
    assert "No microphone was found." in stage.played
    assert "B" not in stage.state["available"]
    assert list(stage.wanted.devices) == ["speaker"]


def test_with_no_model_the_microphone_is_closed():
    stage = at_first_turn()
    stage.post(Deaf("Run wordhost models fetch."))
    stage.settle()
    assert "Run wordhost models fetch. I can't hear you" in stage.said
    assert list(stage.wanted.devices) == ["speaker"]
    assert not stage.screen.statuses[-1].listening


def test_with_no_speaker_the_host_prints():
    stage = at_first_turn(faults={"speaker": "No speaker was found."})
    assert "No speaker was found." in stage.said
    assert stage.played == []


def test_a_remembered_device_that_is_not_there_gives_way_to_the_usual_one():
    stage = Stage(faults={"speaker": 'No speaker is called "Boom".'}, speaker="Boom")
    stage.faults = {}
    stage.settle()
    assert stage.wanted.devices["speaker"] is None
    assert "Round 1." in stage.played
    assert "Boom" in stage.said


@pytest.mark.parametrize("lost", [["microphone"], ["speaker"], ["microphone", "speaker"]])
def test_a_lost_device_pauses_the_game_until_it_is_back(lost):
    stage = at_first_turn()
    stage.type("rules")
    stage.wait(1)
    stage.report_devices(**dict.fromkeys(lost, GONE))
    stage.settle()
    assert stage.state["phase"] == "paused"
    assert all(kind in stage.screen.shown[-1].say for kind in lost)
    stage.report_devices()
    stage.settle()
    assert stage.state["phase"] == "turn"
    assert "The sound is back." in stage.played


def test_a_device_that_comes_back_does_not_end_a_players_pause():
    stage = at_first_turn()
    stage.type("pause")
    stage.report_devices(microphone=GONE)
    stage.report_devices()
    stage.wait(20)
    assert stage.state["phase"] == "paused"


def test_sleep_pauses_the_game_until_a_player_resumes_it():
    stage = Stage(think_time=5).settle()
    stage.now += 3600
    stage.conductor.slept(stage.now)
    stage.report_devices(microphone=GONE)
    stage.report_devices()
    stage.wait(20)
    assert stage.state["phase"] == "paused"
    stage.say("resume")
    stage.settle()
    assert stage.state["phase"] == "think"


@pytest.mark.parametrize(
    ("steady", "wall", "jumped"), [(1, 1, False), (1, 900, True), (900, 900, True), (1, -900, True)]
)
def test_a_jump_of_either_clock_is_noticed(steady, wall, jumped):
    jumps = Jumps()
    assert not jumps.jumped(50, 1e9)
    assert jumps.jumped(50 + steady, 1e9 + wall) == jumped


def test_a_key_closes_the_microphone_and_opens_it_each_with_a_sound():
    stage = at_first_turn()
    stage.post(ToggleMicrophone())
    stage.settle()
    assert "<mic_off>" in stage.played
    assert "microphone" not in stage.wanted.devices
    assert not stage.screen.statuses[-1].listening
    stage.post(ToggleMicrophone())
    stage.settle()
    assert "<mic_on>" in stage.played
    assert stage.screen.statuses[-1].listening


def test_a_bad_signal_is_named_but_not_over_and_over():
    stage = at_first_turn()
    for fault in ("muted", "clipping", "muted", "clipping"):
        stage.post(BadSignal(fault))
    stage.settle()
    assert stage.said.count("muted") == stage.said.count("distorted") == 1


def test_turning_talking_over_off_reaches_the_card_and_shows_in_the_status():
    stage = at_first_turn()
    stage.session.settings.change("barge_in", False)
    stage.type("rules")
    stage.wait(1)
    assert not stage.wanted.barge_in
    assert not stage.screen.statuses[-1].listening
    stage.settle()
    assert stage.screen.statuses[-1].listening
