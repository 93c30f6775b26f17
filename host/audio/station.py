"""The sound card's process: `python -m host.audio.station`. `card.py` starts it and says why.

It reads pickled orders on standard input, writes pickled reports, and ends when its input does.
"""

import contextlib
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn

from host.audio.devices import Kind
from host.audio.listener import Listener
from host.audio.messages import BadSignal, Devices, Hold, Order, Play, Played, Report, Wanted
from host.audio.rack import Rack
from host.audio.sound import Sound
from host.audio.streams import Microphone, Speaker, Stream
from host.audio.track import Track

_CHECK_SECONDS = 0.5
_MOST_BLOCKS_WAITING = 300


class _Captured(NamedTuple):
    block: Sound
    at: float
    played: list[Sound]
    """What the speaker was handed since the block before."""


class Station:
    def __init__(self, report: Callable[[Report | None], None]) -> None:
        """`report` also gets None twice a second, as a sign of life."""
        self.inbox: queue.SimpleQueue[Order | Played | _Captured] = queue.SimpleQueue()
        self._report = report
        self._rack = Rack(self._open)
        self._barge_in = True
        self._listener: Listener | None = None
        self._played: deque[Sound] = deque(maxlen=_MOST_BLOCKS_WAITING)
        self._last_busy = 0.0
        self._owed: Played | None = None
        self._reported: Devices | None = Devices()
        self._muted = False

    def run(self) -> NoReturn:
        next_check = 0.0
        while True:
            with contextlib.suppress(queue.Empty):
                self._handle(self.inbox.get(timeout=_CHECK_SECONDS))
            if (now := time.monotonic()) >= next_check:
                next_check = now + _CHECK_SECONDS
                self._check(now)

    def _handle(self, message: Order | Played | _Captured) -> None:
        speaker = self._speaker()
        match message:
            case _Captured() if self._listener and "microphone" in self._rack.streams:
                for block in message.played:
                    self._listener.played(block)
                for finding in self._listener.heard(message.block, message.at):
                    self._report(finding)
            case Wanted():
                self._want(message)
            case Play():
                self._play(message)
            case Hold(held) if speaker and speaker.track:
                speaker.track.held = held
            case Played():
                self._last_busy = time.monotonic()
                self._owed = None if message == self._owed else self._owed
                self._report(message)

    def _play(self, order: Play) -> None:
        played = Played(order.serial)
        self._owed = played if order.sound else None
        if speaker := self._speaker():
            finished, rate = partial(self.inbox.put, played), speaker.rate
            speaker.track = Track(order.sound.at(rate), rate, finished) if order.sound else None

    def _want(self, wanted: Wanted) -> None:
        self._barge_in, self._reported = wanted.barge_in, None
        self._rack.want(wanted.devices)
        if self._listener:
            self._listener.barge_in = wanted.barge_in
        self._tell()

    def _check(self, now: float) -> None:
        self._report(None)
        if self._rack.check():
            # Closing a stream may hang, and the game must pause first.
            self._tell()
            self._rack.close_faulty()
        speaker = self._speaker()
        if self._owed and not (speaker and speaker.track):
            self._handle(self._owed)  # The sound went with its speaker, and the loop is waiting.
        if self._owed or (self._listener and self._listener.finder.speaking):
            self._last_busy = now
        if now - self._last_busy > 1:
            self._rack.retry(now)
        self._tell()
        if self._rack.muted and not self._muted:
            self._report(BadSignal("muted"))
        self._muted = self._rack.muted

    def _tell(self) -> None:
        working, listener = self._rack.working, self._listener
        if listener and "microphone" not in working:
            for finding in listener.finder.abandon():
                self._report(finding)
        devices = Devices(
            working, dict(self._rack.faults), bool(listener and listener.taking_turns)
        )
        if devices != self._reported:
            self._reported = devices
            self._report(devices)

    def _open(self, kind: Kind, name: str | None) -> Stream:
        if kind == "speaker":
            return Speaker(name, self._played.append)
        self._listener = self._listener or Listener()
        self._listener.barge_in = self._barge_in
        self._played.clear()
        return Microphone(name, self._capture)

    def _speaker(self) -> Speaker | None:
        stream = self._rack.streams.get("speaker")
        return stream if isinstance(stream, Speaker) else None

    def _capture(self, block: Sound, at: float) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        if self.inbox.qsize() < _MOST_BLOCKS_WAITING:
            self.inbox.put(_Captured(block, at, played))


def main() -> NoReturn:
    # Ctrl-C is the loop's to handle, and it still has goodbye to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Sound drivers chatter on standard output, so reports get a descriptor of their own.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def report(message: Report | None) -> None:
        pickle.dump(message, reports)
        reports.flush()

    def read_orders() -> NoReturn:
        try:
            while True:
                station.inbox.put(pickle.load(sys.stdin.buffer))
        finally:
            # An orderly exit would wait for PortAudio, which may be hung.
            os._exit(0)

    station = Station(report)
    threading.Thread(target=read_orders, daemon=True).start()
    try:
        station.run()
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
