import subprocess
import sys
import time

import numpy as np
import pytest
import soundfile

from host.cli import main
from tests.support.sound_card import VirtualCard


@pytest.mark.slow
@pytest.mark.parametrize(("game", "voice"), [("nonchalant", "standard"), ("noggin", "natural")])
def test_a_whole_game_is_spoken_heard_and_recorded(game, voice, tmp_path, home, capfd):
    home.mkdir()
    (home / "settings.toml").write_text(f'voice = "{voice}"')
    out = tmp_path / "game.wav"
    assert main(["demo", game, "--silent", "--seed", "1", "--out", str(out)]) == 0
    printed, errors = capfd.readouterr()
    said = [row for row in printed.splitlines() if row.startswith(("Ada", "Oliver"))]
    assert len(said) > 20
    assert sum(row.endswith("(typed)") for row in said) <= len(said) / 10
    assert "Finish now" not in printed
    assert printed.splitlines()[-1].startswith("Host    The winner")
    assert errors == ""
    info = soundfile.info(out)
    assert info.subtype == "PCM_16"
    assert info.duration > len(printed.split()) / 4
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
