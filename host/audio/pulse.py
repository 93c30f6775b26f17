"""What a Linux sound server (PulseAudio, or PipeWire standing in for it) says of its devices.

PortAudio sees the whole server as one device. So it cannot choose among the server's devices,
nor tell that a microphone was unplugged: the server just moves the stream to another source.
"""

import logging
import os
import re
import subprocess
import threading
from dataclasses import dataclass
from typing import Literal

from host.system.restarts import RestartLimit

Side = Literal["source", "sink"]

_TIMEOUT_SECONDS = 3.0
_POLL_EVERY = 10
# pactl would outlive us if we were killed, so a shell ends it when our pipe closes. The shell
# closes its own output, so that the output ends if pactl does.
_SUBSCRIBE = ("sh", "-c", "pactl subscribe & exec >&-; read -r _; kill $!")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Port:
    name: str
    description: str
    muted: bool


def ports(side: Side) -> list[Port]:
    """None are listed if there is no server to ask."""
    listing = _ask("list", f"{side}s")
    blocks = re.split(r"^(?=\S)", listing, flags=re.MULTILINE)
    return [
        Port(name, _field(block, "Description"), _field(block, "Mute") == "yes")
        for block in blocks
        if (name := _field(block, "Name"))
    ]


def default(side: Side) -> str:
    return _field(_ask("info"), f"Default {side.title()}")


class DeviceEvents:
    """Notices when the server's devices change. It polls only if `pactl subscribe` keeps dying."""

    def __init__(self) -> None:
        self._seen, self._stopped = threading.Event(), threading.Event()
        self._limit = RestartLimit()
        self._polls: int | None = None
        self._pactl: subprocess.Popen[bytes] | None = None
        self._subscribe()

    def take(self) -> bool:
        """Whether anything may have changed since this was last asked."""
        if self._polls is None and self._stopped.is_set():
            _log.warning("pactl subscribe has stopped")
            if self._limit.take():
                self._subscribe()
            else:
                self._polls = 0
        if self._polls is not None:
            self._polls += 1
            return self._polls % _POLL_EVERY == 1
        if seen := self._seen.is_set():
            self._seen.clear()
        return seen

    def close(self) -> None:
        if self._pactl and self._pactl.stdin:
            self._pactl.stdin.close()

    def _subscribe(self) -> None:
        # What happened before now was not seen.
        self._seen.set()
        self._stopped.clear()
        pipe = subprocess.PIPE
        # Its errors are left out of the log: it calls every ordinary end "Got SIGINT".
        try:
            self._pactl = subprocess.Popen(
                _SUBSCRIBE, env=_in_english(), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        except OSError:
            _log.exception("pactl subscribe could not be started")
            self._stopped.set()
        else:
            threading.Thread(target=self._follow, args=(self._pactl,), daemon=True).start()

    def _follow(self, pactl: subprocess.Popen[bytes]) -> None:
        try:
            with pactl:
                for event in pactl.stdout or ():
                    if re.search(rb" on (source|sink|server) ", event):
                        self._seen.set()
        finally:
            self._stopped.set()


def _ask(*question: str) -> str:
    try:
        return subprocess.run(
            ["pactl", *question],
            env=_in_english(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=_TIMEOUT_SECONDS,
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.SubprocessError):
        return ""


def _in_english() -> dict[str, str]:
    return os.environ | {"LC_ALL": "C"}


def _field(text: str, name: str) -> str:
    found = re.search(rf"^\t?{name}: (.*)$", text, re.MULTILINE)
    return found[1].strip() if found else ""
