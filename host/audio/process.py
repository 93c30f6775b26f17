"""The loop's end of the audio process, which alone touches the sound devices.

In the host's process, loading a model would hold Python's lock and make the greeting stutter.
And PortAudio hangs for good when a sound server does, which only killing a process can mend.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO

from host.audio.messages import AudioRequest, DeviceReport, NotSpeech, Report, UseDevices

_WORKER = (sys.executable, "-P", "-m", "host.audio.worker")
_TIMEOUT_SECONDS = 15
_RESTART_SECONDS = 1.0


class AudioProcess:
    """No method blocks. Reports are posted from another thread. Wanting nothing starts nothing."""

    def __init__(self, post: Callable[[Report], None], wanted: UseDevices) -> None:
        self._post = post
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
        while not self._closed.is_set():
            if self._wanted.devices:
                with contextlib.suppress(OSError):
                    self._run_worker()
                self._post(NotSpeech())
                faults = dict.fromkeys(self._wanted.devices, "The sound system is not answering.")
                self._post(DeviceReport(faults=faults))
            self._closed.wait(_RESTART_SECONDS)

    def _run_worker(self) -> None:
        self._orders = queue.SimpleQueue()
        orders = self._orders
        orders.put(self._wanted)
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # numpy's spare threads would spin, and take a core from the recognizer.
        alone = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        with subprocess.Popen(
            _WORKER, stdin=pipe, stdout=pipe, stderr=nowhere, env=alone
        ) as worker:
            alive = threading.Event()
            reader = threading.Thread(target=self._read, args=(worker.stdout, alive), daemon=True)
            reader.start()
            threading.Thread(target=_write, args=(orders, worker.stdin), daemon=True).start()
            # Counted in waits, not by the clock, so that a machine's sleep is not taken for a hang.
            missed = 0
            while missed < _TIMEOUT_SECONDS and reader.is_alive() and not self._closed.is_set():
                alive.clear()
                reader.join(1.0)
                missed = 0 if alive.is_set() else missed + 1
            worker.kill()
            orders.put(None)
            reader.join()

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
