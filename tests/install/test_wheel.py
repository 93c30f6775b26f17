"""wordhost as a stranger gets it: installed in a clean environment, far from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from host import models
from tests.support.demos import assert_played_by_voice

ROOT = Path(__file__).parents[2]
GAME = ("play", "nonchalant", "--players", "Ada,Ben", "--input", "keys", "--silent", "--json")
ON_ITS_OWN = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
"""It compiles what it uses, once."""

# Records each use of the network in every Python process of the environment, and refuses it.
TRIPWIRE = """
import os, socket, sys
def watch(event, arguments):
    local = event in ("socket.connect", "socket.sendto") and arguments[0].family == socket.AF_UNIX
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo") and not local:
        with open(os.environ["TRIPWIRE"], "a") as log:
            print(event, arguments, file=log)
        raise OSError("no network")
if "TRIPWIRE" in os.environ:
    sys.addaudithook(watch)
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, so that both are known to be whole."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def environment(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    options = ("--no-compile", "--constraint", ROOT / "constraints.txt")
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    subprocess.run([*pip, "install", *options, wheel], check=True)
    (site,) = folder.glob("lib/*/site-packages")
    (site / "tripwire.py").write_text(TRIPWIRE)
    (site / "tripwire.pth").write_text("import tripwire")
    return folder


@pytest.fixture
def offline(environment, tmp_path):
    """Runs the installed command with no network. `tried` tells whether it wanted one."""

    def wordhost(*arguments, typed="", **variables):
        log = tmp_path / "tripwire"
        log.write_text("")
        done = subprocess.run(
            [environment / "bin" / "wordhost", *arguments],
            cwd=tmp_path,
            env=os.environ | variables | {"TRIPWIRE": str(log)} | ON_ITS_OWN,
            input=typed,
            capture_output=True,
            text=True,
        )
        done.tried = log.read_text()
        return done

    return wordhost


def test_the_wheel_ships_every_data_file(wheel):
    shipped = {name.removeprefix("host/shipped/") for name in zipfile.ZipFile(wheel).namelist()}
    files = [
        path
        for top in ("grammars", "models", "packs", "host")
        for path in ROOT.glob(f"{top}/**/*.*")
    ]
    wanted = {path.relative_to(ROOT).as_posix() for path in files if path.suffix != ".pyc"}
    assert wanted - shipped == set()


def test_a_model_is_added_and_the_demo_runs_with_no_network(offline, tmp_path):
    # In a new folder, so that the model's conversion has to work in this environment too.
    folder = {"WORDHOST_MODELS": str(tmp_path / "models")}
    added = offline("models", "add", models.fetch_original("whisper-base"), **folder)
    assert (added.returncode, added.tried) == (0, ""), added.stderr
    assert not list(tmp_path.glob("models/*/model.safetensors"))
    out = tmp_path / "game.wav"
    done = offline("demo", "nonchalant", "--silent", "--seed", "1", "--out", out, **folder)
    assert (done.returncode, done.stderr, done.tried) == (0, "", "")
    assert_played_by_voice(done.stdout, out)


def test_with_no_model_and_no_network_typed_play_works(offline, tmp_path):
    # One of the two letters may be on the card that is out.
    moves = "cover E\ncover T\nchallenge\nI give up\nyes\n"
    done = offline(*GAME, typed=moves, WORDHOST_MODELS=str(tmp_path / "none"))
    assert (done.returncode, done.tried) == (0, "")
    assert json.loads(done.stdout.splitlines()[-1])["state"]["phase"] == "pick"


def test_with_no_model_and_no_network_the_demo_says_what_to_fetch(offline, tmp_path):
    done = offline("demo", WORDHOST_MODELS=str(tmp_path / "none"))
    assert (done.returncode, done.stdout) == (2, "")
    assert done.tried
    assert "model.safetensors" in done.stderr
    assert str(tmp_path / "none" / "whisper-base") in done.stderr
