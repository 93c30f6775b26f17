"""Typing against the clock, in simulated time."""

import pytest

from host.dialogue.inputs import Typing
from host.games.noggin import examples
from host.referee import Referee
from tests.support.simulated_loop import SimulatedLoop


@pytest.fixture
def loop():
    """Ada has the floor, and Ben has buzzed after her."""
    loop = SimulatedLoop("noggin")
    loop.until(lambda: loop.screen.shown and loop.state["phase"] == "race")
    loop.answer = examples.answers(Referee(), loop.state["action"], loop.state["letters"])[0]
    for name in ("Ada", "Ben"):
        loop.type(name, seat=name)
        loop.settle()
    return loop


def keep_typing(loop, seat, seconds):
    for second in range(seconds):
        loop.post(Typing(seat, first=second == 0))
        loop.wait(1)


@pytest.mark.parametrize("seat", ["Ada", None])
def test_typing_holds_the_floor(loop, seat):
    keep_typing(loop, seat, 10)
    loop.type(loop.answer, seat=seat)
    assert loop.settle().state["scores"] == {"Ada": 1, "Ben": 0}


@pytest.mark.parametrize(("seat", "seconds"), [("Ben", 6), ("Ada", 18)])
def test_but_not_another_s_floor_nor_for_ever(loop, seat, seconds):
    keep_typing(loop, seat, seconds)
    assert "Time, Ada." in loop.said


def test_a_line_begun_on_one_floor_does_not_win_the_card_for_the_next(loop):
    keep_typing(loop, None, 1)
    loop.until(lambda: loop.state["floor"] == "Ben")
    loop.type(loop.answer)
    loop.until(lambda: "Too late." in loop.said)
    assert loop.state["scores"] == {"Ada": 0, "Ben": 0}


def test_more_time_is_added_to_what_the_clock_has():
    loop = SimulatedLoop(think_time=90).settle()
    loop.wait(20)
    loop.type("thirty more seconds")
    assert loop.settle().said.endswith("30 seconds more.")
    timer = loop.session.timer
    assert timer.seconds + timer.shown == pytest.approx(100, abs=1)
