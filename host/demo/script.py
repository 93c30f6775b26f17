"""What the demo needs from each game's players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Snapshot = Mapping[str, Any]
"""The state that any view gets. The players know no more than people at the table would."""

_CLEAR_LENGTH = 6


@dataclass(frozen=True)
class Remark:
    speaker: str
    intent: str
    """The intent meant, which also names its phrasings in `grammars/en/say/demo.yaml`."""
    value: str | None = None


class Script(Protocol):
    def remark(self, state: Snapshot) -> Remark | None:
        """What someone says now, or None to let the clock run."""


def easily_heard(answers: Sequence[str]) -> list[str]:
    """A synthetic voice's short words are often misheard, so its longer ones, if it has any."""
    clear = [one for one in answers if min(map(len, one.split())) >= _CLEAR_LENGTH]
    return clear or list(answers)
