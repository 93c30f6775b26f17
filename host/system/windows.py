"""What Windows needs and other systems do not."""

import ctypes
import os
import sys
from pathlib import Path

from host.errors import HostError

RUNTIME_CURE = (
    "The speech libraries need Microsoft's Visual C++ runtime, which is missing. "
    "To install it, run: winget install --id Microsoft.VCRedist.2015+.x64"
)
_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")
_LONGEST_PATH = 32_767


def is_windows() -> bool:
    return sys.platform == "win32"


def lacks_runtime() -> bool:
    try:
        for name in _RUNTIME if is_windows() else ():
            ctypes.CDLL(name)
    except OSError:
        return True
    return False


def set_stdin_aside() -> int:
    """Another descriptor for standard input, leaving an empty one in its place.

    NumPy and Vosk look at standard input as they load. On Windows, if it is a pipe that a thread
    is reading, they wait until that read returns.
    """
    descriptor, nothing = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return descriptor


def ascii_path(path: Path) -> str:
    """For a library that opens files by narrow strings, which on Windows are not UTF-8."""
    name = str(path)
    if is_windows() and not name.isascii():
        name = _short_name(name)
        if not (name and name.isascii()):
            raise HostError(
                f"{path} cannot be opened, because of the letters in its name: move the models "
                r"to a folder such as C:\wordhost-models, and name that in WORDHOST_MODELS."
            )
    return name


def _short_name(name: str) -> str:
    """The 8.3 form, on a disk that keeps them."""
    short = ctypes.create_unicode_buffer(_LONGEST_PATH)
    ctypes.CDLL("kernel32.dll").GetShortPathNameW(name, short, _LONGEST_PATH)
    return short.value
