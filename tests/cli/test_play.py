"""The commands and the JSON that outside scripts depend on."""

import json
from subprocess import PIPE

import pytest
import soundfile

from host.cli import main
from host.synthesis import Voice
from tests.support.killing import wordhost

SCRIPTED = ("--input", "keys", "--silent", "--json")


def run(home, *arguments, lines=()):
    with wordhost(home, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        output, errors = process.communicate("".join(f"{text}\n" for text in lines))
    assert process.returncode == 0, errors
    return [json.loads(row) for row in output.splitlines()]


def test_each_line_gets_a_reply_that_ends_in_waiting_and_resume_carries_on(home):
    lines = ["cover b", "", "anyone want tea", "x" * 1_000_000, "\x00\x1b", "d"]
    seats = ("--players", "Ada,Ben", "--seed", "1")
    objects = run(home, "play", "nonchalant", *seats, *SCRIPTED, lines=lines)
    assert all(one.keys() == {"event", "say", "state", "waiting"} for one in objects)
    waits = [one for one in objects if one["waiting"]]
    assert (len(waits), waits[-1]) == (len(lines) + 1, objects[-1])
    assert objects[-1]["state"]["held"] == {"Ada": ["ABC"], "Ben": ["DEF"]}
    assert run(home, "resume", *SCRIPTED)[-1]["state"] == objects[-1]["state"]


def test_bots_alone_play_themselves(home):
    objects = run(home, "play", "nonchalant", "--bots", "2", "--short", *SCRIPTED)
    assert [one["waiting"] for one in objects].count(True) == 1
    assert objects[-1]["state"]["winners"]


@pytest.mark.slow
def test_audio_files_are_heard_and_a_broken_one_loses_nothing(home, tmp_path):
    voice = Voice()
    sound = voice.render("Cover bravo.")
    voice.close()
    soundfile.write(tmp_path / "move.wav", sound.samples, sound.rate)
    (tmp_path / "broken.wav").write_text("not audio")
    flags = ("--players", "Ada,Ben", "--seed", "1", "--input", "files", "--silent", "--json")
    files = [tmp_path / "broken.wav", tmp_path / "move.wav"]
    objects = run(home, "play", "nonchalant", *flags, lines=files)
    assert any("broken.wav is not a readable" in one["say"] for one in objects)
    assert objects[-1]["state"]["held"]["Ada"] == ["ABC"]


def test_with_no_model_or_microphone_play_goes_on_typed(home, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path / "none"))
    objects = run(home, "--silent", "--json", lines=["noggin", "Ada and Ben", "start"])
    assert "typed" in objects[0]["say"]
    assert objects[-1]["state"]["phase"] == "deal"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "invalid choice"),
        ("play nonchalant --players Ada,ada", "both be called"),
        ("play nonchalant --players Ada", "at least 2"),
        ("play noggin --players Ada --bots 8", "only 8"),
        ("play noggin --bots -1", "negative"),
        ("play noggin --set speed=9", "0.5 to 3"),
        ("play noggin --engine ouija", "whisper or vosk"),
        ("play nonchalant --pack nowhere.csv", "nowhere.csv"),
        ("resume", "no unfinished game"),
    ],
)
def test_a_usage_error_is_one_sentence(arguments, cause, capsys):
    assert main([*arguments.split(), *SCRIPTED]) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors


def test_settings_are_shown_and_changed(capsys):
    assert main(["settings", "deal-gap=3", "extra_time=Ada:triple"]) == 0
    capsys.readouterr()
    assert main(["settings"]) == 0
    assert "deal_gap = 3  (a number from 0.5 to 30)" in capsys.readouterr().out
