"""The audio process and `pactl subscribe`, against stand-ins that fail."""

import logging
import os
import pickle
import queue
import subprocess
import sys
from contextlib import closing

import pytest

from host.audio import process, pulse
from host.audio.messages import DeviceReport, Played, UseDevices
from host.audio.process import AudioProcess
from host.system.restarts import PartLost

WORKER = """
import pathlib, pickle, sys
starts, crashes = pathlib.Path(sys.argv[1]), int(sys.argv[2])
starts.write_text(starts.read_text() + "x")
if len(starts.read_text()) <= crashes:
    sys.exit("the driver broke")
if sys.stdin.buffer.read(1):
    sys.stdout.buffer.write(bytes.fromhex(sys.argv[3]))
    sys.stdout.flush()
    sys.stdin.buffer.read()
"""
ALIVE = Played(7)


@pytest.fixture
def run_until(tmp_path, monkeypatch):
    """Returns the reports up to the one awaited, and how many times the worker started."""
    monkeypatch.setattr(process, "_RESTART_SECONDS", 0)
    starts = tmp_path / "starts"
    starts.touch()

    def run(awaited, crashes=0):
        posted, reports = queue.SimpleQueue(), []
        arguments = (str(starts), str(crashes), pickle.dumps(ALIVE).hex())
        command = [sys.executable, "-Sc", WORKER, *arguments]
        with closing(AudioProcess(posted.put, UseDevices({"speaker": None}), command)):
            while awaited not in reports:
                reports.append(posted.get(timeout=60))
        return reports, len(starts.read_text())

    return run


def losses(reports):
    return sum(isinstance(one, DeviceReport) and bool(one.faults) for one in reports)


def test_a_worker_that_crashes_is_reported_and_restarted(run_until):
    reports, starts = run_until(ALIVE, crashes=2)
    assert (losses(reports), starts) == (2, 3)


def test_a_worker_that_only_crashes_is_given_up_and_its_errors_are_logged(run_until, caplog):
    caplog.set_level(logging.INFO)
    assert run_until(PartLost("sound"), crashes=99)[1] == 6
    assert "the driver broke" in caplog.text


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize(
    ("module", "name"),
    [(subprocess, "Popen"), (pickle, "load"), (pickle, "dump")],
    ids=["keeper", "reader", "writer"],
)
def test_a_fault_in_one_of_its_threads_restarts_the_worker(run_until, monkeypatch, module, name):
    real = getattr(module, name)

    def fail_once(*_, **__):
        setattr(module, name, real)
        raise RuntimeError

    monkeypatch.setattr(module, name, fail_once)
    assert losses(run_until(ALIVE)[0]) == 1


def test_the_real_worker_says_why_it_died():
    order = pickle.dumps(UseDevices(None))
    pipe = subprocess.PIPE
    with subprocess.Popen(process._WORKER, stdin=pipe, stdout=pipe, stderr=pipe) as worker:
        worker.stdin.write(order)
        worker.stdin.flush()
        assert b"Traceback" in worker.stderr.read()


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_a_pactl_that_dies_is_restarted_and_in_the_end_the_server_is_polled(tmp_path, monkeypatch):
    pactl, starts = tmp_path / "pactl", tmp_path / "starts"
    pactl.write_text(f"#!/bin/sh\nprintf x >> '{starts}'\n")
    pactl.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with closing(pulse.DeviceEvents()) as events:
        for _ in range(4):
            assert events._stopped.wait(60)
            assert events.take()
        assert sum(events.take() for _ in range(30)) == 3
    assert starts.read_text() == "xxxx"
