"""Fetches a model that play does not wait for, while play goes on."""

import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass

from host import models
from host.errors import HostError

_ASK_AGAIN_SECONDS = 2.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class FetchBegan:
    megabytes: int
    phrase: str = "fetching"


class _CalledOffError(Exception):
    pass


class BackgroundFetch:
    """What has arrived is kept, so the next evening carries on from there."""

    def __init__(
        self,
        post: Callable[[FetchBegan], None],
        wanted: Callable[[], bool],
        phrase: str = "fetching",
    ) -> None:
        """`phrase` is what the table is told when a download begins."""
        self._post, self._wanted, self._phrase = post, wanted, phrase
        self._closed, self._loading = threading.Event(), threading.Lock()
        self._announced = False

    def start(self, name: str, load: Callable[[], None]) -> None:
        """Calls `load` on a thread of its own, once the model is wanted and in place."""
        threading.Thread(target=self._work, args=(name, load), name="fetch", daemon=True).start()

    def close(self) -> None:
        """Waits for a model that is loading, which would crash Python's exit, but for no server."""
        self._closed.set()
        with self._loading:
            pass

    def _work(self, name: str, load: Callable[[], None]) -> None:
        while not self._closed.is_set():
            try:
                self._go_on()
                if not models.locate(name):
                    models.fetch(name, lambda _, total: self._arrived(total))
                    self._prepare(name)
                with self._loading:
                    self._go_on()
                    return load()
            except _CalledOffError:
                self._closed.wait(_ASK_AGAIN_SECONDS)
            except HostError as error:
                return _log.info("No background fetch: %s", error)  # Being offline is no fault.
        return None

    def _go_on(self) -> None:
        if self._closed.is_set() or not self._wanted():
            raise _CalledOffError

    def _arrived(self, total: int) -> None:
        self._go_on()
        if not self._announced:
            self._announced = True
            self._post(FetchBegan(round(total / 1e6), self._phrase))

    def _prepare(self, name: str) -> None:
        """In a process of its own, since converting a model takes a gigabyte for a while."""
        command = [sys.executable, "-Pm", "host", "models", "fetch", name]
        quiet = subprocess.DEVNULL
        with (
            self._loading,
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as process,
        ):
            while process.poll() is None and not self._closed.wait(0.2):
                pass
            process.kill()
