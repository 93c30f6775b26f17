"""Which Python the environment is made from, and what is said when an install fails."""

import json
import os
import platform
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tests.support.model_server import write_files

LINUX, WINDOWS, WINDOWS_ON_ARM = ("linux", "", ""), ("win32", "", "amd64"), ("win32", "", "arm64")
SYSCONFIG = (
    b"# system configuration generated and used by the sysconfig module\nbuild_time_vars = {}"
)


@pytest.fixture
def pretend(script, monkeypatch):
    """`interpreter`, as it would find itself on another Python and system."""
    module = script("interpreter")
    monkeypatch.delenv("WORDHOST_PYTHON", raising=False)

    def running_on(minor, system=LINUX, free_threaded=False):
        name, release, processor = system
        own = {"executable": sys.executable, "implementation": sys.implementation}
        stand_ins = {
            "sys": SimpleNamespace(version_info=(3, minor, 0), platform=name, **own),
            "platform": SimpleNamespace(mac_ver=lambda: (release, (), processor)),
            "sysconfig": SimpleNamespace(
                get_platform=lambda: f"win-{processor}", get_config_var=lambda _: free_threaded
            ),
        }
        for attribute, stand_in in stand_ins.items():
            monkeypatch.setattr(module, attribute, stand_in)
        return module

    return running_on


@pytest.mark.parametrize(
    ("minor", "system"),
    [
        (11, LINUX),
        (14, LINUX),
        (14, WINDOWS),
        (14, ("darwin", "14.2", "arm64")),
        (13, ("darwin", "13.6", "x86_64")),
    ],
)
def test_a_python_that_has_every_wheel_is_fit(pretend, minor, system):
    assert pretend(minor, system).unfitness() is None


@pytest.mark.parametrize(
    ("python", "fault"),
    [
        ((10, LINUX), "Python 3.10 is too old"),
        ((15, LINUX), "Python 3.15 is too new"),
        ((14, ("darwin", "13.6", "arm64")), "Python 3.14 is too new"),
        ((14, ("darwin", "15.1", "x86_64")), "Python 3.14 is too new"),
        ((13, WINDOWS_ON_ARM), "the x64 build"),
        ((14, LINUX, True), "the standard build"),
    ],
)
def test_any_other_is_told_why_not(pretend, python, fault):
    assert fault in pretend(*python).unfitness()


def test_windows_on_arm_asks_for_the_x64_build(pretend):
    assert pretend(13, WINDOWS_ON_ARM).request() == "cpython-3.13-windows-x86_64-none"


def test_a_python_that_the_user_names_is_tried_whatever_it_is(pretend, monkeypatch, tmp_path):
    interpreter, commands = pretend(15), []
    monkeypatch.setattr(interpreter, "run", lambda *command: commands.append(command))
    monkeypatch.setenv("WORDHOST_PYTHON", sys.executable)
    interpreter.make_environment(tmp_path)
    assert commands == [(sys.executable, "-m", "venv", "--clear", tmp_path)]


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves the test's folder."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def offer_python(folder, url):
    """A list of downloads for uv. Its one Python is a script that runs ours."""
    files = {
        "bin/python3.13": f'#!/bin/sh\nexec "{os.path.realpath(sys.executable)}" "$@"\n'.encode(),
        "lib/python3.13/_sysconfigdata__linux_.py": SYSCONFIG,
    }
    top = write_files(folder / "python", files)
    (top / "bin" / "python3.13").chmod(0o755)
    shutil.make_archive(folder / "python", "gztar", folder, "python")
    download = {"name": "cpython", "major": 3, "minor": 13, "patch": 0, "prerelease": ""}
    download |= {"os": "linux", "libc": "gnu", "arch": {"family": platform.machine()}}
    download["url"] = f"{url}/python.tar.gz"
    (folder / "downloads.json").write_text(json.dumps({"stand-in": download}))
    return folder / "downloads.json"


@pytest.mark.slow
def test_with_no_fit_python_the_real_uv_downloads_one(
    pretend, server, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS_JSON_URL", str(offer_python(tmp_path, server.url)))
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(tmp_path / "fetched"))
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_MANAGED_PYTHON", "1")
    environment = write_files(tmp_path / "environment", {"failed": b""})
    pretend(15).make_environment(environment)
    assert capsys.readouterr().err.startswith("Python 3.15 is too new for the speech libraries")
    assert list(tmp_path.glob("fetched/cpython-3.13.0-*/bin/python3.13"))
    assert not (environment / "failed").exists()
    assert subprocess.run([environment / "bin" / "python", "-c", "import pip"]).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reachable", "cause"),
    [(True, "ears has no release for this system and Python"), (False, "Check the network")],
)
def test_the_network_is_blamed_only_when_the_real_pip_could_not_use_it(
    script, server, tmp_path, monkeypatch, reachable, cause
):
    steps = script("steps")
    write_files(tmp_path, {"ears/ears-2.0-cp311-cp311-abacus.whl": b""})
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    if not reachable:
        server.shutdown()
        server.server_close()
    options = ("--isolated", "--disable-pip-version-check", "--retries=1", "-i", server.url)
    with pytest.raises(steps.SetupError, match=cause):
        steps.run(sys.executable, "-m", "pip", "install", "--dry-run", *options, "ears")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "The disk is full."),
        ("  Cannot get WordNet: the connection was cut.\nerror: failed", "Cannot get WordNet: the"),
        ("Retrying (4) CERTIFICATE_VERIFY_FAILED\n(from versions: none)", "A server's certificate"),
        ("  cause: error sending request for url", "A download failed."),
        ("requires a different Python: 3.10.1 not in '>=3.11'", "The Python is of the wrong"),
        ("Retrying (Retry(total=0\n The user requested (constraint) numpy", "A download failed."),
        (
            "Retrying (Retry(total=4\n  The user requested (constraint) numpy==2.4.6",
            "numpy==2.4.6 has no",
        ),
    ],
)
def test_other_failures_are_named_too(script, output, cause):
    assert script("steps").cause(output).startswith(cause)
