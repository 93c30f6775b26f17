"""From the microphone's samples to a meaning, while the host reads the rules into it."""

from dataclasses import replace

import numpy as np
import pytest

from host.audio.front_end import AudioFrontEnd
from host.audio.messages import Segment, SpeechBegan
from host.audio.segmenter import FRAME
from host.audio.sound import RATE, Sound
from host.loop.input_queue import WaitingSpeech
from host.policy import weigh
from host.recognition import Recognizer
from host.understanding.meaning import Context
from tests.support.acoustics import mixed
from tests.support.natural_voice import PlayersVoice

pytestmark = pytest.mark.slow

RULES = "Each round has a category, so think of a word that fits, and keep it secret from the rest."
TURN = Context("nonchalant", "turn", ("Ada", "Ben"))
DELAY, DROPPED = 4 * FRAME, 640


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer()


def over_the_host(words, at, dropout=np.inf, level=1.0):
    """The echo is a full-volume copy, and the host holds its speech once a voice has begun."""
    voice, front_end, found = PlayersVoice(), AudioFrontEnd(), []
    silence = np.zeros(200 * FRAME, "f")
    # Lowered in pitch, so that the host is not the player's double.
    host = Sound(voice.render(RULES).at(RATE), round(0.7 * RATE)).at(RATE)
    played = mixed(silence, host[: len(silence) - DELAY], DELAY / RATE)
    player = mixed(silence, level * voice.render(words, speed=0.9).at(RATE), at)
    for start in range(DELAY, len(silence), FRAME):
        echoed = start - DELAY - (DROPPED if start > dropout * RATE else 0)
        block, earlier = slice(start, start + FRAME), slice(echoed, echoed + FRAME)
        front_end.played(Sound(played[block], RATE))
        found += front_end.heard(Sound(player[block] + played[earlier], RATE), block.stop / RATE)
        if any(isinstance(one, SpeechBegan) and one.at > at - 0.1 for one in found):
            played[block.stop :] = 0
    return WaitingSpeech(at, None, segments=[one for one in found if isinstance(one, Segment)])


def is_obeyed(recognizer, spoken):
    assert spoken.segments, "the front end found no speech"
    heard = weigh(replace(recognizer.recognise(spoken.detected, TURN), over_the_host=True), TURN)
    return (heard.action, heard.intent.name) == ("act", "hush")


@pytest.mark.parametrize("at", [3.0, 3.7, 4.4])
@pytest.mark.parametrize("words", ["Stop.", "Host, stop.", "Be quiet."])
def test_stop_is_obeyed_at_the_first_try(recognizer, words, at):
    assert is_obeyed(recognizer, over_the_host(words, at))


@pytest.mark.parametrize("words", ["Stop.", "Be quiet."])
def test_a_scrap_that_the_canceller_leaves_after_a_dropped_block_is_rebuilt(recognizer, words):
    """At other moments it mutes the whole word, and there is nothing to rebuild."""
    assert is_obeyed(recognizer, over_the_host(words, at=3.3, dropout=2.5))


@pytest.mark.parametrize("at", [3.0, 3.35, 3.7, 4.05, 4.4])
def test_a_player_who_is_quieter_than_the_echo_is_obeyed(recognizer, at):
    assert is_obeyed(recognizer, over_the_host("Stop.", at, level=0.4))
