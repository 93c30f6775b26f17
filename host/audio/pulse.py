"""What a Linux sound server (PulseAudio, or PipeWire standing in for it) says of its devices.

PortAudio sees the whole server as one device. So it cannot choose among the server's devices,
nor tell that a microphone was unplugged: the server just moves the stream to another source.
"""

import os
import re
import subprocess
import threading
from dataclasses import dataclass
from typing import Literal

Side = Literal["source", "sink"]

_TIMEOUT_SECONDS = 3.0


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
    """Notices when the server's devices change, without polling."""

    def __init__(self) -> None:
        self._seen = threading.Event()
        # What happened before now was not seen.
        self._seen.set()
        self._pactl = subprocess.Popen(
            # pactl would outlive us if we were killed, so a shell ends it when our pipe closes.
            ["sh", "-c", "pactl subscribe & read -r _; kill $!"],
            env=_in_english(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=self._follow, daemon=True).start()

    def take(self) -> bool:
        """Whether anything has changed since this was last asked."""
        if seen := self._seen.is_set():
            self._seen.clear()
        return seen

    def close(self) -> None:
        if self._pactl.stdin:
            self._pactl.stdin.close()

    def _follow(self) -> None:
        with self._pactl:
            for event in self._pactl.stdout or ():
                if re.search(rb" on (source|sink|server) ", event):
                    self._seen.set()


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
