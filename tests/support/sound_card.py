"""A sound card made of software: a private PulseAudio server with two null sinks.

What is played into `table` reaches the microphone. What the host plays goes to `loudspeaker`,
and from there back to the table if `echo` is on.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

MICROPHONE = "table.monitor"
LOUDSPEAKER = "loudspeaker"


class VirtualCard:
    def __init__(self, echo=False, rate=48_000, channels=1, alsa=""):
        """`alsa` is more ALSA configuration, for devices besides the default one."""
        self._echo, self._format = echo, [f"rate={rate}", f"channels={channels}"]
        # The path of a socket is limited to about a hundred bytes, so not pytest's folder.
        self._folder = Path(tempfile.mkdtemp(prefix="card-", dir="/tmp"))
        self._server = None
        (self._folder / "asound").write_text(f"pcm.default {{\n  type pulse\n}}\n{alsa}\n")
        (self._folder / "client").write_text(f"autospawn=no\ncookie-file={self._folder}/cookie\n")
        self.variables = {
            "ALSA_CONFIG_PATH": str(self._folder / "asound"),
            "PULSE_CLIENTCONFIG": str(self._folder / "client"),
            "PULSE_RUNTIME_PATH": str(self._folder),
            "PULSE_SERVER": f"unix:{self._folder}/native",
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def environment(self):
        """For a process that should find this card and no other."""
        inherited = {key: value for key, value in os.environ.items() if "PULSE_" not in key}
        return inherited | self.variables

    def start(self):
        for leftover in ("native", "pid"):
            (self._folder / leftover).unlink(missing_ok=True)
        script = [self._sink("table"), self._sink(LOUDSPEAKER)]
        if self._echo:
            feedback = f"source={LOUDSPEAKER}.monitor sink=table latency_msec=30 adjust_time=0"
            script.append(f"load-module module-loopback {feedback}")
        script += [
            f"set-default-source {MICROPHONE}",
            f"set-default-sink {LOUDSPEAKER}",
            "load-module module-native-protocol-unix auth-anonymous=1",
        ]
        (self._folder / "script").write_text("\n".join(script) + "\n")
        options = ["--exit-idle-time=-1", "--disable-shm", "--realtime=no"]
        private = {"HOME": str(self._folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        with (self._folder / "log").open("w") as log:
            self._server = subprocess.Popen(
                ["pulseaudio", "-n", "-F", self._folder / "script", *options],
                env={"PATH": os.environ["PATH"], **self.variables, **private},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        while self._run("pactl", "info", check=False).returncode:
            assert self._server.poll() is None, (self._folder / "log").read_text()
            time.sleep(0.05)

    def kill(self):
        self._server.kill()
        self._server.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def unplug_microphone(self):
        modules = self.pactl("list", "short", "modules").splitlines()
        self.pactl("unload-module", next(m for m in modules if "sink_name=table" in m).split()[0])

    def plug_in_microphone(self):
        self.add_sink("table")
        self.pactl("set-default-source", MICROPHONE)

    def add_sink(self, name):
        self.pactl(*self._sink(name).split())

    def add_player(self):
        """A sink, `player`, that reaches the table but can be recorded alone, from this source."""
        self.add_sink("player")
        route = ("source=player.monitor", "sink=table", "latency_msec=30", "adjust_time=0")
        self.pactl("load-module", "module-loopback", *route)
        return "player.monitor"

    def pactl(self, *arguments):
        return self._run("pactl", *arguments).stdout.decode()

    def say(self, sound, into="table"):
        """Plays the sound at the table, and returns when it is over."""
        command = ["pacat", "--playback", f"--device={into}", "--latency-msec=150"]
        self._run(*command, *raw_format(sound.rate), input=sound.samples.astype("<f4").tobytes())

    @contextmanager
    def background(self, sound):
        """Plays the sound at the table over and over, for the length of a `with` block."""
        command = ["pacat", "--playback", "--device=table", "--latency-msec=500"]
        player = subprocess.Popen(
            [*command, *raw_format(sound.rate)], env=self.environment, stdin=subprocess.PIPE
        )

        def feed():
            with suppress(BrokenPipeError), player.stdin:
                while True:
                    player.stdin.write(sound.samples.astype("<f4").tobytes())

        feeder = threading.Thread(target=feed)
        feeder.start()
        try:
            yield
        finally:
            player.kill()
            player.wait()
            feeder.join()

    def tap(self, source=f"{LOUDSPEAKER}.monitor"):
        return Tap(self, source, self._folder / f"{source}.raw")

    def _sink(self, name):
        # An idle sink that may rewind starts a new stream up to two seconds late.
        settings = [f"sink_name={name}", "norewinds=1", *self._format]
        return " ".join(["load-module module-null-sink", *settings])

    def _run(self, *command, check=True, **more):
        return subprocess.run(
            command, env=self.environment, capture_output=True, check=check, timeout=120, **more
        )


class Tap:
    """Records a source at 16 kHz for the length of a `with` block."""

    def __init__(self, card, source, path):
        self._path = path
        command = ["pacat", "--record", f"--device={source}", "--latency-msec=20"]
        with path.open("wb") as file:
            self._recorder = subprocess.Popen(
                [*command, *raw_format(16_000)], env=card.environment, stdout=file
            )

    def __enter__(self):
        while not self._path.stat().st_size:
            assert self._recorder.poll() is None
            time.sleep(0.02)
        return self

    def __exit__(self, *_):
        self._recorder.terminate()
        self._recorder.wait()

    @property
    def samples(self):
        return np.fromfile(self._path, "<f4")

    def latest(self, seconds):
        first = max(0, self._path.stat().st_size // 4 - round(seconds * 16_000))
        return np.fromfile(self._path, "<f4", offset=4 * first)


def raw_format(rate):
    return ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}"]


def loud_seconds(samples):
    """Of a recording at 16 kHz."""
    return np.count_nonzero(np.abs(samples) > 0.02) / 16_000
