import pytest

from host.audio.messages import NotSpeech, SpeechBegan
from host.loop.countdown import Countdown
from host.timers import Timer
from tests.support.stage import Stage

FIVE = Timer("think", 5, "at_once", shown=10)


def thinking(seconds):
    return Stage(think_time=seconds, verbosity="brief").settle()


def time_to_first_turn(stage):
    start = stage.now
    stage.until(lambda: stage.state["phase"] == "turn")
    return stage.now - start


def test_the_clock_starts_when_the_host_stops_talking():
    assert time_to_first_turn(thinking(5)) == pytest.approx(5, abs=0.1)


def test_the_clock_stops_while_the_host_talks():
    stage = thinking(5)
    stage.type("rules")
    stage.settle()
    assert time_to_first_turn(stage) == pytest.approx(5, abs=0.1)


def test_players_see_one_clock_run_down_through_the_warning():
    stage = thinking(20)
    time_to_first_turn(stage)
    seen = [status.seconds_left for status in stage.screen.statuses if status.clock_running]
    assert seen == sorted(seen, reverse=True)
    assert (seen[0], round(seen[-1])) == (20, 1)
    assert len(seen) < 25
    assert "<ten>" in stage.played


def test_time_does_not_run_out_on_someone_who_has_begun_to_speak():
    stage = thinking(5)
    stage.recognition_takes = 3
    stage.wait(4.8)
    stage.say("more time")
    stage.settle()
    assert stage.state["phase"] == "think"


def test_unbroken_talk_cannot_freeze_the_game():
    stage = thinking(5)
    for second in range(60):
        stage.post(SpeechBegan(stage.now + second), after=second)
        stage.post(NotSpeech(), after=second + 0.999)
    assert time_to_first_turn(stage) < 10


def test_a_recognizer_that_never_answers_cannot_either():
    stage = thinking(5)
    stage.recognition_takes = 1000
    stage.say("hmm")
    assert time_to_first_turn(stage) < 20


def test_a_timer_that_is_not_courteous_ends_over_speech():
    countdown, timer = Countdown(), Timer("warning", 1, "never", courteous=False)
    countdown.tick(timer, silent=True, now=0)
    countdown.tick(timer, silent=True, now=1)
    assert countdown.take_expiry(unanswered_since=0.5)
    assert not countdown.take_expiry(unanswered_since=None)


def test_the_same_timer_goes_on_after_a_break_and_another_starts_afresh():
    countdown = Countdown()
    for now, timer in [(0, FIVE), (2, None), (60, FIVE)]:
        countdown.tick(timer, silent=True, now=now)
    assert countdown.seconds_left == 13
    countdown.tick(Timer("think", 5, "at_once", serial=1, shown=10), silent=True, now=61)
    assert countdown.seconds_left == 15
