"""What passes between the loop and the audio process. Times are `time.monotonic()`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from host.audio.devices import Kind
from host.audio.sound import Samples, Sound


@dataclass(frozen=True)
class UseDevices:
    """The devices to keep open, each with its name, or None for the default one."""

    devices: Mapping[Kind, str | None]
    barge_in: bool = True


@dataclass(frozen=True)
class Play:
    """Replaces whatever is playing. With no sound, it just stops."""

    sound: Sound | None
    serial: int = 0


@dataclass(frozen=True)
class Hold:
    held: bool


AudioRequest = UseDevices | Play | Hold


@dataclass(frozen=True)
class DeviceReport:
    """Sent for each `UseDevices`, and whenever a device goes or comes back."""

    working: frozenset[Kind] = frozenset()
    faults: Mapping[Kind, str] = field(default_factory=dict)
    taking_turns: bool = False
    """The microphone is deaf while the host speaks."""


@dataclass(frozen=True)
class Played:
    serial: int


@dataclass(frozen=True)
class SpeechBegan:
    """A `Segment` or a `NotSpeech` follows before the next one."""

    at: float
    raised: bool = False
    """It stands out from steady talk."""


@dataclass(frozen=True, eq=False)
class Segment:
    """Speech up to a short pause. The loop decides whether the next segment belongs with it."""

    samples: Samples
    began: float
    ended: float
    level: float
    """Of its loudest instant, in decibels."""
    maybe_echo: bool = False
    """The host's own voice was in the room, and the sound alone cannot rule it out."""
    certainty: float = 1.0
    """The voice detector's, that this is speech at all."""


@dataclass(frozen=True, eq=False)
class Draft:
    """The speech so far, at the first hint of a pause. If the pause holds, a `Segment` follows."""

    samples: Samples
    certainty: float


@dataclass(frozen=True)
class NotSpeech:
    """What began was the host's own echo, background talk, or far too long to be a move."""


@dataclass(frozen=True)
class BadSignal:
    fault: Literal["muted", "denied", "clipping"]


SpeechEvent = SpeechBegan | Draft | Segment | NotSpeech
Report = DeviceReport | Played | SpeechEvent | BadSignal
