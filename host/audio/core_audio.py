"""Which devices are the defaults on macOS. PortAudio asks only once, when it starts."""

import ctypes
import sys
from functools import cache
from typing import Any

from host.audio.devices import Kind

_FRAMEWORK = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
_SYSTEM_OBJECT = 1
_DEFAULTS: dict[Kind, bytes] = {"microphone": b"dIn ", "speaker": b"dOut"}
_RUN_LOOP = b"rnlp"


def default_device(kind: Kind) -> int | None:
    """Core Audio's number for it; None on any other system."""
    if (library := _library()) is None:
        return None
    device = ctypes.c_uint32()
    size = ctypes.c_uint32(ctypes.sizeof(device))
    failed = library.AudioObjectGetPropertyData(
        _SYSTEM_OBJECT, _address(_DEFAULTS[kind]), 0, None, ctypes.byref(size), ctypes.byref(device)
    )
    return None if failed else device.value


@cache
def _library() -> Any:
    try:
        library = ctypes.CDLL(_FRAMEWORK) if sys.platform == "darwin" else None
    except OSError:
        return None
    if library is not None:
        # Core Audio hears of changes on the main run loop, which we lack, unless it is given none.
        none = ctypes.c_void_p()
        library.AudioObjectSetPropertyData(
            _SYSTEM_OBJECT, _address(_RUN_LOOP), 0, None, ctypes.sizeof(none), ctypes.byref(none)
        )
    return library


def _address(selector: bytes) -> Any:
    """A property of the global scope and the main element."""
    return (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(b"glob"), 0)
