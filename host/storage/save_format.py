"""The format of a saved game: JSON lines, each with a checksum. See docs/files.md.

The header stands on the first two lines, so that one damaged line never loses a game. Each later
line is a step, an undo or a redo. Loading only folds: no rule, pack or model is consulted.
"""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from host.errors import HostError
from host.games import all_games
from host.games.events import SHARED_EVENTS, Event, InvalidStateError, fold
from host.games.game import Game
from host.games.history import History, Step
from host.games.table import Table

FORMAT = "wordhost-save"
VERSION = 1
MAX_BYTES = 32 * 1024 * 1024
_UNREADABLE = (
    InvalidStateError,
    msgspec.MsgspecError,
    LookupError,
    TypeError,
    ValueError,
    StopIteration,
)


@dataclass(frozen=True)
class Header:
    id: str
    game: str
    started: str
    """ISO 8601, local time."""
    table: Table
    cards: Any
    daily: date | None = None
    """The day whose puzzle it is."""


@dataclass(frozen=True)
class LoadedSave:
    header: Header
    history: History
    lines: list[str]
    """A sound save of all that was readable."""
    damaged: bool


def header_lines(header: Header) -> list[str]:
    return [_line({"format": FORMAT, "version": VERSION, **msgspec.to_builtins(header)})] * 2


def step_line(step: Step, events: Sequence[Event]) -> str:
    saved = msgspec.to_builtins(events)
    return _line({"step": step.number, "by_player": step.by_player, "events": saved})


def load(path: Path, text: str) -> LoadedSave:
    """Raises HostError if neither header can be read."""
    rows = [row for row in text.split("\n") if row.strip()]
    entries = [_entry(row) for row in rows]
    header = _header(path, entries)
    game = all_games()[header.game]
    history = History(game.begin(header.table, header.cards))
    sound = [entry for entry in entries if entry is not None]
    damaged = len(sound) < len(rows)
    lines = header_lines(header)
    for entry in sound:
        if "format" not in entry:
            try:
                _replay(game, history, entry)
                lines.append(_line(entry))
            except _UNREADABLE:
                # A lost line can leave later ones with nothing to build on. The next round
                # or card fits again, so only the stretch between is lost.
                damaged = True
    return LoadedSave(header, history, lines, damaged)


def _header(path: Path, entries: list[dict[str, Any] | None]) -> Header:
    for entry in entries:
        if entry and entry.get("format") == FORMAT:
            with suppress(*_UNREADABLE):
                cards = msgspec.convert(entry["cards"], all_games()[entry["game"]].cards_type)
                return msgspec.convert(entry | {"cards": cards}, Header)
    raise HostError(f"The save {path.name} is too damaged to read, and is kept as it is.")


def _replay(game: Game[Any], history: History, entry: dict[str, Any]) -> None:
    if "back_to" in entry:
        history.go_back(entry["back_to"])
        history.sets_record &= entry.get("sets_record", True)
    elif "redo" in entry:
        history.go_forward()
    elif entry["step"] >= history.next_number:
        kinds = {kind.__name__: kind for kind in (*SHARED_EVENTS, *game.events)}
        events: list[Event] = [msgspec.convert(one, kinds[one["type"]]) for one in entry["events"]]
        game.check(fold(history.head.state, events))
        history.add(entry["step"], events, entry["by_player"])


def _checksum(entry: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(entry, sort_keys=True, separators=(",", ":")).encode())


def _line(entry: dict[str, Any]) -> str:
    return json.dumps(entry | {"crc": _checksum(entry)}, separators=(",", ":")) + "\n"


def _entry(row: str) -> dict[str, Any] | None:
    try:
        entry = json.loads(row)
        return entry if entry.pop("crc") == _checksum(entry) else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


class SaveLines:
    """What a save holds of a game in play: all of it, as if table talk had never been said.

    Events about overheard words are left out. If the words turn out to be somebody's answer, those
    events take their places in the lines that were written without them.
    """

    def __init__(self, history: History) -> None:
        """`history` is what the save has already."""
        self.lines: list[str] = []
        """What follows that. One is empty where a whole step is left out."""
        self._incomplete: dict[int, Step] = {}
        # Whatever is said of words that are in the save must be saved too, or it would not fold.
        self._saved_words = {
            event.overheard(before)
            for step in history.reachable()
            for event, before, _ in step.replay()
        } | {None}

    def add_step(self, step: Step) -> None:
        owned = {event.owned(before) for event, before, _ in step.replay()} - self._saved_words
        self._saved_words |= owned
        if owned:
            for place, earlier in list(self._incomplete.items()):
                self._write(place, earlier)
        self.lines.append("")
        self._write(len(self.lines) - 1, step)

    def add_undo(self, back_to: int, sets_record: bool) -> None:
        """What was revealed may not be in the save, so the loss of the record is."""
        lost_record = {} if sets_record else {"sets_record": False}
        self.lines.append(_line({"back_to": back_to} | lost_record))

    def add_redo(self) -> None:
        self.lines.append(_line({"redo": True}))

    def _write(self, place: int, step: Step) -> None:
        events = [
            event
            for event, before, _ in step.replay()
            if event.overheard(before) in self._saved_words
        ]
        self.lines[place] = step_line(step, events) if events else ""
        if len(events) < len(step.events):
            self._incomplete[place] = step
        else:
            self._incomplete.pop(place, None)
