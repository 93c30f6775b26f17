"""The speaker and microphone, tried in another process in case the sound system hangs."""

import json
import subprocess
import sys
from collections.abc import Iterator

from host.audio import can_cancel_echo
from host.doctor.finding import Finding
from host.settings import Settings

_PROBE = (sys.executable, "-Pm", "host.doctor.probe")
_TIMEOUT_SECONDS = 40


def check(settings: Settings) -> Iterator[Finding]:
    yield from _probe(settings)
    if not can_cancel_echo():
        yield Finding(
            "Echo cancelling",
            "It is not available, so the host and the players take turns to speak. "
            f"To talk over the host, run {sys.executable} -m pip install pywebrtc-audio.",
            problem=True,
        )
    elif settings.barge_in:
        yield Finding("Echo cancelling", "You can talk over the host.")
    else:
        yield Finding("Echo cancelling", "The barge_in setting is off, so you take turns to speak.")


def _probe(settings: Settings) -> list[Finding]:
    command = [*_PROBE, settings.speaker or "", settings.microphone or "", settings.voice]
    try:
        report = subprocess.run(command, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True)
    except subprocess.SubprocessError:
        cure = "The sound system is not answering. Restart it, or the machine."
        return [Finding(topic, cure, problem=True) for topic in ("Speaker", "Microphone")]
    return [Finding(**json.loads(row)) for row in report.stdout.splitlines() if row[:1] == b"{"]
