"""What `wordhost demo` needs from a game: its synthetic players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from host.referee import Referee

Snapshot = Mapping[str, Any]
"""The state that any view gets. The players know no more than people at the table would."""

_CLEAR_LENGTH = 6


@dataclass(frozen=True)
class Remark:
    speaker: str
    intent: str
    """The intent meant, which also names its phrasings: `demo_INTENT` in the game's phrases."""
    value: str | None = None


class DemoPlayers(Protocol):
    def remark(self, state: Snapshot) -> Remark | None:
        """What someone says now, or None to let the clock run."""


@dataclass(frozen=True)
class Demo:
    players: Callable[[Referee, Random], DemoPlayers]
    chapter: str
    """The key of the snapshot that changes where the transcript has a new paragraph."""
    progress: tuple[str, ...]
    """Keys that change when the game has moved on, so that a remark is a new one again."""


def easily_heard(answers: Sequence[str]) -> list[str]:
    """A synthetic voice's short words are often misheard, so its longer ones, if it has any."""
    clear = [one for one in answers if min(map(len, one.split())) >= _CLEAR_LENGTH]
    return clear or list(answers)
