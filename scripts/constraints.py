"""Writes `constraints.txt` from the environment that runs it. See docs/install.md."""

import re
from importlib.metadata import distributions
from pathlib import Path

CONSTRAINTS = Path(__file__).resolve().parent.parent / "constraints.txt"

_HEADER = "# The tested versions. Written by scripts/constraints.py: see docs/install.md."
_UNPINNED = {"pip", "setuptools", "wheel", "wordhost"}
_NOT_MACOS = "sys_platform != 'darwin'"
_MARKERS = {"onnxruntime": _NOT_MACOS, "vosk": _NOT_MACOS}
"""Where the tested version has no wheel, pip is left to choose one that has."""


def pins() -> list[str]:
    versions = {re.sub(r"[-_.]+", "-", one.name).lower(): one.version for one in distributions()}
    return [
        f"{name}=={versions[name]}" + (f"; {_MARKERS[name]}" if name in _MARKERS else "")
        for name in sorted(versions.keys() - _UNPINNED)
    ]


if __name__ == "__main__":
    CONSTRAINTS.write_text("\n".join([_HEADER, *pins(), ""]), encoding="utf-8", newline="\n")
