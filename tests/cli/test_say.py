import io
import json
import sys

import pytest

from host import audio
from host.cli import main
from host.errors import HostError


@pytest.fixture
def played(monkeypatch):
    sounds = []
    monkeypatch.setattr(audio, "play", lambda sound, speaker: sounds.append(sound))
    return sounds


@pytest.fixture
def say(monkeypatch, capsys, played):
    def say(text, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["say", "--set", "voice=standard", *flags])
        out, err = capsys.readouterr()
        return status, [json.loads(row) for row in out.splitlines()], err

    return say


def test_each_line_is_played_and_reported(say, played):
    status, rows, err = say("Mt Everest. World War II.\n\n李明\n")
    assert (status, err) == (0, "")
    said = [["Mount Everest.", "World War Two."], [], ["Li Ming"]]
    assert [row["sentences"] for row in rows] == said
    first, last = (sound.seconds for sound in played)
    assert [row["seconds"] for row in rows] == pytest.approx([first, 0, last], abs=0.001)


def test_silent_plays_nothing_and_still_tells_the_length(say, played):
    (usual,), (fast,) = (say("Ben holds 3.", "--silent", "--set", f"speed={n}")[1] for n in (1, 2))
    assert usual["seconds"] / fast["seconds"] == pytest.approx(2, rel=0.1)
    assert played == []


def test_a_name_can_be_tried_and_nothing_is_remembered(say, home):
    _, (row,), _ = say("Siobhan holds 2.", "--set", "pronunciation=Siobhan:Shivawn")
    assert row["sentences"] == ["Shivawn holds 2."]
    assert not (home / "settings.toml").exists()


def test_a_line_that_is_too_long_is_refused_and_the_rest_go_on(say):
    status, (bad, good), err = say("a" * 501 + "\nBen.\n")
    assert (status, bad["line"], good["sentences"]) == (2, 1, ["Ben."])
    assert err == f"Line 1: {bad['error']}\n"


def test_a_bad_setting_or_no_speaker_is_one_sentence(say, monkeypatch):
    def fail(*_):
        raise HostError("There is no speaker.")

    monkeypatch.setattr(audio, "play", fail)
    assert say("Ben.") == (2, [], "There is no speaker.\n")
    status, rows, err = say("Ben.", "--set", "speed=9")
    assert (status, rows, err.count("\n")) == (2, [], 1)
