"""Reads the training sentences in `examples/`. docs/grammar.md has their format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host import understanding
from host.understanding.grammar import shipped

FOLDER = Path(__file__).with_name("examples")
TALK = "none"
SLIPS = "slips.txt"
_HEADING = re.compile(r"## ([\w=]+): (.*)")
_LINE = re.compile(r"(?:(\d+)x )?(.+)")


@dataclass(frozen=True)
class Pattern:
    text: str
    """With [brackets] round the value, and {placeholders}."""
    label: str
    game: str | None
    phases: tuple[str, ...]


def patterns(with_slips: bool = True) -> Iterator[Pattern]:
    for path in sorted(FOLDER.glob("*/*.txt")):
        game = path.parent.name if path.parent.name in understanding.games() else None
        yield from _read(path, game) if with_slips or path.name != SLIPS else ()


def phases_of(game: str | None) -> tuple[str, ...]:
    """With no game, every game's. The questions of `confirm` stand for it."""
    games = [game] if game else understanding.games()
    found = (phase for one in games for phase in shipped().phases_of(one))
    return tuple(phase for phase in dict.fromkeys(found) if phase != "confirm")


def _read(path: Path, game: str | None) -> Iterator[Pattern]:
    label, phases = "", phases_of(game)
    for line in path.read_text(encoding="utf-8").splitlines():
        if heading := _HEADING.fullmatch(line):
            label = heading[1]
            phases = phases_of(game) if heading[2] == "any" else tuple(heading[2].split(", "))
        elif not line.startswith("#") and (example := _LINE.fullmatch(line.strip())):
            times, text = example.groups()
            yield from [Pattern(text, label, game, phases)] * int(times or 1)
