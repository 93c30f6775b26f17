import numpy as np
import pytest

from host.audio.echo_path import EchoPath
from host.audio.segmenter import FRAME
from host.audio.sound import RATE
from tests.support.acoustics import hiss, mixed, room_response

PLAYED = hiss(5, 0.1, seed=1)
VOICE = hiss(0.5, 0.05, seed=2)
AT = 4


def echo(response):
    return np.convolve(PLAYED, response)[: len(PLAYED)].astype("f")


def double_talk(heard):
    """What it takes for a player's, from the fourth second on."""
    path, found = EchoPath(), np.zeros_like(heard)
    for start in range(0, len(heard), FRAME):
        block = slice(start, start + FRAME)
        rest = path.double_talk(heard[block], PLAYED[block], sounding=True)
        found[block] = 0 if rest is None else rest
    return found[AT * RATE :]


@pytest.mark.parametrize("delay", [0.02, 0.12, 0.6])
def test_a_voice_half_as_loud_as_the_echo_comes_through_whole(delay):
    found = double_talk(mixed(echo(room_response(delay)), VOICE, AT))[: len(VOICE)]
    assert np.corrcoef(found, VOICE)[0, 1] > 0.95


def test_the_echo_alone_is_nobody():
    assert not double_talk(echo(room_response())).any()


def test_an_echo_that_a_dropped_block_has_shifted_is_nobody_for_long():
    before, after = echo(room_response(0.12)), echo(room_response(0.16))
    found = double_talk(np.append(before[: AT * RATE], after[AT * RATE :]))
    assert not found[4 * FRAME :].any()


def test_with_headphones_it_leaves_all_to_the_canceller():
    assert not double_talk(mixed(hiss(5), VOICE, AT)).any()
