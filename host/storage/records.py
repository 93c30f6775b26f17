"""What lasts between evenings: results, the categories seen lately, and what has been taught."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import chain, count
from pathlib import Path

from host.english.text import fold
from host.errors import HostError
from host.system.files import read_json, write_json

VERSION = 1
MAX_BYTES = 16 * 1024 * 1024
_EVENING = timedelta(hours=8)
_SEEN_KEPT = 2000
"""As many as a pack can hold."""


@dataclass(frozen=True)
class FinishedGame:
    game: str
    ended: datetime
    people: tuple[str, ...]
    winners: tuple[str, ...]
    bots: str | None
    """The strength of the strongest bot that played."""
    short: bool
    sets_record: bool
    personal_score: int | None
    daily: date | None = None
    """The day whose puzzle it was."""


@dataclass
class RecordsFile:
    version: int = VERSION
    outcomes: dict[str, FinishedGame] = field(default_factory=dict)
    """By game id, so that a game whose last verdict is reversed counts once."""
    seen: list[str] = field(default_factory=list)
    taught: list[str] = field(default_factory=list)
    practised: dict[str, list[str]] = field(default_factory=dict)
    """By game, who has had its practice round."""


class Records:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.problems: list[str] = []
        self.book = RecordsFile()
        try:
            self.book = self._read()
        except HostError as error:
            # A file that cannot be understood is never written over.
            self.problems.append(str(error))
            self._path = None

    def note(self, game_id: str, outcome: FinishedGame, seen: list[str], taught: set[str]) -> None:
        def change(book: RecordsFile) -> None:
            book.outcomes[game_id] = outcome
            book.seen = [*(old for old in book.seen if old not in seen), *seen][-_SEEN_KEPT:]
            book.taught = sorted({*book.taught, *taught})

        self._change(change)

    def note_practice(self, game: str, people: Collection[str], taught: Collection[str]) -> None:
        def change(book: RecordsFile) -> None:
            book.practised[game] = sorted({*book.practised.get(game, ()), *people})
            book.taught = sorted({*book.taught, *taught})

        self._change(change)

    def are_new_to(self, game: str, people: Iterable[str]) -> bool:
        """Whether any of them has neither finished a game of it nor practised it."""
        games = [one.people for one in self.book.outcomes.values() if one.game == game]
        known = set(map(fold, chain(*games, self.book.practised.get(game, ()))))
        return not known.issuperset(map(fold, people))

    def strike(self, game_id: str) -> None:
        if game_id in self.book.outcomes:
            self._change(lambda book: book.outcomes.pop(game_id, None))

    def tonight(self, now: datetime) -> Counter[str]:
        """Games won by each name this evening."""
        recent = [one for one in self.book.outcomes.values() if now - one.ended < _EVENING]
        return Counter(name for outcome in recent for name in outcome.winners)

    def against_bots(self, name: str, game: str) -> dict[str, tuple[int, int]]:
        """Games won and played, by the bots' strength."""
        tally: dict[str, tuple[int, int]] = {}
        for outcome in self._counted(name, game):
            if outcome.bots:
                won, played = tally.get(outcome.bots, (0, 0))
                tally[outcome.bots] = won + (fold(name) in map(fold, outcome.winners)), played + 1
        return tally

    def personal_best(self, name: str, game: str, short: bool, daily: bool = False) -> int | None:
        counted = self._counted(name, game)
        alike = [one for one in counted if (one.short, bool(one.daily)) == (short, daily)]
        scores = [one.personal_score for one in alike if one.personal_score is not None]
        return max(scores, default=None)

    def has_tried(self, name: str, game: str, day: date) -> bool:
        return any((one.game, one.daily) == (game, day) for one in self._of(name))

    def streak(self, name: str, today: date) -> int:
        """Days running with a puzzle of any game. Today's, if still to come, does not end it."""
        days = {one.daily for one in self._of(name)}
        last = today if today in days else today - timedelta(1)
        return next(back for back in count() if last - timedelta(back) not in days)

    def _counted(self, name: str, game: str) -> list[FinishedGame]:
        return [one for one in self._of(name) if one.sets_record and one.game == game]

    def _of(self, name: str) -> list[FinishedGame]:
        return [one for one in self.book.outcomes.values() if fold(name) in map(fold, one.people)]

    def _change(self, change: Callable[[RecordsFile], object]) -> None:
        """Raises HostError if the change holds for this evening only."""
        change(self.book)
        if self._path:
            # Another host may have added to the file since it was read.
            book = self._read()
            change(book)
            write_json(self._path, book)

    def _read(self) -> RecordsFile:
        if self._path is None:
            return RecordsFile()
        return read_json(self._path, MAX_BYTES, VERSION, RecordsFile, "No records are kept in it.")
