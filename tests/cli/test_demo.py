import subprocess
import sys
import time

import numpy as np
import pytest

from host.cli import main
from tests.support.demos import assert_played_by_voice
from tests.support.sound_card import VirtualCard


@pytest.mark.slow
def test_a_whole_game_is_spoken_heard_and_recorded(tmp_path, home, capfd):
    """The other game, in the standard voice, is played by the installed wheel."""
    home.mkdir()
    (home / "settings.toml").write_text('voice = "natural"')
    out = tmp_path / "game.wav"
    assert main(["demo", "noggin", "--silent", "--seed", "1", "--out", str(out)]) == 0
    printed, errors = capfd.readouterr()
    assert errors == ""
    assert_played_by_voice(printed, out)
    assert [file.name for file in home.iterdir()] == ["settings.toml"]


@pytest.mark.realtime
def test_with_a_speaker_it_is_played_aloud():
    command = [sys.executable, "-m", "host", "demo"]
    with VirtualCard() as card, card.tap() as loudspeaker:
        demo = subprocess.Popen(command, env=card.environment, stdout=subprocess.DEVNULL)
        while demo.poll() is None and np.sum(np.abs(loudspeaker.samples) > 0.02) < 16_000:
            time.sleep(0.1)
        still_playing = demo.poll() is None
        demo.kill()
        demo.wait()
    assert still_playing


@pytest.mark.parametrize(
    ("arguments", "named"), [(["chess"], "noggin"), (["--engine", "ear"], "whisper or vosk")]
)
def test_a_wrong_name_gets_the_right_ones(capsys, arguments, named):
    assert main(["demo", *arguments]) == 2
    assert named in capsys.readouterr().err
