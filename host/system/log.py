"""The log in the home folder. Modules write to it through `logging.getLogger(__name__)`.

Never log words that were said or typed. An exception's message may quote them, so it is left out.
"""

import contextlib
import logging
import os
import queue
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from logging.handlers import QueueHandler
from pathlib import Path
from typing import Any

from host.system import paths

MAX_BYTES = 512 * 1024
"""Of the log, and of the one older log that is kept beside it."""

_FORMAT = "%(asctime)s %(process)d %(levelname)s %(threadName)s %(name)s: %(message)s"
_PACKAGES = ("wordhost", "numpy", "onnxruntime", "vosk", "sounddevice", "pyttsx3", "piper-tts")
_MOST_WAITING = 1000
_LONGEST_LINE = 1000
_CLOSING_SECONDS = 2.0
_log = logging.getLogger(__name__)


def path() -> Path:
    return paths.home() / "wordhost.log"


def begin_writing() -> None:
    """Until this or a crash, records stay in memory, so most commands leave the home untouched."""
    _log.info("Play began", extra={"begins_writing": True})


@contextlib.contextmanager
def recording() -> Iterator["LogFile"]:
    """Sends this package's records, and any thread's uncaught exception, to the log."""
    file, records = LogFile(path()), queue.SimpleQueue[logging.LogRecord | None]()

    def write() -> None:
        while record := records.get():
            file.write(record)

    writer = threading.Thread(target=write, name="log", daemon=True)
    writer.start()
    logger, handler = logging.getLogger("host"), _BoundedQueueHandler(records)
    level, propagate, excepthook = logger.level, logger.propagate, threading.excepthook
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate, threading.excepthook = False, _log_uncaught
    try:
        yield file
    finally:
        logger.propagate, threading.excepthook = propagate, excepthook
        logger.setLevel(level)
        logger.removeHandler(handler)
        records.put(None)
        writer.join(_CLOSING_SECONDS)


@contextlib.contextmanager
def child_stderr(name: str, redact: Callable[[str], str] = str) -> Iterator[int]:
    """A descriptor to start a child with as its `stderr`. What it writes there is logged."""
    source, sink = os.pipe()

    def forward() -> None:
        with os.fdopen(source, "rb") as stream:
            while row := stream.readline(_LONGEST_LINE):
                if text := row.decode(errors="replace").rstrip():
                    _log.info("%s", redact(text))

    try:
        threading.Thread(target=forward, name=f"{name}-stderr", daemon=True).start()
        yield sink
    finally:
        os.close(sink)


class LogFile:
    """Opens the file for each write, so that two hosts can share it and either can rotate it."""

    def __init__(self, file: Path) -> None:
        self.path = file
        self.up_to_date = False
        """The latest record is in the file."""
        self._unwritten: deque[str] = deque(maxlen=_MOST_WAITING)
        self._writing = False
        self._format = _RedactingFormatter(_FORMAT).format

    def write(self, record: logging.LogRecord) -> None:
        self.up_to_date = False
        # A log that fails has nowhere to say so. Its lines go with the next that can be written.
        with contextlib.suppress(Exception):
            self._write(record)

    def _write(self, record: logging.LogRecord) -> None:
        self._unwritten.append(self._format(record))
        crash = record.levelno >= logging.CRITICAL
        if not self._writing and (crash or hasattr(record, "begins_writing")):
            self._writing = True
            versions = _log.makeRecord(_log.name, logging.INFO, "", 0, _versions(), (), None)
            self._unwritten.append(self._format(versions))
        if self._writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._rotate()
            with self.path.open("ab") as file:
                file.write("".join(f"{row}\n" for row in self._unwritten).encode(errors="replace"))
            self._unwritten.clear()
            self.up_to_date = True

    def _rotate(self) -> None:
        with contextlib.suppress(OSError):
            if self.path.stat().st_size >= MAX_BYTES:
                from filelock import FileLock

                with FileLock(f"{self.path}.lock", timeout=0):
                    # The other host may have just done it.
                    if self.path.stat().st_size >= MAX_BYTES:
                        self.path.replace(f"{self.path}.1")


class _BoundedQueueHandler(QueueHandler):
    def __init__(self, records: queue.SimpleQueue[logging.LogRecord | None]) -> None:
        super().__init__(records)
        self._records = records

    def prepare(self, record: logging.LogRecord) -> logging.LogRecord:
        """Formatting a traceback reads source files, so that too is left to the log's thread."""
        return record

    def enqueue(self, record: logging.LogRecord) -> None:
        if self._records.qsize() < _MOST_WAITING or record.levelno >= logging.CRITICAL:
            self._records.put(record)


class _RedactingFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to:\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    detail = ""
    if isinstance(error, OSError) and isinstance(error.errno, int):
        detail = f": {os.strerror(error.errno)}"
    elif isinstance(error, ImportError):
        detail = f": {error.msg}"
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{detail}"


def _log_uncaught(uncaught: threading.ExceptHookArgs) -> None:
    _log.critical("The thread died", exc_info=uncaught.exc_value)


def _versions() -> str:
    import platform
    from importlib import metadata

    found = [f"Python {sys.version.split()[0]}"]
    found.append(f"{platform.system()} {platform.release()} {platform.machine()}")
    for package in _PACKAGES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            found.append(f"{package} {metadata.version(package)}")
    return f"Versions: {', '.join(found)}"
