"""The set-up scripts in a copy of the project, with stand-ins for installers and the system."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ("cat", "dirname", "env", "grep", "mkdir", "mv", "readlink", "rm", "tail", "tr")
LIBRARIES = "libportaudio.so.2 libespeak-ng.so.1"

pytestmark = pytest.mark.slow

FAKE_PIP = """
import os, sys
print("Collecting things")
sys.stdin.read()
with open(os.environ["LOG"], "a") as log:
    pins = open(sys.argv[sys.argv.index("--constraint") + 1]).read()
    print("pip", sys.argv[-1], pins, file=log)
retries = os.environ.get("PIP_RETRIES", 5)
sys.exit(f"No route to the index after {retries} retries" if os.environ.get("OFFLINE") else 0)
"""
FAKE_MODELS = """
import os
def defaults(second_opinion):
    return ["ears", "second"]
def locate(name):
    return os.path.exists(os.path.join(os.environ["HOME"], name))
"""
FAKE_COMMAND = """
import os
def wanted_models():
    return ["ears"] if os.environ.get("DECLINED") else ["ears", "second"]
"""
FAKE_FETCH = """
import os, sys
with open(os.environ["LOG"], "a") as log:
    print(*sys.argv[2:], file=log)
if os.environ.get("NO_HUB"):
    sys.exit(2)
for name in sys.argv[3:]:
    open(os.path.join(os.environ["HOME"], name), "w").close()
"""


class Machine:
    """Only the commands that a test gives it are on its PATH."""

    def __init__(self, folder):
        self.folder = folder
        self.project = folder / "my games" / "wordhost"
        shutil.copytree(ROOT / "scripts", self.project / "scripts")
        self.write(self.project / "pyproject.toml", "first")
        self.write(self.project / "constraints.txt", "numpy==1")
        self.write(folder / "log", "")
        self.command("uname", '[ "$1" = -s ] && echo Linux || echo x86_64')
        self.command("ldconfig", f"echo {LIBRARIES}")
        self.command("id", "echo 1000")
        for tool in TOOLS:
            (folder / "bin" / tool).symlink_to(shutil.which(tool))

    def write(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def command(self, name, body=None):
        body = body or f'echo {name} "$@" >>"$LOG"'
        self.write(self.folder / "bin" / name, f"#!/bin/sh\n{body}\n")

    def with_environment(self):
        venv = self.project / ".venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        (site,) = venv.glob("lib/*/site-packages")
        self.write(site / "pip.py", FAKE_PIP)
        self.write(site / "pytest.py", "import sys; print('pytest', *sys.argv[1:])")
        self.write(site / "host" / "models.py", FAKE_MODELS)
        self.write(site / "host" / "cli" / "models.py", FAKE_COMMAND)
        self.write(site / "host" / "__main__.py", FAKE_FETCH)
        self.write(venv / "bin" / "pip", "")
        self.write(venv / "bin" / "wordhost", '#!/bin/sh\nprintf "%s|" "$PWD" "$@"; cat')
        return self

    def run(self, script, *arguments, **variables):
        """The finished process, with the installers' calls as `log`."""
        folder, log = self.folder, self.folder / "log"
        env = {"PATH": str(folder / "bin"), "HOME": str(folder), "LOG": str(log)} | variables
        command = [self.project / "scripts" / script, *arguments]
        done = subprocess.run(
            command, cwd=folder, env=env, input="ready\n", capture_output=True, text=True
        )
        done.log = log.read_text().splitlines()
        log.write_text("")
        return done


@pytest.fixture
def bare(tmp_path):
    machine = Machine(tmp_path)
    machine.command("ldconfig", "true")
    return machine


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path).with_environment()


def test_the_game_gets_the_arguments_the_folder_and_both_streams(machine):
    first = machine.run("play", "play", "--players", "Ada, Ben")
    assert first.stdout == f"{machine.folder}|play|--players|Ada, Ben|ready\n"
    assert first.log == ["pip . numpy==1", "fetch ears second"]
    again = machine.run("play")
    assert (again.returncode, again.stderr, again.log) == (0, "", [])


def test_a_changed_project_is_installed_again_and_plays_even_if_that_fails(machine):
    machine.run("play")
    machine.write(machine.project / "pyproject.toml", "second")
    offline = machine.run("play", OFFLINE="1")
    assert "after 1 retries" in offline.stderr
    assert "The update failed" in offline.stderr
    assert offline.stdout.endswith("ready\n")
    assert machine.run("play").log == ["pip . numpy==1"]


def test_changed_constraints_are_installed(machine):
    machine.run("play")
    machine.write(machine.project / "constraints.txt", "numpy==2")
    assert machine.run("play").log == ["pip . numpy==2"]


def test_a_failed_first_install_says_why_and_stops(machine):
    done = machine.run("play", OFFLINE="1")
    assert (done.returncode, done.stdout) == (2, "")
    assert "No route to the index after 5 retries" in done.stderr
    assert done.stderr.endswith("wordhost could not be installed. The lines above say why.\n")


def test_a_named_python_that_is_none_is_refused_and_nothing_is_installed(bare):
    bare.command("id", "echo 0")
    bare.command("dnf")
    done = bare.run("play", WORDHOST_PYTHON="/no/python")
    assert (done.returncode, done.log) == (2, [])
    assert done.stderr.startswith("WORDHOST_PYTHON names /no/python, which is not a Python")


@pytest.mark.slow
def test_an_environment_that_never_worked_is_made_again_by_another_python(machine):
    machine.run("play", OFFLINE="1")
    (fake_pip,) = machine.project.glob(".venv/lib/*/site-packages/pip.py")
    machine.run("play", WORDHOST_PYTHON=sys.executable, PIP_NO_INDEX="1")
    assert not fake_pip.exists()
    assert (machine.project / ".venv" / "bin" / "pip").stat().st_size


def test_a_first_install_that_failed_may_succeed_later(machine):
    machine.run("play", OFFLINE="1")
    assert machine.run("play").stdout.endswith("ready\n")
    assert not (machine.project / ".venv" / "failed").exists()


def test_a_failed_download_leaves_typed_play_and_is_tried_next_time(machine):
    done = machine.run("play", NO_HUB="1")
    assert "Play goes on without it" in done.stderr
    assert done.stdout.endswith("ready\n")
    assert machine.run("play", "models", "add", "folder").log == []
    assert machine.run("play").log == ["fetch ears second"]


def test_a_model_that_the_settings_decline_is_not_fetched(machine):
    assert machine.run("play", DECLINED="1").log[-1] == "fetch ears"
    again = machine.run("play", DECLINED="1")
    assert (again.stderr, again.log) == ("", [])


def test_understand_gets_the_models_too(machine):
    assert machine.run("play", "understand", "cover B").log[-1] == "fetch ears second"


def test_the_tests_get_their_extras_which_serve_play_too(machine):
    machine.command("apt-get")
    done = machine.run("test", "-k", "letters")
    assert "pipewire-bin pulseaudio-utils" in done.stderr
    assert " pulseaudio " in done.stderr
    assert "chromium" in done.stderr
    assert done.log == [
        "pip .[dev] numpy==1",
        "fetch ears second piper-ljspeech piper-players",
    ]
    assert done.stdout == "pytest -n 5 -k letters\n"
    assert machine.run("play").log == []


def test_the_parts_of_pipewire_that_would_take_over_the_sound_are_only_unpacked(machine):
    machine.command("apt-cache", '[ "$1" = depends ] && echo "  Depends: libwireplumber-0.5-0"')
    machine.command("apt-get", 'echo "$@" >>"$LOG"; [ "$1" != download ] || : >"$2.deb"')
    machine.command("dpkg-deb", "mkdir usr")
    machine.command("pipewire")
    machine.command("id", "echo 0")
    log = machine.run("test").log
    (installed,) = [line.split() for line in log if line.startswith("install")]
    wanted = [name for name in installed if "wire" in name]
    assert wanted == ["pipewire-bin", "libwireplumber-0.5-0"]
    assert log[-1] == "download pipewire-alsa wireplumber"
    assert (machine.project / ".venv" / "pipewire" / "usr").is_dir()
    assert log[-1] not in machine.run("test").log


def test_play_under_pipewire_asks_for_the_command_that_lists_its_devices(machine):
    machine.command("apt-get")
    assert "pulseaudio-utils" not in machine.run("play").stderr
    machine.command("pipewire")
    assert "--no-install-recommends pulseaudio-utils\n" in machine.run("play").stderr


@pytest.mark.parametrize(
    ("manager", "start", "packages"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install", "python3-venv libportaudio2"),
        ("dnf", "sudo dnf install", "python3 portaudio espeak-ng"),
        ("pacman", "sudo pacman -S", "python portaudio espeak-ng"),
    ],
)
def test_without_root_the_one_command_that_needs_it_is_printed(bare, manager, start, packages):
    bare.command(manager)
    bare.command("sudo", "exit 1")
    done = bare.run("play")
    (command,) = [line for line in done.stderr.splitlines() if "sudo" in line]
    assert command.startswith(start)
    assert packages in command
    assert (done.returncode, done.stdout, done.log) == (2, "", [])


@pytest.mark.parametrize(("command", "body"), [("id", "echo 0"), ("sudo", 'shift; exec "$@"')])
def test_with_root_or_passwordless_sudo_packages_are_installed(bare, command, body):
    bare.command(command, body)
    bare.command("true", ":")
    bare.command("dnf")
    assert bare.run("play").log == ["dnf install -y python3 portaudio espeak-ng"]


def test_a_mac_needs_only_python_and_no_root(bare):
    bare.command("uname", "echo Darwin")
    bare.command("brew")
    assert bare.run("play").log == ["brew install python@3.13"]


def test_ci_runs_every_check_and_fails_if_one_does(tmp_path):
    machine = Machine(tmp_path)
    shutil.copytree(ROOT / ".ci", machine.project / ".ci")
    machine.write(machine.project / "scripts" / "test", "#!/bin/sh\nexit 1")
    for tool in ("ruff", "mypy", "lint-imports"):
        machine.command(tool)
    done = machine.run("../.ci/run")
    assert done.returncode == 1
    assert [call.split()[0] for call in done.log] == ["ruff", "ruff", "mypy", "lint-imports"]
