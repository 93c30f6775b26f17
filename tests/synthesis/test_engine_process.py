"""The worker against a stand-in engine that fails in a chosen way, a chosen number of times."""

import logging
import sys
from contextlib import closing

import pytest

from host.synthesis.engine_process import EngineError, EngineProcess, Redactor

ENGINE = """
import json, pathlib, sys, time, wave
fault, times, starts = sys.argv[1], int(sys.argv[2]), pathlib.Path(sys.argv[3])
starts.write_text(starts.read_text() + "x")
fault = fault if len(starts.read_text()) <= times else None
print("chatter\\n{}", flush=True)
for line in sys.stdin:
    if fault == "hang":
        time.sleep(60)
    if fault == "crash":
        sys.exit("choked on " + json.loads(line)["text"])
    if fault == "garbage":
        print("{oops", flush=True)
    if fault != "no file":
        with wave.open(json.loads(line)["path"], "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(b"" if fault == "empty" else b"ab" * 800)
    print(json.dumps({"error": "no voice"} if fault == "error" else {}), flush=True)
"""
CAUSES = {
    "hang": "does not answer",
    "crash": "it stopped",
    "garbage": "cannot be read",
    "empty": "made no sound",
    "no file": "made no sound",
    "error": "no voice",
}


@pytest.mark.parametrize(("fault", "cause"), CAUSES.items())
def test_an_engine_is_restarted_and_a_second_failure_is_named(tmp_path, fault, cause):
    starts = tmp_path / "starts"
    starts.touch()
    timeout = 0.3 if fault == "hang" else 10
    command = [sys.executable, "-Sc", ENGINE]
    with closing(
        EngineProcess(fault, "3", str(starts), timeout=timeout, command=command)
    ) as worker:
        with pytest.raises(EngineError, match=cause):
            worker.say("Hi.", "", 1.0)
        assert starts.read_text() == "xx"
        assert worker.say("Hi.", "", 1.0).seconds == 0.1
        assert worker.say("Hi.", "", 1.0).seconds == 0.1
        assert starts.read_text() == "xxxx"


def test_an_engine_that_cannot_start_fails_only_when_asked(tmp_path):
    worker = EngineProcess(command=[str(tmp_path / "absent")])
    with pytest.raises(EngineError):
        worker.describe()


def test_an_engine_that_only_fails_is_not_started_for_ever(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    starts = tmp_path / "starts"
    starts.touch()
    command = [sys.executable, "-Sc", ENGINE]
    with closing(EngineProcess("crash", "99", str(starts), timeout=10, command=command)) as worker:
        for _ in range(10):
            with pytest.raises(EngineError, match="it stopped"):
                worker.say("Rhubarb.", "", 1.0)
    assert starts.read_text() == "x" * 6
    assert "choked on *." in caplog.text
    assert "Rhubarb" not in caplog.text


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("cannot read 'RHUBARB'", "cannot read '*'"),
        ("no phoneme in \u0279u\u02d0b\u0251b here", "no phoneme in * here"),
        ("bad text b'caf\\xc3\\xa9'", "bad text *"),
        ('  File "engines.py", line 3, in save', '  File "engines.py", line 3, in save'),
    ],
)
def test_what_an_engine_was_asked_to_say_is_masked(message, logged):
    redactor = Redactor()
    redactor.add("Rhubarb, 3. Caf\u00e9.")
    assert redactor.redact(message) == logged
