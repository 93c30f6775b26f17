import io
from contextlib import closing

import numpy as np
import pytest
import soundfile

from host import audio
from host.audio.sound import Sound
from host.demo.output import DemoOutput
from host.errors import HostError

SECOND = Sound(np.full(16_000, 0.25, np.float32), 16_000)


def test_the_hosts_words_run_on_and_a_players_do_not():
    stream = io.StringIO()
    with closing(DemoOutput(stream, None, False, None)) as output:
        output.write("Host", "R is gone.", run_on=True)
        output.write("Host", "Ben.", run_on=True)
        output.write("Ben", "D.")
        output.write("Ben", "Cover delta.")
        output.paragraph()
        output.write("Host", "Round 2.", run_on=True)
    assert stream.getvalue() == (
        "Host    R is gone. Ben.\nBen     D.\nBen     Cover delta.\n\nHost    Round 2.\n"
    )


def test_a_speaker_that_fails_is_given_up_and_the_recording_goes_on(tmp_path, monkeypatch):
    played = []

    def play(sound, speaker):
        played.append((sound.seconds, speaker))
        if len(played) == 2:
            raise HostError("The speaker stopped playing.")

    monkeypatch.setattr(audio, "play", play)
    with closing(DemoOutput(io.StringIO(), tmp_path / "game", True, "USB")) as output:
        for _ in range(4):
            output.play([SECOND], pause=1)
    assert played == [(2, "USB")] * 2
    info = soundfile.info(tmp_path / "game")
    assert (info.format, info.subtype, info.channels, info.duration) == ("WAV", "PCM_16", 1, 8)


def test_a_recording_that_cannot_be_made_is_refused_at_the_start(tmp_path):
    with pytest.raises(HostError, match=r"Cannot write .*game\.wav: No such file"):
        DemoOutput(io.StringIO(), tmp_path / "absent" / "game.wav", False, None)
