import numpy as np

from host.audio.residual_echo import LONGEST_DELAY, without_echo
from host.audio.sound import RATE, decibels
from tests.support.acoustics import hiss, mixed


def test_the_echo_goes_and_the_player_stays_as_they_were():
    played = hiss(2 + LONGEST_DELAY / RATE, 0.1)
    echo = (0.8 * np.roll(played, 3000) - 0.3 * np.roll(played, 3700))[LONGEST_DELAY:]
    player = mixed(np.zeros_like(echo), hiss(0.3, 0.05, seed=1), at=1.5)
    rest = without_echo(echo + player, played)
    word = slice(round(1.5 * RATE), round(1.8 * RATE))
    assert decibels((rest - player)[word]) < decibels(player[word]) - 10


def test_with_nothing_played_nothing_changes():
    heard = hiss(1, 0.1)
    rest = without_echo(heard, np.zeros(RATE + LONGEST_DELAY, "f"))
    assert np.allclose(rest, heard, atol=1e-4)
