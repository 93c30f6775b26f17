"""Makes an environment with a Python that every library has a release for.

If the one that runs this is not such a Python, uv finds one or downloads it.
"""

from __future__ import annotations

import os
import platform
import sys
import sysconfig
import tempfile
from pathlib import Path

from steps import run, say

_UV = "uv==0.14.0"
_OLDEST, _NEWEST, _NEWEST_EVERYWHERE = (3, 11), (3, 14), (3, 13)
_WINDOWS = "win-amd64"
"""On Arm too, as the speech libraries have no Arm wheels for Windows."""


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def make_environment(folder: Path) -> None:
    if os.environ.get("WORDHOST_PYTHON") or not (fault := unfitness()):
        run(sys.executable, "-m", "venv", "--clear", folder)
        return
    say(f"{fault} Finding another Python, or downloading one.")
    with tempfile.TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "venv", scratch)
        helper = python_in(Path(scratch))
        run(helper, "-m", "pip", "install", "--only-binary", ":all:", _UV)
        options = ("--clear", "--force", "--seed", "--no-project", "--system-certs")
        run(helper, "-m", "uv", "venv", *options, "--python", request(), folder)


def unfitness() -> str | None:
    """Why the libraries cannot be installed with this Python, if they cannot."""
    version = sys.version_info[:2]
    name = "Python {}.{}".format(*version)
    if version < _OLDEST:
        return f"{name} is too old for wordhost."
    if version > _newest():
        return f"{name} is too new for the speech libraries on this system."
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return f"The speech libraries need the standard build of {name}."
    if sys.platform == "win32" and sysconfig.get_platform() != _WINDOWS:
        return f"The speech libraries need the x64 build of {name}."
    return None


def request() -> str:
    """In uv's words, the Pythons that will do."""
    if sys.platform == "win32":
        return "cpython-{}.{}-windows-x86_64-none".format(*_NEWEST_EVERYWHERE)
    return "cpython>={}.{},<={}.{}.99".format(*_OLDEST, *_NEWEST_EVERYWHERE)


def _newest() -> tuple[int, int]:
    """onnxruntime left Intel Macs and macOS 13 before it came to Python 3.14."""
    if sys.platform != "darwin":
        return _NEWEST
    release, _, processor = platform.mac_ver()
    is_recent = processor == "arm64" and int(release.partition(".")[0]) >= 14
    return _NEWEST if is_recent else _NEWEST_EVERYWHERE
