import pytest

from host.audio.messages import NotSpeech, SpeechBegan
from host.games.game import Timer
from host.loop.countdown import Countdown
from tests.support.simulated_loop import SimulatedLoop

FIVE = Timer("think", 5, "at_once", shown=10)


def thinking(seconds):
    return SimulatedLoop(think_time=seconds, verbosity="brief").settle()


def time_to_first_turn(loop):
    start = loop.now
    loop.until(lambda: loop.state["phase"] == "turn")
    return loop.now - start


def test_the_clock_starts_when_the_host_stops_talking():
    assert time_to_first_turn(thinking(5)) == pytest.approx(5, abs=0.1)


def test_the_clock_stops_while_the_host_talks():
    loop = thinking(5)
    loop.type("rules")
    loop.settle()
    assert time_to_first_turn(loop) == pytest.approx(5, abs=0.1)


def test_players_see_one_clock_run_down_through_the_warning():
    loop = thinking(20)
    time_to_first_turn(loop)
    seen = [status.seconds_left for status in loop.screen.statuses if status.clock_running]
    assert seen == sorted(seen, reverse=True)
    assert (seen[0], round(seen[-1])) == (20, 1)
    assert len(seen) < 25
    assert "<ten>" in loop.played


def test_time_does_not_run_out_on_someone_who_has_begun_to_speak():
    loop = thinking(5)
    loop.recognition_takes = 3
    loop.wait(4.8)
    loop.say("more time")
    loop.settle()
    assert loop.state["phase"] == "think"


def test_unbroken_talk_cannot_freeze_the_game():
    loop = thinking(5)
    for second in range(60):
        loop.post(SpeechBegan(loop.now + second), after=second)
        loop.post(NotSpeech(), after=second + 0.999)
    assert time_to_first_turn(loop) < 10


def test_a_recognizer_that_never_answers_cannot_either():
    loop = thinking(5)
    loop.recognition_takes = 1000
    loop.say("hmm")
    assert time_to_first_turn(loop) < 20


def test_a_timer_that_is_not_courteous_ends_over_speech():
    countdown, timer = Countdown(), Timer("warning", 1, "never", waits_for_speech=False)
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
