"""The folder of saved games: starting one, finding the unfinished ones, and opening one."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from host.errors import HostError
from host.phrasing.lines import Line, line
from host.storage import save_format
from host.storage.journal import Journal
from host.storage.save_format import Header, LoadedSave
from host.system.files import read_stored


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
