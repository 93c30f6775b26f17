import subprocess
import sys

import numpy as np
import pytest

from host.audio.sound import RATE, Sound
from host.cli import main
from host.doctor.room import RoomCheck
from host.phrasing.phrasebook import phrases
from host.recognition import Recognizer
from tests.support.natural_voice import PlayersVoice, say_naturally
from tests.support.sound_card import VirtualCard


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer("whisper")


def seat(recognizer, gain=0.3, hiss=0.001, bare_letter=None):
    def ask(question):
        facts = question.args
        if "word" in facts:
            words = bare_letter or facts["word"][0].upper()
        else:
            words = phrases("alphabet")["cue_words"][facts["letter"]]
        voice = np.pad(gain * say_naturally(f"{words}."), RATE)
        room = np.random.default_rng(0).normal(0, hiss, len(voice))
        return Sound((voice + room).clip(-1, 1).astype(np.float32), RATE)

    return [one.key.partition(".")[2] for one in RoomCheck(recognizer, ask).seat()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("room", "advice"),
    [
        ({}, "good_seat"),
        ({"gain": 0.002}, "faint"),
        ({"gain": 0.1, "hiss": 0.05}, "noisy"),
        ({"gain": 40, "bare_letter": "X"}, "clipping"),
        ({"bare_letter": "X"}, "cue_words_help"),
    ],
)
def test_the_advice_fits_what_was_heard(recognizer, room, advice):
    said = seat(recognizer, **room)
    assert advice in said
    assert ("good_seat" in said) == (not room)


def test_a_silly_number_of_seats_is_refused(capsys):
    assert main(["doctor", "--room", "0"]) == 2
    assert "from 1 to 8" in capsys.readouterr().err


@pytest.mark.realtime
def test_it_is_done_by_voice_alone(home):
    home.mkdir()
    (home / "settings.toml").write_text("screen_reader = true")
    command = [sys.executable, "-m", "host", "doctor", "--room"]
    with (
        VirtualCard() as card,
        subprocess.Popen(command, env=card.environment, stdout=subprocess.PIPE, text=True) as check,
    ):
        for said in check.stdout:
            if said.startswith("The first letter of"):
                sound = PlayersVoice().render(f"{said.split()[-1][0].upper()}.")
                card.say(Sound(np.pad(sound.samples, (sound.rate, 0)), sound.rate))
    assert check.returncode == 0
    assert said.startswith(tuple(f"I got {count} of 6 letters" for count in (4, 5, 6)))
