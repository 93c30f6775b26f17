"""The demo's players against ears that are perfect, deaf or confused. No sound is made."""

import io
from random import Random

import numpy as np
import pytest

from host import understanding
from host.audio.sound import RATE, Sound
from host.demo.output import DemoOutput
from host.demo.runner import DemoRunner, demos
from host.games import all_games
from host.understanding.meaning import Doubt
from tests.support.evidence import meant

pytestmark = pytest.mark.slow

MISHEARINGS = (
    "pause",
    "quit",
    "undo",
    "restart",
    "yes",
    "no",
    "cover X",
    "Oliver",
    "zebra",
    "pass",
)


class Wire:
    """Both the voice and the ears: the words pass from one to the other through `mishear`."""

    is_natural = False

    def __init__(self, mishear):
        self._mishear = mishear

    def render(self, text, voice, speed):
        self._said = text.replace("eigh", "A")
        return Sound(np.zeros(1, np.float32), RATE)

    def hear(self, samples, context):
        text, decision = self._mishear(self._said)
        intent = understanding.understand(text, context)
        return meant(intent.doubted(Doubt.WORDS) if decision == "ask" else intent, 1, text)


def transcript(game, mishear=lambda text: (text, "act"), seed=1):
    wire, stream = Wire(mishear), io.StringIO()
    DemoRunner(game, seed, wire, wire, DemoOutput(stream, None, False, None)).run()
    text = stream.getvalue()
    assert text.splitlines()[-1].startswith("Host    The winner")
    return text


def test_every_game_has_players():
    assert set(demos()) == set(all_games())


@pytest.mark.parametrize("game", demos())
@pytest.mark.parametrize("seed", range(3))
def test_all_that_the_players_say_is_understood(game, seed):
    assert "(typed)" not in transcript(game, seed=seed)


@pytest.mark.parametrize("game", demos())
def test_a_seed_repeats_the_game_and_the_users_home_is_untouched(game, home):
    assert transcript(game) == transcript(game) != transcript(game, seed=2)
    assert not home.exists()


@pytest.mark.parametrize("game", demos())
def test_unheard_players_rephrase_and_then_type(game):
    text = transcript(game, lambda text: ("", "ignore"))
    said = [row for row in text.splitlines() if row.startswith(("Ada", "Oliver"))]
    assert [row.endswith("(typed)") for row in said[:8]] == [False, False, False, True] * 2
    assert said[4] != said[5]
    assert "Finish now" not in text


@pytest.mark.parametrize("game", demos())
@pytest.mark.parametrize("seed", range(3))
def test_the_game_is_played_out_however_the_players_are_misheard(game, seed):
    random = Random(seed)

    def mishear(text):
        wrong = random.random() < 0.25
        return random.choice(MISHEARINGS) if wrong else text, random.choice(["act", "act", "ask"])

    assert "Finish now" not in transcript(game, mishear, seed)


def test_a_game_that_drags_is_finished_early(monkeypatch):
    monkeypatch.setattr("host.demo.runner._MOST_STEPS", 20)
    assert "Finish now. (typed)" in transcript("nonchalant")
