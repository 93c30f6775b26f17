"""Makes `.venv`, installs the project in it and fetches the models, each only if needed.

Usage: `python environment.py play [COMMAND]` or `python environment.py test`. It runs before
anything is installed, on any Python from 3.8, so it uses the standard library alone until it is
inside `.venv`.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from interpreter import make_environment, python_in
from steps import ROOT, SetupError, run, say

VENV = ROOT / ".venv"
PYTHON = python_in(VENV)
FAILED = VENV / "failed"
"""Marks an environment that never worked, so that the next run makes it afresh."""
CONSTRAINTS = ROOT / "constraints.txt"

_EXTRAS = {"play": "", "test": "[dev]"}
_NEVER_COMPILE = ("--only-binary", ":all:", "--no-binary", "breame,srt")
"""A missing wheel is then named as such. Those two are plain Python, and have no wheels."""
_MODELS_FOR_TESTS = ("piper-ljspeech", "piper-players")
_NEED_NO_MODEL = ("models", "settings", "-h", "--help")


def main(purpose: str, command: str = "") -> int:
    with _one_at_a_time():
        stale = not (_is_installed(purpose) and _runs())
        optional = purpose == "play" and _runs() and _stamp(purpose).exists()
        if stale and optional:
            # With no network, pip's five retries would keep the table waiting for a minute.
            os.environ.setdefault("PIP_RETRIES", "1")
        try:
            if stale:
                _install(purpose)
        except SetupError as error:
            if optional:
                say(f"The update failed, so wordhost runs with the packages that it had. {error}")
                return 0
            if VENV.is_dir() and not _stamp("play").exists():
                FAILED.touch()
            say(f"wordhost could not be installed. {error}")
            return 2
    if stale or not _is_inside():
        return _call(PYTHON, __file__, purpose, command)
    if command not in _NEED_NO_MODEL and not _fetch_models(purpose):
        say("A model is still missing. Play goes on without it, by typing if need be.")
    return 0


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Two copies of pip in one environment would spoil it."""
    with Path(__file__).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _is_inside() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _runs() -> bool:
    """A system upgrade can take away the Python that the environment was made from."""
    try:
        return (
            _is_inside() or subprocess.run([PYTHON, "-c", ""], capture_output=True).returncode == 0
        )
    except OSError:
        return False


def _stamp(purpose: str) -> Path:
    return VENV / f"installed-for-{purpose}"


def _fingerprint() -> str:
    """An editable install holds the project's path, so moving the folder calls for another."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    return hashlib.sha256(bytes(ROOT) + wanted).hexdigest()


def _is_installed(purpose: str) -> bool:
    stamp = _stamp(purpose)
    return stamp.exists() and stamp.read_text() == _fingerprint()


def _install(purpose: str) -> None:
    say("Installing wordhost and its libraries. The first time, this takes a few minutes.")
    fingerprint = _fingerprint()
    if not _runs() or (FAILED.exists() and not _is_inside()):
        make_environment(VENV)
    if not any(PYTHON.parent.glob("pip*")):
        run(PYTHON, "-m", "ensurepip")
    options = (*_NEVER_COMPILE, "--constraint", CONSTRAINTS.name, "--editable")
    run(PYTHON, "-m", "pip", "install", *options, f".{_EXTRAS[purpose]}")
    # pip compiles the libraries but not an editable project, and the first greeting would wait.
    with suppress(SetupError):
        run(PYTHON, "-m", "compileall", "-q", "host")
    FAILED.unlink(missing_ok=True)
    for served in {purpose, "play"}:
        _stamp(served).write_text(fingerprint)


def _fetch_models(purpose: str) -> bool:
    from host import models

    wanted = models.defaults(second_opinion=True)
    if purpose == "test":
        wanted += _MODELS_FOR_TESTS
    elif not all(map(models.locate, wanted)):  # Only then are the settings worth their time.
        from host.cli.models import wanted_models

        wanted = wanted_models()
    if absent := [name for name in dict.fromkeys(wanted) if not models.locate(name)]:
        _call(PYTHON, "-Pm", "host", "models", "fetch", *absent)
    return all(map(models.locate, absent))


def _call(*command: str | Path) -> int:
    """At Ctrl-C, `subprocess.call` would kill a fetch that is still cleaning up."""
    return subprocess.Popen(command).wait()


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
