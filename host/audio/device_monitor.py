"""Keeps the wanted devices open: notices one that has gone, and opens it again when it is back."""

import ctypes
import sys
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from host.audio import pulse
from host.audio.devices import Kind, find_device, rescan
from host.audio.streams import Stream
from host.errors import HostError

_IDLE_CHECKS = 6
"""Counted in checks, not seconds, so that a machine's sleep is not taken for a fault."""
_FIRST_RETRY_SECONDS, _SLOWEST_RETRY_SECONDS = 1.0, 8.0

_FRAMEWORK = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
_SYSTEM_OBJECT = 1
_DEFAULT_SELECTORS: dict[Kind, bytes] = {"microphone": b"dIn ", "speaker": b"dOut"}
_RUN_LOOP = b"rnlp"


class DeviceMonitor:
    def __init__(self, open_stream: Callable[[Kind, str | None], Stream]) -> None:
        self.streams: dict[Kind, Stream] = {}
        self.faults: dict[Kind, str] = {}
        self.muted = False
        """The sound server says that the microphone is."""
        self._open_stream = open_stream
        self._names: Mapping[Kind, str | None] = {}
        self._progress: dict[Kind, tuple[int, int]] = {}
        self._changes: pulse.DeviceEvents | None = None
        self._defaults: dict[Kind, int | None] = {}
        self._retry_at, self._retry_gap = 0.0, _FIRST_RETRY_SECONDS

    @property
    def working(self) -> frozenset[Kind]:
        return frozenset(self.streams.keys() - self.faults.keys())

    def want(self, names: Mapping[Kind, str | None]) -> None:
        before, self._names = self._names, names
        for kind, name in before.items():
            if kind not in names or names[kind] != name:
                self._close(kind)
                self.faults.pop(kind, None)
        self._open_missing()

    def check(self) -> bool:
        """Call it twice a second. True if a device has just gone; then call `close_faulty`."""
        changed = self._changes is not None and self._changes.take()
        for kind, stream in self.streams.items():
            if self._stalled(kind, stream):
                self.faults[kind] = f"The {kind} has stopped working."
            elif changed and stream.device.served:
                self._ask_server(kind)
        return not self.faults.keys().isdisjoint(self.streams)

    def close_faulty(self) -> None:
        for kind in self.faults:
            self._close(kind)

    def retry(self, now: float) -> None:
        """Looking for devices closes the working ones too, so call it at a quiet moment."""
        if not self.faults and not self._default_has_changed():
            self._retry_gap = _FIRST_RETRY_SECONDS
        elif now >= self._retry_at:
            self._retry_at = now + self._retry_gap
            self._retry_gap = min(1.2 * self._retry_gap, _SLOWEST_RETRY_SECONDS)
            for kind in self._names:
                self._close(kind)
            try:
                rescan()
            except HostError as error:
                self.faults = dict.fromkeys(self._names, str(error))
            else:
                self._open_missing()

    def _default_has_changed(self) -> bool:
        followed = (kind for kind, name in self._names.items() if not name)
        return any(_macos_default(kind) != self._defaults[kind] for kind in followed)

    def _open_missing(self) -> None:
        for kind, name in self._names.items():
            if kind not in self.streams:
                self._defaults[kind] = _macos_default(kind)
                try:
                    self.streams[kind] = self._open_stream(kind, name)
                    self.faults.pop(kind, None)
                except HostError as error:
                    self.faults[kind] = str(error)
        if self._changes:
            self._changes.close()
        served = any(stream.device.served for stream in self.streams.values())
        self._changes = pulse.DeviceEvents() if served else None

    def _close(self, kind: Kind) -> None:
        self._progress.pop(kind, None)
        if (stream := self.streams.pop(kind, None)) and not stream.close():
            raise SystemExit("PortAudio has hung, and only a new process can mend that.")

    def _stalled(self, kind: Kind, stream: Stream) -> bool:
        blocks, idle = self._progress.get(kind, (-1, 0))
        idle = idle + 1 if stream.blocks == blocks else 0
        self._progress[kind] = (stream.blocks, idle)
        return idle >= _IDLE_CHECKS or not stream.active

    def _ask_server(self, kind: Kind) -> None:
        try:
            device = find_device(kind, self._names[kind])
        except HostError as error:
            self.faults[kind] = str(error)
        else:
            self.muted = device.muted if kind == "microphone" else self.muted


def _macos_default(kind: Kind) -> int | None:
    """Core Audio's number for it, or None elsewhere. PortAudio asks only once, when it starts."""
    if (library := _core_audio()) is None:
        return None
    device = ctypes.c_uint32()
    size = ctypes.c_uint32(ctypes.sizeof(device))
    failed = library.AudioObjectGetPropertyData(
        _SYSTEM_OBJECT,
        _address(_DEFAULT_SELECTORS[kind]),
        0,
        None,
        ctypes.byref(size),
        ctypes.byref(device),
    )
    return None if failed else device.value


@cache
def _core_audio() -> Any:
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
