"""Sound in and out: devices, echo cancelling, and finding speech in what the microphone hears."""

from host.audio.devices import Device, list_devices
from host.audio.echo import can_cancel_echo
from host.audio.streams import play, record

__all__ = ["Device", "can_cancel_echo", "list_devices", "play", "record"]
