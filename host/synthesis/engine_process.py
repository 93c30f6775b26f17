"""Our end of a speech engine's process. An engine may hang or crash; the host must not."""

import contextlib
import json
import logging
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, Any, TypeVar

from host.audio.sound import Sound
from host.audio.sound_file import read_sound
from host.errors import HostError
from host.system import log

_ENGINES = (sys.executable, "-P", str(Path(__file__).with_name("engines.py")))
_START_SECONDS = 30.0
_CHARACTERS_TO_DOUBLE_THE_WAIT = 60
_FAILURES_IN_A_ROW = 6
_log = logging.getLogger(__name__)

T = TypeVar("T")

_WORD = re.compile(r"[a-z0-9]+", re.IGNORECASE | re.ASCII)
_NOT_PLAIN = re.compile(r"\S*(?:[^\x00-\x7f]|\\[xu][0-9a-f]{2})\S*")
"""Phonemes and accented words, as they are or escaped."""
_FRAME = re.compile(r'\s*File "[^"]+", line \d+,? in \S+')
_MASK = "*"


class EngineError(Exception):
    """The message is the cause, as a clause."""


class Redactor:
    """Keeps what an engine was asked to say out of the log: the host repeats players' words."""

    def __init__(self) -> None:
        self._words: set[str] = set()

    def add(self, text: str) -> None:
        self._words.update(word.lower() for word in _WORD.findall(text))

    def redact(self, message: str) -> str:
        if _FRAME.fullmatch(message):
            return message
        plain = _NOT_PLAIN.sub(_MASK, message)
        return _WORD.sub(lambda word: _MASK if word[0].lower() in self._words else word[0], plain)


class EngineProcess:
    """Starts without waiting, and again after a failure, up to a limit. Thread-safe."""

    def __init__(
        self,
        *arguments: str,
        timeout: float = 3.0,
        command: Sequence[str] = _ENGINES,
        at_once: bool = True,
    ) -> None:
        self._command = [*command, *arguments]
        self._timeout = timeout
        self._lock = threading.Lock()
        self._closed = False
        self._failures: list[str] = []
        self._redactor = Redactor()
        self._process: _Process | None = None
        if at_once:
            self.start()

    def start(self) -> None:
        """Ahead of the first request, which would otherwise wait for it."""
        with self._lock, contextlib.suppress(OSError):
            if not (self._process or self._failures or self._closed):
                self._process = _Process(self._command, self._redactor)

    def describe(self) -> dict[str, Any]:
        """The engine's `driver`, its `default` voice and all its `voices`."""
        return self._attempt(_Process.ready)

    def say(self, text: str, voice: str, speed: float) -> Sound:
        seconds = self._timeout * (1 + len(text) / _CHARACTERS_TO_DOUBLE_THE_WAIT)
        self._redactor.add(text)

        def save(process: _Process) -> Sound:
            with tempfile.TemporaryDirectory(prefix="wordhost-", ignore_cleanup_errors=True) as tmp:
                path = Path(tmp, "speech.wav")
                try:
                    process.ask(
                        {"text": text, "voice": voice, "speed": speed, "path": str(path)}, seconds
                    )
                    sound = read_sound(path)
                except HostError as error:
                    raise EngineError("it made no sound") from error
            if not len(sound.samples):
                raise EngineError("it made no sound")
            return sound

        return self._attempt(save)

    def close(self) -> None:
        # Without the lock, so that closing never waits for a hung engine.
        self._closed = True
        self._stop()

    def _attempt(self, task: Callable[["_Process"], T]) -> T:
        with self._lock:
            with contextlib.suppress(EngineError):
                return self._once(task)
            return self._once(task)

    def _once(self, task: Callable[["_Process"], T]) -> T:
        if len(self._failures) >= _FAILURES_IN_A_ROW:
            raise EngineError(self._failures[-1])
        try:
            if self._closed:
                raise EngineError("it has been closed")
            process = self._process = self._process or _Process(self._command, self._redactor)
            result = task(process)
        except (EngineError, OSError) as error:
            self._stop()
            cause = getattr(error, "strerror", None) or str(error)
            self._failures.append(cause)
            if not self._closed:
                _log.error("The speech engine failed: %s", self._redactor.redact(cause))
            raise EngineError(cause) from error
        self._failures.clear()
        return result

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()


class _Process:
    def __init__(self, command: Sequence[str], redactor: Redactor) -> None:
        with log.child_stderr("engine", redactor.redact) as errors:
            self._popen = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                # eSpeak NG calls the sound server even to write a file; a frozen one would hang it.
                env=os.environ | {"PULSE_SERVER": f"unix:{os.devnull}"},
                # Ctrl-C is for the host, which still has a goodbye to say.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        assert self._popen.stdin is not None
        self._requests = self._popen.stdin
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._description: dict[str, Any] | None = None
        threading.Thread(
            target=self._listen, args=(self._popen.stdout,), name="engine-reader", daemon=True
        ).start()

    def ready(self) -> dict[str, Any]:
        if self._description is None:
            self._description = self._reply(_START_SECONDS)
        return self._description

    def ask(self, request: dict[str, Any], seconds: float) -> None:
        self.ready()
        try:
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()
        except (OSError, ValueError) as error:
            raise EngineError("it stopped") from error
        self._reply(seconds)

    def kill(self) -> None:
        self._popen.kill()
        self._popen.wait()
        with contextlib.suppress(OSError):
            self._requests.close()

    def _listen(self, stream: IO[bytes]) -> None:
        try:
            with stream:
                for line in stream:
                    # A site's start-up hook may print before the worker can divert it.
                    if line.startswith(b"{"):
                        self._replies.put(line)
        finally:
            self._replies.put(b'{"error": "it stopped"}')

    def _reply(self, seconds: float) -> dict[str, Any]:
        try:
            reply: dict[str, Any] = json.loads(self._replies.get(timeout=seconds))
        except queue.Empty:
            raise EngineError("it does not answer") from None
        except ValueError:
            raise EngineError("its answer cannot be read") from None
        if "error" in reply:
            raise EngineError(reply["error"])
        return reply
