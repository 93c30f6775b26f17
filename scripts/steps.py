"""Runs the steps of set-up, and says why one failed. Any Python from 3.8 can import this."""

from __future__ import annotations

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

_NO_BUILD = (
    "{0} has no release for this system and Python. "
    "See Systems in docs/install.md, or name another Python in WORDHOST_PYTHON."
)
# In order: with no network, pip goes on to say that no release was found.
_CAUSES = {
    r"No space left|not enough space|Disk quota exceeded": "The disk is full.",
    r"(Cannot get WordNet.*)": "{0}",
    r"CERTIFICATE_VERIFY_FAILED|ssl-verification-failed|invalid peer certificate": (
        "A server's certificate is not trusted. Check the clock; behind a proxy, "
        "name its certificate in SSL_CERT_FILE and PIP_CERT."
    ),
    r"Retry\(total=0|error sending request|Read timed out"
    r"|IncompleteRead|Max retries exceeded|connection-(?:failed|timeout)|incomplete-download": (
        "A download failed. Check the network, and run this again."
    ),
    r"requires a different Python: (.*)": "The Python is of the wrong version: {0}.",
    r"(?:No matching distribution found for|The user requested \(constraint\)) ([^\s;]+)": (
        _NO_BUILD
    ),
}


class SetupError(Exception):
    """The message is the cause, in whole sentences."""


def run(*command: str | Path) -> None:
    """Hundreds of lines of progress are hard to sit through by ear; only a failure is shown."""
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        say("\n".join(done.stdout.strip().splitlines()[-10:]))
        raise SetupError(cause(done.stdout))


def cause(output: str) -> str:
    for sign, text in _CAUSES.items():
        if found := re.search(sign, output):
            return text.format(*found.groups())
    return "The lines above say why."


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
