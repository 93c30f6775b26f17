"""All that a table keeps, gathered in one folder."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from host.games import house_rules
from host.referee import Referee, votes
from host.settings import Settings
from host.storage.records import Records
from host.storage.saves import Saves, claim
from host.voiceprints import VoiceBook
from host.voiceprints.voiceprint import FILE_NAME as VOICES_FILE


class Home:
    """With no folder, nothing is read or kept. `now` only dates saves and records."""

    def __init__(self, folder: Path | None, now: Callable[[], datetime] = datetime.now) -> None:
        self.now = now
        self.settings = Settings(house_rules(), folder and folder / "settings.toml")
        self.records = Records(folder and folder / "records.json")
        self.referee = Referee(folder and folder / votes.FILE_NAME)
        self.voices = VoiceBook(folder and folder / VOICES_FILE)
        self.saves = Saves(folder / "saves") if folder else None
        self._lock = (
            FileLock(folder / "host.lock", timeout=0, thread_local=False) if folder else None
        )

    @property
    def problems(self) -> list[str]:
        return self.settings.problems + self.records.problems + self.voices.problems

    def claim(self) -> bool:
        """False if another host is using the folder. Both can, but the table should know."""
        return self._lock is None or claim(self._lock)

    def release(self) -> None:
        if self._lock:
            self._lock.release(force=True)
