"""The loop's end of the audio process, which alone touches the sound devices.

In the host's process, loading a model would hold Python's lock and make the greeting stutter.
And PortAudio hangs for good when a sound server does, which only killing a process can mend.
"""

import contextlib
import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from typing import IO

from host.audio.messages import AudioRequest, DeviceReport, NotSpeech, Report, UseDevices
from host.system import log
from host.system.restarts import PartLost, RestartLimit

_WORKER = (sys.executable, "-P", "-m", "host.audio.worker")
_TIMEOUT_SECONDS = 15
_RESTART_SECONDS = 1.0
_RESTARTS_A_MINUTE = 5
"""More than time-outs alone can use, so a hung sound server is waited for however long."""
_log = logging.getLogger(__name__)


class AudioProcess:
    """No method blocks. Reports are posted from another thread. Wanting nothing starts nothing."""

    def __init__(
        self,
        post: Callable[[Report | PartLost], None],
        wanted: UseDevices,
        command: Sequence[str] = _WORKER,
    ) -> None:
        self._post, self._command = post, command
        self._wanted = wanted
        self._orders: queue.SimpleQueue[AudioRequest | None] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._keeper = threading.Thread(target=self._keep_running, name="audio", daemon=True)
        self._keeper.start()

    def send(self, order: AudioRequest) -> None:
        if isinstance(order, UseDevices):
            self._wanted = order
        self._orders.put(order)

    def close(self) -> None:
        self._closed.set()
        self._orders.put(None)
        self._keeper.join(1.0)

    def _keep_running(self) -> None:
        limit = RestartLimit(_RESTARTS_A_MINUTE)
        while not self._closed.is_set():
            if self._wanted.devices:
                try:
                    self._run_worker()
                except Exception:
                    _log.exception("The audio process could not be run")
                self._post(NotSpeech())
                faults = dict.fromkeys(self._wanted.devices, "The sound system is not answering.")
                self._post(DeviceReport(faults=faults))
                if not limit.take():
                    _log.error("The audio process keeps failing, and is not restarted")
                    self._post(PartLost("sound"))
                    return
            self._closed.wait(_RESTART_SECONDS)

    def _run_worker(self) -> None:
        self._orders = queue.SimpleQueue()
        orders = self._orders
        orders.put(self._wanted)
        pipe = subprocess.PIPE
        # numpy's spare threads would spin, and take a core from the recognizer.
        alone = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        with (
            log.child_stderr("audio") as errors,
            subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=errors, env=alone
            ) as worker,
        ):
            alive = threading.Event()
            # If the reader dies the wait below ends. If the writer does, the worker's input ends.
            reader = threading.Thread(
                target=self._read, args=(worker.stdout, alive), name="audio-reader", daemon=True
            )
            writer = threading.Thread(
                target=_write, args=(orders, worker.stdin), name="audio-writer", daemon=True
            )
            # Counted in waits, not by the clock, so that a machine's sleep is not taken for a hang.
            missed = 0
            try:
                reader.start()
                writer.start()
                while missed < _TIMEOUT_SECONDS and reader.is_alive() and not self._closed.is_set():
                    alive.clear()
                    reader.join(1.0)
                    missed = 0 if alive.is_set() else missed + 1
            finally:
                worker.kill()
                orders.put(None)
            reader.join()
        if not self._closed.is_set():
            how = "hung" if missed == _TIMEOUT_SECONDS else "stopped"
            _log.error("The audio process %s, with status %s", how, worker.returncode)

    def _read(self, reports: IO[bytes], alive: threading.Event) -> None:
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                report = pickle.load(reports)
                alive.set()
                if report is not None:
                    self._post(report)


def _write(orders: queue.SimpleQueue[AudioRequest | None], stream: IO[bytes]) -> None:
    with contextlib.suppress(OSError, ValueError), stream:
        while order := orders.get():
            pickle.dump(order, stream)
            stream.flush()
