"""Makes `.venv`, installs the project in it and fetches the models, each only if needed.

Usage: `python environment.py play [COMMAND]` or `python environment.py test`. It runs before
anything is installed, so it uses the standard library alone until it is inside `.venv`.
"""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
FAILED = VENV / "failed"
"""Marks an environment that never worked, so that the next run makes it afresh."""
CONSTRAINTS = ROOT / "constraints.txt"

_EXTRAS = {"play": "", "test": "[dev]"}
_MODELS_FOR_TESTS = ("piper-ljspeech", "piper-players")
_NEED_NO_MODEL = ("models", "settings", "-h", "--help")


def main(purpose: str, command: str = "") -> int:
    with _one_at_a_time():
        stale = not (_is_installed(purpose) and _runs())
        optional = purpose == "play" and _runs() and _stamp(purpose).exists()
        if stale and optional:
            # With no network, pip's retries would keep the table waiting for a minute.
            os.environ.setdefault("PIP_RETRIES", "0")
        if stale and not _install(purpose):
            if not optional:
                if VENV.is_dir() and not _stamp("play").exists():
                    FAILED.touch()
                _say(
                    "wordhost could not be installed. Check the network, and run this again. "
                    "WORDHOST_PYTHON can name another Python to try."
                )
                return 2
            _say("The update failed, so wordhost runs with the packages that it had.")
            return 0
    if stale or not _is_inside():
        return _call(PYTHON, __file__, purpose, command)
    if command not in _NEED_NO_MODEL and not _fetch_models(purpose):
        _say("A model is still missing. Play goes on without it, by typing if need be.")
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


def _install(purpose: str) -> bool:
    _say("Installing wordhost and its libraries. The first time, this takes a few minutes.")
    fingerprint = _fingerprint()
    afresh = not _runs() or (FAILED.exists() and not _is_inside())
    if afresh and not _quietly(sys.executable, "-m", "venv", "--clear", VENV):
        return False
    if not any(PYTHON.parent.glob("pip*")) and not _quietly(PYTHON, "-m", "ensurepip"):
        return False
    project = f".{_EXTRAS[purpose]}"
    options = ("--prefer-binary", "--constraint", CONSTRAINTS.name, "--editable")
    if not _quietly(PYTHON, "-m", "pip", "install", *options, project):
        return False
    # pip compiles the libraries but not an editable project, and the first greeting would wait.
    _quietly(PYTHON, "-m", "compileall", "-q", "host")
    FAILED.unlink(missing_ok=True)
    for served in {purpose, "play"}:
        _stamp(served).write_text(fingerprint)
    return True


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


def _quietly(*command: str | Path) -> bool:
    """Hundreds of lines of progress are hard to sit through by ear; only a failure is shown."""
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        _say("\n".join(done.stdout.strip().splitlines()[-10:]))
    return done.returncode == 0


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
