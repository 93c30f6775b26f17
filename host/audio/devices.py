"""The microphones and speakers that there are, and choosing one by name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

from host.audio import pulse
from host.errors import HostError

Kind = Literal["microphone", "speaker"]

_SIDES: dict[Kind, pulse.Side] = {"microphone": "source", "speaker": "sink"}
_DIRECTIONS = {"microphone": "input", "speaker": "output"}
# The names under which ALSA offers a sound server, best first.
_SERVER_ROUTES = ("pulse", "pipewire", "default")
_MONITOR = ".monitor"


@dataclass(frozen=True)
class Device:
    name: str
    kind: Kind
    index: int
    """PortAudio's number for it."""
    rate: int
    channels: int
    default: bool = False
    served: bool = False
    """It is reached through a Linux sound server, which alone tells the next two."""
    port: str | None = None
    """The server's name for it. None follows the server's default."""
    muted: bool = False


def portaudio() -> Any:
    """The `sounddevice` module, which looks for devices when it is first imported."""
    try:
        import sounddevice
    except OSError as error:
        raise HostError("PortAudio is not installed (on Debian: libportaudio2).") from error
    except Exception as error:  # PortAudioError, which cannot be named if the import fails.
        raise HostError(f"The sound system did not start: {error}.") from error
    return sounddevice


def rescan() -> None:
    """PortAudio keeps its first list of devices until it is restarted. No stream may be open."""
    library = portaudio()
    try:
        if library._initialized:
            library._terminate()
        library._initialize()
    except library.PortAudioError as error:
        raise HostError(f"The sound system did not start: {error}.") from error


def list_devices(kind: Kind) -> list[Device]:
    library, direction = portaudio(), _DIRECTIONS[kind]
    default = library.default.device[direction]
    devices = [
        Device(one["name"], kind, index, int(one["default_samplerate"]), channels, index == default)
        for index, one in enumerate(library.query_devices())
        if (channels := one[f"max_{direction}_channels"])
    ]
    route = next((one for name in _SERVER_ROUTES for one in devices if one.name == name), None)
    if route is None:
        return devices
    return devices + [_served(route, port) for port in pulse.ports(_SIDES[kind])]


def find_device(kind: Kind, name: str | None = None) -> Device:
    """The default device, or the one with this name or part of a name, in any case."""
    devices = list_devices(kind)
    if not devices:
        raise HostError(f"No {kind} was found.")
    if not name:
        return _default(kind, devices)
    wanted = name.casefold()
    exact = [one for one in devices if wanted in (one.name.casefold(), (one.port or "").casefold())]
    # A server lists a "Monitor of" each speaker among its microphones, under the same maker's name.
    partial = sorted((one for one in devices if wanted in one.name.casefold()), key=_is_monitor)
    if not exact and not partial:
        names = ", ".join(dict.fromkeys(one.name for one in devices))
        raise HostError(f'No {kind} is called "{name}"; there are: {names}.')
    return (exact or partial)[0]


@contextmanager
def routed_to(device: Device) -> Iterator[None]:
    """A stream opened meanwhile gets the device's port: ALSA's plug-ins read the environment.

    It is then put back, as PipeWire has one variable for the microphone and the speaker.
    """
    wanted = {}
    if port := device.port:
        wanted = {_pulse_variable(device.kind): port, "PIPEWIRE_NODE": port.removesuffix(_MONITOR)}
    if _is_monitor(device):  # To PipeWire it is no node, but the far side of a speaker's.
        wanted["PIPEWIRE_PROPS"] = "{ stream.capture.sink = true }"
    before = {name: os.environ[name] for name in wanted if name in os.environ}
    os.environ.update(wanted)
    try:
        yield
    finally:
        for name in wanted:
            del os.environ[name]
        os.environ.update(before)


def _pulse_variable(kind: Kind) -> str:
    return f"PULSE_{_SIDES[kind].upper()}"


def _served(route: Device, port: pulse.Port) -> Device:
    name = f"{port.description} ({port.name})"
    return replace(route, name=name, default=False, served=True, port=port.name, muted=port.muted)


def _default(kind: Kind, devices: list[Device]) -> Device:
    device = next((one for one in devices if one.default), devices[0])
    ports = {one.port: one for one in devices if one.served}
    if not ports or device.name not in _SERVER_ROUTES:
        return device
    chosen = os.environ.get(_pulse_variable(kind))
    # The server takes a number or "@DEFAULT_SOURCE@" for a name too.
    if chosen and chosen not in ports and not (chosen.isdigit() or chosen.startswith("@")):
        raise HostError(f"The {kind} {chosen} is not connected.")
    port = chosen or pulse.default(_SIDES[kind])
    # With no microphone left, the server offers what the speaker plays.
    if kind == "microphone" and not chosen and port == f"{pulse.default('sink')}{_MONITOR}":
        raise HostError("No microphone is connected.")
    return replace(device, served=True, port=chosen, muted=ports.get(port, device).muted)


def _is_monitor(device: Device) -> bool:
    return (device.port or "").endswith(_MONITOR)
