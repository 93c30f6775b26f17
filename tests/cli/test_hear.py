import json

import numpy as np
import pytest
import soundfile

from host.audio.sound import RATE
from host.cli import main
from host.synthesis import Voice
from tests.support.natural_voice import say_naturally
from tests.support.voiceprints import SENTENCES, spoken

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    voice = Voice("standard")

    def record(text, name="speech.wav", rate=16_000, channels=1):
        path = tmp_path_factory.mktemp("recording") / name
        soundfile.write(path, np.tile(voice.render(text).at(rate)[:, None], channels), rate)
        return str(path)

    yield record
    voice.close()


def hear(capsys, *arguments):
    status = main(["hear", *arguments])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_a_letter_is_printed_as_its_capital_from_a_stereo_flac(capsys, recording):
    file = recording("Cover tango.", "move.flac", rate=44_100, channels=2)
    status, [result], _ = hear(capsys, "--expect", "letter", file)
    assert status == 0
    assert set(result) == {"file", "engine", "text", "alternatives", "confidence", "ms", "decision"}
    assert (result["file"], result["engine"]) == (file, "whisper")
    assert (result["text"], result["decision"]) == ("T", "act")
    assert result["alternatives"][0] == "T"
    assert 0.5 < result["confidence"] <= 1


@pytest.mark.parametrize(("expect", "word"), [("command", "three"), ("word", "window")])
def test_commands_and_answers_are_printed_as_words(capsys, recording, expect, word):
    _, [result], _ = hear(capsys, "--expect", expect, recording(f"{word}."))
    assert (result["text"].lower(), result["decision"]) == (word, "act")


def test_unreadable_files_get_errors_and_the_rest_go_on(capsys, recording, tmp_path):
    broken, empty = tmp_path / "broken.wav", tmp_path / "empty.wav"
    broken.write_bytes(b"RIFF and no more")
    soundfile.write(empty, np.zeros(0), 8000)
    files = [str(broken), str(tmp_path / "absent.wav"), str(empty), recording("Challenge.")]
    status, results, complaint = hear(capsys, "--expect", "command", *files)
    assert status == 2
    assert [result["file"] for result in results] == files
    assert [result.get("decision") for result in results] == [None, None, "ignore", "act"]
    assert "broken.wav" in results[0]["error"]
    assert complaint.count("\n") == 1


def test_a_missing_model_says_what_to_fetch(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path))
    status, results, complaint = hear(capsys, "--expect", "word", "--engine", "vosk", "any.wav")
    assert (status, results) == (2, [])
    assert "wordhost models fetch vosk-small-en" in complaint


@pytest.mark.parametrize(
    ("moment", "words", "meaning"),
    [
        ("nonchalant --phase turn", "Ben here, cover the letter M.", ("cover", "M", "Ben")),
        ("nonchalant --phase turn", "Would anyone like more coffee?", ("none", None, None)),
        (
            "noggin --phase race --players Susan,Tom --action bookend --letters WW",
            "Susan, window.",
            ("answer", "window", "Susan"),
        ),
    ],
)
def test_it_listens_as_a_moment_of_a_game_does(capsys, tmp_path, moment, words, meaning):
    soundfile.write(tmp_path / "said.wav", say_naturally(words), RATE)
    _, [result], _ = hear(capsys, "--game", *moment.split(), str(tmp_path / "said.wav"))
    assert (result["intent"], result["value"], result["speaker"]) == meaning


@pytest.mark.parametrize(
    "flags", ["", "--game noggin", "--expect word --phase race", "--game noggin --phase turn"]
)
def test_it_needs_one_whole_moment(capsys, flags):
    status, results, complaint = hear(capsys, *flags.split(), "said.wav")
    assert (status, results, complaint.count("\n")) == (2, [], 1)


@pytest.fixture
def seated(tmp_path):
    def record(name, text):
        path = tmp_path / f"{name}-{len(text)}.wav"
        soundfile.write(path, spoken(name, text), RATE)
        return str(path)

    return record


@pytest.mark.parametrize("moment", ["--expect word", "--game noggin --phase race"])
def test_with_voices_each_result_has_a_speaker(capsys, seated, tmp_path, moment):
    soundfile.write(silence := tmp_path / "silence.wav", np.zeros(RATE), RATE)
    voices = [f"--voice={n}={seated(n, text)}" for n in ("Ada", "Ben") for text in SENTENCES]
    calls = [seated(name, "Umbrella stand!") for name in ("Ben", "Ada")]
    _, results, _ = hear(capsys, *moment.split(), *voices, *calls, str(silence))
    assert [result["speaker"] for result in results] == ["Ben", "Ada", None]


@pytest.mark.parametrize(
    ("voice", "cause"),
    [("Ada", "NAME=FILE"), ("={}", "NAME=FILE"), ("Ada=no.wav", "no.wav"), ("Ada={}", "no speech")],
)
def test_a_bad_voice_is_named(capsys, tmp_path, voice, cause):
    soundfile.write(silence := tmp_path / "silence.wav", np.zeros(RATE), RATE)
    arguments = "--expect", "word", "--voice", voice.format(silence), str(silence)
    status, results, error = hear(capsys, *arguments)
    assert (status, results) == (2, [])
    assert cause in error
