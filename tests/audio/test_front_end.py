"""The real voice detector and echo canceller, on synthetic voices in a simulated room."""

import sys

import numpy as np
import pytest

from host.audio import can_cancel_echo
from host.audio.echo import EchoReference
from host.audio.front_end import AudioFrontEnd
from host.audio.messages import NotSpeech, Segment
from host.audio.residual_echo import LONGEST_DELAY, RUN_UP, DoubleTalk, unless_echo
from host.audio.sound import RATE, Sound
from host.synthesis import Voice
from tests.support.acoustics import echo_of, hiss, listen, mixed

SPEECH = "Lemon stands. Three points to Ben. Cover a letter, or say challenge. Bravo or delta?"


@pytest.fixture(scope="module")
def say():
    with Voice() as voice:
        yield lambda text, who=0: voice.render(text, who).at(RATE)


@pytest.fixture(scope="module")
def host(say):
    return np.pad(np.tile(say(SPEECH), 2), (0, 2 * RATE))


@pytest.fixture
def no_canceller(monkeypatch):
    monkeypatch.setitem(sys.modules, "pywebrtc_audio", None)


def segments(found):
    return [one for one in found if isinstance(one, Segment)]


def room_with(played):
    return echo_of(played) + hiss(len(played) / RATE)


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_a_short_yes_is_found_at_any_rate(say, rate):
    heard = Sound(mixed(hiss(3), say("yes", 1), at=1), RATE).at(rate)
    (segment,) = segments(listen(AudioFrontEnd(), heard, rate=rate))
    assert segment.began == pytest.approx(1, abs=0.15)
    assert not segment.maybe_echo


@pytest.mark.parametrize(("voice", "noise"), [(0.5, 0.015), (0.04, 0.0003)])
def test_short_words_are_found_after_long_noise_and_from_far_away(say, voice, noise):
    heard = hiss(19, noise)
    for at, letter in zip((5, 11, 17), "EBO", strict=True):
        heard = mixed(heard, voice * say(letter, 1), at)
    assert [round(segment.began) for segment in segments(listen(AudioFrontEnd(), heard))] == [
        5,
        11,
        17,
    ]


def test_noise_yields_nothing():
    assert listen(AudioFrontEnd(), hiss(5, 0.05)) == []


@pytest.mark.slow
def test_the_host_does_not_hear_itself(host):
    assert segments(listen(AudioFrontEnd(), room_with(host), host)) == []


@pytest.mark.slow
def test_nor_when_a_dropped_block_defeats_the_canceller(host):
    heard = 0.5 * np.roll(host, RATE // 10)
    for start in range(3 * RATE, len(heard), 3 * RATE):
        heard[start:] = np.roll(heard, RATE // 12)[start:]
    found = listen(AudioFrontEnd(), heard, host)
    assert NotSpeech() in found
    assert all(segment.maybe_echo for segment in segments(found))


@pytest.mark.parametrize("lost", [0.15, 0.4, 0.8])
@pytest.mark.slow
def test_nor_when_lost_blocks_put_the_echo_ahead_of_what_was_played(host, lost):
    front_end = AudioFrontEnd()
    front_end.played(Sound(np.zeros(round(lost * RATE), "f"), RATE))
    found = listen(front_end, 0.5 * np.roll(host, RATE // 20), host)
    assert found
    assert all(segment.maybe_echo for segment in segments(found))


@pytest.mark.parametrize(("seconds", "suspect"), [(0.12, True), (0.4, False)])
@pytest.mark.parametrize("echo", [0.0, 0.5])
def test_a_scrap_over_the_host_that_is_shorter_than_a_word_is_suspect(host, echo, seconds, suspect):
    played, count = host[: 4 * RATE], round(seconds * RATE)
    scrap = np.pad(hiss(seconds, 0.1), (RATE // 2 - count, 0))
    heard = mixed(echo * np.roll(played, RATE // 10), scrap, at=3.5)[-RUN_UP - len(scrap) :]
    played = played[-len(heard) - LONGEST_DELAY :]
    segment = Segment(scrap, 4 - seconds, 4, -20.0)
    assert (
        unless_echo(DoubleTalk(segment, slice(-count, None), heard, played)).maybe_echo == suspect
    )


@pytest.mark.slow
def test_a_player_is_heard_over_the_host(host, say):
    heard = mixed(room_with(host), say("challenge", 1), at=7)
    assert {round(segment.began) for segment in segments(listen(AudioFrontEnd(), heard, host))} == {
        7
    }


@pytest.mark.slow
def test_with_headphones_a_player_who_talks_over_the_host_is_above_suspicion(host, say):
    heard = mixed(hiss(len(host) / RATE), say("challenge", 1), at=7)
    assert [segment.maybe_echo for segment in segments(listen(AudioFrontEnd(), heard, host))] == [
        False
    ]


@pytest.mark.parametrize("cancelling", [True, False])
@pytest.mark.slow
def test_taking_turns_it_hears_a_player_after_the_host_but_not_over_it(
    host, say, cancelling, request
):
    if not cancelling:
        request.getfixturevalue("no_canceller")
    front_end = AudioFrontEnd()
    front_end.barge_in = not cancelling
    after = len(host) / RATE - 1.7
    heard = mixed(mixed(room_with(host), say("yes", 1), at=0.1), say("challenge", 1), after)
    (segment,) = segments(listen(front_end, heard, host))
    assert segment.began == pytest.approx(after, abs=0.3)
    assert front_end.taking_turns
    assert can_cancel_echo() == cancelling


def test_the_reference_catches_up_when_the_microphone_has_lost_blocks():
    reference = EchoReference()
    reference.add(np.zeros(RATE // 2, "f"))
    for number in range(100):
        reference.add(np.full(160, number, "f"))
        taken = reference.take(160)
    assert taken.tolist() == [99] * 160
