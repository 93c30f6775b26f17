"""The audio process: `python -m host.audio.worker`. `process.py` starts it and says why.

It reads pickled orders on standard input, writes pickled reports, and ends when its input does.
Its standard error goes to the host's log.
"""

import contextlib
import logging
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

from host.audio.device_monitor import DeviceMonitor
from host.audio.devices import Kind
from host.audio.front_end import AudioFrontEnd
from host.audio.messages import (
    AudioRequest,
    BadSignal,
    DeviceReport,
    Hold,
    Play,
    Played,
    Report,
    UseDevices,
)
from host.audio.sound import Sound
from host.audio.streams import Microphone, Playback, Speaker, Stream
from host.system import memory, windows

_CHECK_SECONDS = 0.5
_MOST_BLOCKS_WAITING = 300
_QUIET_BLOCKS_A_BATCH = 16
"""Waking costs several times what the work on a quiet block does."""
_log = logging.getLogger("host.audio.worker")


class _Captured(NamedTuple):
    block: Sound
    at: float
    played: list[Sound]
    """What the speaker was handed since the block before."""


class AudioWorker:
    def __init__(self, report: Callable[[Report | None], None]) -> None:
        """`report` also gets None twice a second, as a sign of life."""
        self.inbox: queue.SimpleQueue[AudioRequest | Played | _Captured] = queue.SimpleQueue()
        self._report = report
        self._monitor = DeviceMonitor(self._open_and_log)
        self._barge_in = True
        self._front_end: AudioFrontEnd | None = None
        self._played: deque[Sound] = deque(maxlen=_MOST_BLOCKS_WAITING)
        self._batch: list[_Captured] = []
        self._last_busy = 0.0
        self._owed: Played | None = None
        self._reported: DeviceReport | None = DeviceReport()
        self._muted = False

    def run(self) -> NoReturn:
        next_check = 0.0
        while True:
            with contextlib.suppress(queue.Empty):
                self._handle(self.inbox.get(timeout=_CHECK_SECONDS))
            if (now := time.monotonic()) >= next_check:
                next_check = now + _CHECK_SECONDS
                self._check(now)

    def _handle(self, message: AudioRequest | Played | _Captured) -> None:
        speaker = self._speaker()
        match message:
            case _Captured() if self._front_end and "microphone" in self._monitor.streams:
                for block in message.played:
                    self._front_end.played(block)
                for finding in self._front_end.heard(message.block, message.at):
                    self._report(finding)
            case UseDevices():
                self._want(message)
            case Play():
                self._play(message)
            case Hold(held) if speaker and speaker.playback:
                speaker.playback.held = held
            case Played():
                self._last_busy = time.monotonic()
                self._owed = None if message == self._owed else self._owed
                self._report(message)

    def _play(self, order: Play) -> None:
        played = Played(order.serial)
        self._owed = played if order.sound else None
        if speaker := self._speaker():
            finished, rate = partial(self.inbox.put, played), speaker.rate
            speaker.playback = (
                Playback(order.sound.at(rate), rate, finished) if order.sound else None
            )

    def _want(self, wanted: UseDevices) -> None:
        self._barge_in, self._reported = wanted.barge_in, None
        self._monitor.want(wanted.devices)
        if self._front_end:
            self._front_end.barge_in = wanted.barge_in
        self._tell()

    def _check(self, now: float) -> None:
        self._report(None)
        if self._monitor.check():
            # Closing a stream may hang, and the game must pause first.
            self._tell()
            self._monitor.close_faulty()
        speaker = self._speaker()
        if self._owed and not (speaker and speaker.playback):
            self._handle(self._owed)  # The sound went with its speaker, and the loop is waiting.
        if self._owed or (self._front_end and self._front_end.segmenter.speaking):
            self._last_busy = now
        if now - self._last_busy > 1:
            self._monitor.retry(now)
        self._tell()
        if self._monitor.muted and not self._muted:
            self._report(BadSignal("muted"))
        self._muted = self._monitor.muted

    def _tell(self) -> None:
        working, front_end = self._monitor.working, self._front_end
        if front_end and "microphone" not in working:
            for finding in front_end.segmenter.abandon():
                self._report(finding)
        devices = DeviceReport(
            working, dict(self._monitor.faults), bool(front_end and front_end.taking_turns)
        )
        if devices != self._reported:
            self._reported = devices
            self._report(devices)

    def _open_and_log(self, kind: Kind, name: str | None) -> Stream:
        stream = self._open(kind, name)
        facts = kind, stream.device.name, stream.rate, 1000 * stream.latency
        _log.info("Opened the %s %s at %d Hz, latency %.0f ms", *facts)
        return stream

    def _open(self, kind: Kind, name: str | None) -> Stream:
        if kind == "speaker":
            return Speaker(name, self._played.append)
        self._front_end = self._front_end or AudioFrontEnd()
        self._front_end.barge_in = self._barge_in
        self._played.clear()
        self._batch.clear()
        memory.trim_heap()
        return Microphone(name, self._capture)

    def _speaker(self) -> Speaker | None:
        stream = self._monitor.streams.get("speaker")
        return stream if isinstance(stream, Speaker) else None

    def _capture(self, block: Sound, at: float) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        self._batch.append(_Captured(block, at, played))
        can_wait = self._front_end and self._front_end.can_wait(block)
        if not can_wait or len(self._batch) == _QUIET_BLOCKS_A_BATCH:
            if self.inbox.qsize() < _MOST_BLOCKS_WAITING:
                for captured in self._batch:
                    self.inbox.put(captured)
            self._batch.clear()


def main() -> NoReturn:
    # Ctrl-C is the loop's to handle, and it still has goodbye to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("host").setLevel(logging.INFO)
    # Sound drivers chatter on standard output, so reports get a descriptor of their own.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    orders = os.fdopen(windows.set_stdin_aside(), "rb")

    def report(message: Report | None) -> None:
        pickle.dump(message, reports)
        reports.flush()

    def read_orders() -> NoReturn:
        try:
            while True:
                worker.inbox.put(pickle.load(orders))
        except EOFError:
            pass
        except BaseException:
            _log.exception("An order could not be read")
        finally:
            # An orderly exit would wait for PortAudio, which may be hung.
            os._exit(0)

    worker = AudioWorker(report)
    threading.Thread(target=read_orders, daemon=True).start()
    try:
        worker.run()
    except BaseException:
        _log.exception("The audio process failed")
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
