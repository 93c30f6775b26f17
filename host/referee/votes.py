"""A table's past votes: a JSON file with a vote to a line, so that damage stays local."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from host.errors import HostError
from host.phrasing.lines import Line, line
from host.system.files import NewerFormatError, read_stored, write_atomically

FILE_NAME = "votes.json"
"""Its name in `paths.home()`."""
REAL_WORD = "(a real word)"
"""The topic of a vote on whether something is a word at all."""
VERSION = 1
MOST_VOTES = 5000
_MOST_BYTES = 8 * 1024 * 1024
_INNERMOST_OBJECT = re.compile(r"\{[^{}]*\}")

Ballots = dict[tuple[str, str], bool]


class Votes:
    """Never raises. When the file cannot be used, votes last until the program ends."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._ballots: Ballots | None = None
        self._unsaved: Ballots = {}
        self._troubles: dict[str, Line | None] = {}

    def ruling(self, topic: str, answer: str) -> bool | None:
        return self.ballots().get((topic, answer))

    def ballots(self) -> Ballots:
        if self._ballots is None:
            self._ballots = self._read()
        return self._ballots

    def record(self, topic: str, answer: str, stands: bool) -> None:
        self._unsaved[topic, answer] = stands
        # Read again first, so as to keep what another host has written meanwhile.
        older = [vote for vote in self._read().items() if vote[0] not in self._unsaved]
        self._ballots = dict([*older, *self._unsaved.items()][-MOST_VOTES:])
        if self._write(self._ballots):
            self._unsaved = {}

    def forget(self) -> int:
        count = len(self._read() | self._unsaved)
        self._ballots, self._unsaved = {}, {}
        if count and not self._write({}):
            self._path = None
        return count

    def trouble(self) -> Line | None:
        """Something wrong with the file that has not been told yet."""
        for key, untold in self._troubles.items():
            if untold:
                self._troubles[key] = None
                return untold
        return None

    def _read(self) -> Ballots:
        path = self._path
        try:
            if path is None or not path.exists():
                return {}
            text = read_stored(path, _MOST_BYTES, VERSION)
        except NewerFormatError:
            return self._leave_alone("referee.votes_newer")
        except (HostError, OSError):
            return self._leave_alone("referee.votes_unreadable")
        votes = _parse(text).get("votes")
        if not isinstance(votes, list) or not all(map(_is_vote, votes)):
            votes = list(filter(_is_vote, map(_parse, _INNERMOST_OBJECT.findall(text))))
            self._note("referee.votes_damaged")
            with suppress(OSError):
                write_atomically(path.with_name(f"{path.name}.damaged"), text)
        return {(vote["topic"], vote["answer"]): vote["stands"] for vote in votes}

    def _write(self, ballots: Ballots) -> bool:
        if self._path is None:
            return False
        rows = ",\n".join(
            json.dumps({"topic": topic, "answer": answer, "stands": stands})
            for (topic, answer), stands in ballots.items()
        )
        try:
            write_atomically(self._path, f'{{"version": {VERSION}, "votes": [\n{rows}\n]}}\n')
        except OSError:
            self._note("referee.votes_unsaved")
            return False
        return True

    def _leave_alone(self, why: str) -> Ballots:
        self._note(why)
        self._path = None
        return {}

    def _note(self, key: str) -> None:
        self._troubles.setdefault(key, line(key, file=self._path.name if self._path else ""))


def _parse(row: str) -> dict[str, Any]:
    try:
        value = json.loads(row)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _is_vote(row: Any) -> bool:
    kinds = {"topic": str, "answer": str, "stands": bool}
    return isinstance(row, dict) and all(isinstance(row.get(k), v) for k, v in kinds.items())
