"""Something to be said, named by key. The words are in `grammars/en/say/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Cue = Literal["turn", "heard", "unclear", "go", "right", "wrong", "ten", "mic_off", "mic_on"]
"""The short sounds. `go` is played after its line, every other one before."""


class Secret(str):
    """A value of a `Line` that is spoken, but not shown at a table that hides its letters."""

    __slots__ = ()


@dataclass(frozen=True)
class Line:
    key: str
    """`file.name`: the phrase `name` in `grammars/en/say/file.yaml`. More dots go deeper,
    and a number picks from a list."""
    args: Mapping[str, Any] = field(default_factory=dict)
    cue: Cue | None = None
    voice: int = 0
    """0 is the host; each bot has a number of its own."""
    speaker: str | None = None
    """The bot who says it, for captions."""


def line(key: str, cue: Cue | None = None, /, **args: Any) -> Line:
    return Line(key, args, cue)
