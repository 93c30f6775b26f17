import subprocess
import sys
import threading

import numpy as np
import pytest

from host import models, recognition
from host.audio.sound import Sound
from host.cli import main
from host.doctor import checks
from host.doctor.probe import signal_fault
from host.models.conversion import converted_folder
from host.policy import Evidence
from host.settings import Settings
from host.synthesis import Voice
from host.system import paths
from host.understanding.meaning import Intent
from tests.support.evidence import meant
from tests.support.model_server import PLAIN, small_catalogue, write_files
from tests.support.sound_card import MICROPHONE, VirtualCard


def hum(level):
    wave = level * np.sin(np.arange(48_000) / 10)
    return Sound(np.clip(wave, -1, 1).astype(np.float32), 16_000)


def run_doctor(environment):
    """The report, by topic."""
    done = subprocess.run(
        [sys.executable, "-m", "host", "doctor", "--all"],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return dict(line.partition(": ")[::2] for line in done.stdout.splitlines())


@pytest.fixture
def no_devices(monkeypatch):
    monkeypatch.setattr(checks, "_probe", lambda _: [])


@pytest.mark.parametrize(("level", "fault"), [(0, "may be muted"), (3, "clipping")])
def test_a_useless_signal_is_named(level, fault):
    assert fault in signal_fault(hum(level))


@pytest.mark.parametrize("level", [0.0005, 0.8])
def test_a_quiet_room_and_a_loud_voice_are_no_fault(level):
    assert signal_fault(hum(level)) is None


def test_with_everything_missing_each_line_has_its_cure(
    no_devices, tmp_path, home, monkeypatch, capsys
):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path / "none"))
    monkeypatch.setattr(checks, "can_cancel_echo", lambda: False)
    write_files(home, {"settings.toml": b'voice = "Zaphod"\nspeed = 99'})
    assert main(["doctor"]) == 0
    report = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert list(report)[-2:] == ["Fine", "To mend"]
    assert report.pop("Fine") == "Home folder. For details, add --all."
    assert all(text.startswith("problem. ") for text in list(report.values())[:-1])
    assert "take turns" in report["Echo cancelling"]
    assert report["Voice"].startswith("problem. There is no voice called Zaphod")
    assert "Whisper base is missing: run wordhost models fetch" in report["Hearing"]
    assert "speed" in report["Settings"]
    assert report["To mend"] == (
        "Echo cancelling; Voice; Model minilm; Model piper-ljspeech; Model resemblyzer;"
        " Model whisper-base; Model whisper-small-en; Hearing; Settings."
    )


def test_a_damaged_model_is_named(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch):
        write_files(paths.models() / "plain", PLAIN | {"weights.bin": b"cut"})
        assert models.locate("plain")
        (problem,) = [one for one in checks.check_models(Settings()) if one.problem]
    assert problem.text == "The checksum of weights.bin is wrong: run wordhost models fetch plain."


def test_a_vosk_model_with_a_static_graph_is_named(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch):
        models.fetch("plain")
        write_files(models.fetch("packed"), {"graph/HCLG.fst": b"arcs"})
        (problem,) = [one for one in checks.check_models(Settings()) if one.problem]
    assert problem.text.startswith("It has a static graph, which takes no grammar")


def test_zeroed_bytes_in_a_converted_or_unpacked_model_are_found_and_mended(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch):
        plain, packed = models.fetch("plain"), models.fetch("packed")
        made = converted_folder(plain, 1, lambda _, to: (to / "graph").write_bytes(b"weights"))
        for file in (made / "graph", packed / "am" / "final.mdl"):
            file.write_bytes(bytes(file.stat().st_size))
        found = [one.text.split()[3] for one in checks.check_models(Settings()) if one.problem]
        assert found == ["am/final.mdl", "onnx-1/graph"]
        assert [models.fetch("plain"), models.fetch("packed")] == [plain, packed]
        assert not any(one.problem for one in checks.check_models(Settings()))


def test_a_home_that_cannot_be_written_is_named(home):
    home.write_text("a file is in the way")
    (finding,) = checks.check_home(Settings())
    assert finding.problem
    assert f"cannot be saved in {home}" in finding.text


def crash(*_):
    raise RuntimeError("bad weights")


@pytest.mark.parametrize(
    ("hear", "verdict"),
    [(lambda *_: Evidence(), "understood 0 of 12"), (crash, "It failed: bad weights.")],
)
def test_a_deaf_or_broken_engine_is_a_problem(monkeypatch, hear, verdict):
    monkeypatch.setattr(recognition.Recognizer, "warm", lambda _: None)
    monkeypatch.setattr(recognition.Recognizer, "hear", hear)
    with Voice() as voice:
        finding = next(checks.check_engines(voice, None))
    assert finding.problem
    assert verdict in finding.text


@pytest.mark.parametrize(
    ("faults", "problem"),
    [({0: "ask"}, False), (dict.fromkeys(range(3), "ask"), True), ({0: "act"}, True)],
)
def test_an_engine_passes_only_if_it_misses_few_and_mistakes_none(monkeypatch, faults, problem):
    replies = iter(
        meant(Intent("quit", chance=1 if faults[at] == "act" else 0.5))
        if at in faults
        else meant(Intent(*one.meaning))
        for at, one in enumerate(checks._trials())
    )
    monkeypatch.setattr(recognition.Recognizer, "warm", lambda _: None)
    monkeypatch.setattr(recognition.Recognizer, "hear", lambda *_: next(replies))
    with Voice() as voice:
        assert next(checks.check_engines(voice, None)).problem == problem


@pytest.mark.realtime
def test_a_working_table_is_found_well():
    with VirtualCard() as card, card.tap() as loudspeaker:
        done = threading.Event()

        def babble():
            while not done.is_set():
                card.say(hum(0.2))

        talker = threading.Thread(target=babble)
        talker.start()
        try:
            report = run_doctor(card.environment)
        finally:
            done.set()
            talker.join()
        assert np.abs(loudspeaker.samples).max() > 0.1
    assert report["Speaker"].startswith("OK.")
    assert report["Microphone"].startswith("OK. Heard sound at a good level")
    assert report["Hearing with whisper"].startswith("OK. It understood")


@pytest.mark.realtime
def test_a_muted_microphone_and_a_frozen_server_are_named(monkeypatch):
    with VirtualCard() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        card.pactl("set-source-mute", MICROPHONE, "1")
        speaker, microphone, _ = checks.check_devices(Settings())
        assert not speaker.problem
        assert str(microphone).startswith("Microphone: problem. It is muted. Unmute")
        card.freeze()
        monkeypatch.setattr(checks, "_TIMEOUT_SECONDS", 3)
        speaker, microphone, _ = checks.check_devices(Settings())
    assert speaker.problem
    assert "not answering" in microphone.text
