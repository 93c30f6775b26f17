"""The folder of saved games: writing one, finding the unfinished ones, and opening one."""

import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from host.errors import HostError
from host.phrasing.lines import Line, line
from host.storage import save_format
from host.storage.save_format import Header, LoadedSave
from host.system.files import read_stored, write_atomically


def claim(lock: FileLock) -> bool:
    """False if another host has it."""
    try:
        lock.acquire()
    except Timeout:
        return False
    except OSError:
        pass  # A home that cannot be written to is reported when a move is.
    return True


class Journal:
    """Writes one save. A line is on the disk before the move it records is announced.

    It is given every line each time, so that a disk that was full can catch up.
    """

    def __init__(self, path: Path, opening: list[str]) -> None:
        self.path = path
        self._opening = opening
        self._written = ""
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    def claim(self) -> bool:
        """False if another host is playing this game."""
        return claim(self._lock)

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


@dataclass(frozen=True)
class Unfinished:
    path: Path
    save: LoadedSave
    last_played: datetime


def new_id(game: str, now: datetime) -> str:
    return f"{now:%Y%m%d-%H%M%S}-{game}-{uuid.uuid4().hex[:6]}"


class Saves:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def start(self, header: Header) -> Journal:
        return Journal(self._folder / f"{header.id}.jsonl", save_format.header_lines(header))

    def unfinished(self, problems: list[str]) -> Iterator[Unfinished]:
        """The latest first. A sentence is added to `problems` for each that cannot be read."""
        for played, path in sorted(self._files(), reverse=True):
            try:
                save = _load(path)
            except HostError as error:
                problems.append(str(error))
            else:
                if not save.history.head.state.winners:
                    yield Unfinished(path, save, datetime.fromtimestamp(played))

    def reopen(self, path: Path, now: datetime) -> tuple[LoadedSave, Journal, list[Line]]:
        """The game, where to go on saving it, and what the table should be told."""
        lines: list[str] = []
        journal = Journal(path, lines)
        ours = journal.claim()
        save = _load(path)
        notes = [line("session.damaged", file=path.name)] if save.damaged else []
        if ours and (not save.damaged or _keep_a_copy(path)):
            lines += save.lines
            return save, journal, notes
        journal.close(finished=False)
        header = replace(save.header, id=new_id(save.header.game, now))
        copy = Journal(
            self._folder / f"{header.id}.jsonl", save_format.header_lines(header) + save.lines[2:]
        )
        return replace(save, header=header), copy, notes if ours else [line("session.in_use")]

    def _files(self) -> Iterator[tuple[float, Path]]:
        with suppress(OSError):
            for path in self._folder.glob("*.jsonl"):
                with suppress(OSError):
                    yield path.stat().st_mtime, path


def _load(path: Path) -> LoadedSave:
    return save_format.load(
        path, read_stored(path, save_format.MAX_BYTES, save_format.VERSION, missing=None)
    )


def _keep_a_copy(path: Path) -> bool:
    try:
        shutil.copyfile(path, path.with_suffix(f".damaged-{uuid.uuid4().hex[:6]}"))
    except OSError:
        return False
    return True
