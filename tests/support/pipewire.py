"""A private PipeWire, reached through its own ALSA plug-in, with devices made of software.

What is played into `NAME-feed` is heard by the microphone `NAME`. `scripts/test` unpacks the
plug-in and the session manager, as installing them would take over the machine's sound.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

UNPACKED = Path(__file__).parents[2] / ".venv" / "pipewire" / "usr"
MICROPHONES, SPEAKERS = ("builtin", "conference"), ("laptop", "boombox")
"""The first of each is the default."""
_PATIENCE = 60

_SERVER = """
context.properties = {
  core.daemon = true, core.name = pipewire-0, support.dbus = false
  default.clock.quantum = 2048, default.clock.min-quantum = 2048
}
context.spa-libs = {
  audio.convert.* = audioconvert/libspa-audioconvert, support.* = support/libspa-support
}
context.modules = [
  { name = libpipewire-module-protocol-native }
  { name = libpipewire-module-metadata }
  { name = libpipewire-module-spa-node-factory }
  { name = libpipewire-module-client-node }
  { name = libpipewire-module-access }
  { name = libpipewire-module-adapter }
  { name = libpipewire-module-link-factory }
  { name = libpipewire-module-session-manager }
  { name = libpipewire-module-protocol-pulse, args = { server.address = [ "unix:native" ] } }
  MICROPHONES
]
context.objects = [
  { factory = spa-node-factory
    args = { factory.name = support.node.driver, node.name = clock, priority.driver = 20000 } }
  SPEAKERS
]
"""


def _microphone(name):
    return f"""{{ name = libpipewire-module-loopback, args = {{
      node.description = {name}, audio.position = [ MONO ]
      capture.props = {{ node.name = {name}-feed, media.class = Audio/Sink }}
      playback.props = {{ node.name = {name}, media.class = Audio/Source }} }} }}"""


def _speaker(name):
    return f"""{{ factory = adapter, args = {{
      factory.name = support.null-audio-sink, audio.position = [ MONO ]
      node.name = {name}, node.description = {name}, media.class = Audio/Sink }} }}"""


@contextmanager
def private_pipewire():
    """Yields the environment for a process that should find this server and no other."""
    with ExitStack() as stack:
        # The path of a socket is limited to about a hundred bytes, so not pytest's folder.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pw-", dir="/tmp")))
        environment = _configure(folder)
        log = stack.enter_context((folder / "log").open("w"))

        def start(*command):
            process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
            stack.callback(process.wait)
            stack.callback(process.kill)

        def insist(*question, answer=""):
            deadline, command = time.monotonic() + _PATIENCE, ["pactl", *question]
            while True:
                done = subprocess.run(
                    command, env=environment, capture_output=True, text=True, timeout=_PATIENCE
                )
                if not done.returncode and answer in done.stdout:
                    return
                assert time.monotonic() < deadline, done.stderr + (folder / "log").read_text()
                time.sleep(0.1)

        start("pipewire", "-c", folder / "server.conf")
        insist("info")
        start(UNPACKED / "bin" / "wireplumber")
        for side, name in (("sink", SPEAKERS[0]), ("source", MICROPHONES[0])):
            insist(f"set-default-{side}", name)
            insist(f"get-default-{side}", answer=name)
        yield environment


def _configure(folder):
    plugins = list(UNPACKED.glob("lib/*/alsa-lib/libasound_module_pcm_pipewire.so"))
    assert plugins, f"PipeWire is not in {UNPACKED}: scripts/test puts it there, with apt."
    (folder / "asound").write_text(
        f'pcm_type.pipewire {{ lib "{plugins[0]}" }}\npcm.default {{ type pipewire }}\n'
    )
    server = _SERVER.replace("MICROPHONES", "\n".join(map(_microphone, MICROPHONES)))
    server = server.replace("SPEAKERS", "\n".join(map(_speaker, SPEAKERS)))
    (folder / "server.conf").write_text(server)
    # WirePlumber must leave the machine's real cards, cameras and Bluetooth alone.
    manager = shutil.copytree(UNPACKED / "share" / "wireplumber", folder / "wireplumber")
    shutil.rmtree(manager / "scripts" / "monitors")
    (manager / "bluetooth.lua.d" / "90-enable-all.lua").write_text("")
    (manager / "main.lua.d" / "90-enable-all.lua").write_text(
        'load_module("metadata")\ndevice_defaults.enable()\n'
    )
    foreign = ("PULSE_", "PIPEWIRE_", "XDG_")
    return {key: value for key, value in os.environ.items() if not key.startswith(foreign)} | {
        "ALSA_CONFIG_PATH": str(folder / "asound"),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "HOME": str(folder),
        "PULSE_SERVER": f"unix:{folder}/pulse/native",
        "WIREPLUMBER_CONFIG_DIR": str(manager),
        "WIREPLUMBER_DATA_DIR": str(manager),
        "XDG_RUNTIME_DIR": str(folder),
    }
