"""An open microphone and an open speaker, each at its device's own rate.

PortAudio's blocking calls hang for good when a sound server does, so both work by callback.
They take raw bytes, because making an array for each would cost as much as the rest of the call.
"""

import contextlib
import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from host.audio.devices import Device, find_device, portaudio, routed_to
from host.audio.sound import RATE, Samples, Sound
from host.errors import HostError

_LOOK_BACK = 0.4
_STEP = 0.01

BLOCK_SECONDS = 0.032
STALL_SECONDS = 3.0
"""A device that is silent about its work for this long has gone."""

_BUFFERS = {"microphone": (BLOCK_SECONDS, 0.064), "speaker": (0.016, 0.048)}
"""Seconds in a block, and in all. What waits for the speaker delays every reply."""
_USUAL_RATES = (48_000, 44_100, 16_000)


class Playback:
    """One sound on its way out of the speaker, which can be held and taken up again.

    `read` belongs to the speaker's thread; any thread may set `held`.
    """

    def __init__(self, samples: Samples, rate: int, finished: Callable[[], None]) -> None:
        self.held = False
        self._samples, self._rate, self._finished = samples, rate, finished
        self._position = 0
        self._waiting = False
        self.done = False

    def read(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        held = self.held
        if self.done or (held and (self._waiting or not self._position)):
            return block
        part = self._samples[self._position : self._position + frames]
        block[: len(part)] = part
        if held != self._waiting:
            # A cut in mid-wave would click.
            rising = np.minimum(1, np.arange(frames) / (_STEP * self._rate))
            block *= 1 - rising if held else rising
        self._waiting = held
        self._position = self._last_gap() if held else self._position + frames
        if self._position >= len(self._samples):
            self.done = True
            self._finished()
        return block

    def _last_gap(self) -> int:
        """The quietest instant of the last word or so: speech taken up there loses no syllable."""
        step = round(_STEP * self._rate)
        starts = range(
            max(0, self._position - round(_LOOK_BACK * self._rate)), self._position, step
        )
        return min(reversed(starts), key=lambda at: np.abs(self._samples[at : at + step]).mean())


class Stream:
    def __init__(self, device: Device, callback: Callable[..., None]) -> None:
        self.device = device
        self.blocks = 0
        """How many blocks have passed, for a watchdog."""
        with routed_to(device):
            self._stream = _open(device, callback)
        self.rate = int(self._stream.samplerate)
        self.latency = float(self._stream.latency)

    def start(self) -> None:
        try:
            self._stream.start()
        except portaudio().PortAudioError as error:
            self.close()
            raise _unusable(self.device, error) from error

    @property
    def active(self) -> bool:
        return bool(self._stream.active)

    def close(self) -> bool:
        """False if the device hung; it is then left to a thread that does not delay exit."""
        closing = threading.Thread(target=self._stream.close, daemon=True)
        closing.start()
        closing.join(STALL_SECONDS)
        return not closing.is_alive()


class Microphone(Stream):
    def __init__(self, name: str | None, deliver: Callable[[Sound, float], None]) -> None:
        """`deliver` gets each block in mono, with the time of its end, and must not block."""
        self._deliver = deliver
        super().__init__(find_device("microphone", name), self._capture)
        self.start()

    def _capture(self, block: memoryview, frames: int, *_: object) -> None:
        self.blocks += 1
        samples = np.frombuffer(bytearray(block), np.float32)
        mono = samples if len(samples) == frames else samples.reshape(frames, -1).mean(axis=1)
        self._deliver(Sound(mono, self.rate), time.monotonic())


class Speaker(Stream):
    def __init__(self, name: str | None, tap: Callable[[Sound], None] | None = None) -> None:
        """`tap` gets every block that is played, silence included, and must not block."""
        self._tap = tap
        self.playback: Playback | None = None
        """What is being played. Replace it to play something else, or nothing."""
        super().__init__(find_device("speaker", name), self._fill)
        self.start()

    def _fill(self, block: memoryview, frames: int, *_: object) -> None:
        self.blocks += 1
        if (playback := self.playback) and not playback.done:
            sound = Sound(playback.read(frames), self.rate)
            block[:] = sound.samples.repeat(len(block) // sound.samples.nbytes).tobytes()
        else:
            sound = _silence(frames, self.rate)
            block[:] = bytes(len(block))
        if self._tap:
            self._tap(sound)


@lru_cache(maxsize=1)
def _silence(frames: int, rate: int) -> Sound:
    return Sound(np.zeros(frames, np.float32), rate)


def play(sound: Sound, speaker: str | None = None) -> None:
    """Plays a sound to its end on the default speaker, or the one named."""
    finished = threading.Event()
    with contextlib.closing(Speaker(speaker)) as stream:
        stream.playback = Playback(sound.at(stream.rate), stream.rate, finished.set)
        blocks = -1
        while not finished.wait(STALL_SECONDS):
            if blocks == (blocks := stream.blocks):
                raise HostError("The speaker stopped playing.")
        time.sleep(stream.latency + BLOCK_SECONDS)


def record(seconds: float, microphone: str | None = None) -> Sound:
    """What the default microphone, or the one named, hears in the next few seconds."""
    blocks: queue.SimpleQueue[Sound] = queue.SimpleQueue()
    with contextlib.closing(Microphone(microphone, lambda block, _: blocks.put(block))) as stream:
        wanted, heard = round(seconds * stream.rate), np.zeros(0, np.float32)
        try:
            while len(heard) < wanted:
                heard = np.append(heard, blocks.get(timeout=STALL_SECONDS).samples)
        except queue.Empty:
            raise HostError("The microphone stopped sending sound.") from None
    return Sound(heard[:wanted], stream.rate)


def _open(device: Device, callback: Callable[..., None]) -> Any:
    """Mono at the device's own rate if it will, or else the first usual format that it takes."""
    library = portaudio()
    stream = library.RawInputStream if device.kind == "microphone" else library.RawOutputStream
    block, latency = _BUFFERS[device.kind]
    refusals = []
    # A sound server resamples with no delay to speak of, and the front end with 20 ms.
    first = RATE if device.served and device.kind == "microphone" else device.rate
    for rate in dict.fromkeys((first, device.rate, *_USUAL_RATES)):
        for channels in dict.fromkeys((1, min(2, device.channels), device.channels)):
            try:
                return stream(
                    device=device.index,
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * block),
                    latency=latency,
                    callback=callback,
                )
            except library.PortAudioError as error:
                refusals.append(error)
    raise _unusable(device, refusals[0])


def _unusable(device: Device, error: Exception) -> HostError:
    fault = f'The {device.kind} "{device.name}" cannot be opened: {error.args[0]}.'
    if device.kind == "microphone" and sys.platform in ("darwin", "win32"):
        fault += " Check that the system's privacy settings let this terminal use it."
    return HostError(fault)
