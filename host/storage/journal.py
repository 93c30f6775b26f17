"""Writes one save. A line is on the disk before the move it records is announced."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from host.system.files import write_atomically


class Journal:
    """It is given every line each time, so that a disk that was full can catch up."""

    def __init__(self, path: Path, opening: list[str]) -> None:
        self.path = path
        self._opening = opening
        self._written = ""
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    def claim(self) -> bool:
        """False if another host is playing this game."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # A home that cannot be written to is reported when a move is.
        return True

    def write(self, lines: Sequence[str]) -> None:
        """Makes the file its opening and then these lines. Raises OSError."""
        text = "".join([*self._opening, *lines])
        written, self._written = self._written, ""
        if written and text.startswith(written) and self.path.exists():
            with self.path.open("a", encoding="utf-8", newline="\n") as file:
                file.write(text[len(written) :])
                file.flush()
                os.fsync(file.fileno())
        else:
            # Whole, since an earlier line has changed or a failed append may have left half of one.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.claim()
            write_atomically(self.path, text)
        self._written = text

    def close(self, finished: bool) -> None:
        with suppress(OSError):
            if finished:
                (self.path.parent / "finished").mkdir(exist_ok=True)
                self.path.replace(self.path.parent / "finished" / self.path.name)
        if self._lock.is_locked:
            self._lock.release(force=True)
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
