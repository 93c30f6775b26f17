"""Reads the training sentences in `examples/`. docs/grammar.md has their format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host import understanding
from host.understanding.classifier.encoding import KINDS, intent_of
from host.understanding.grammar import shipped

FOLDER = Path(__file__).with_name("examples")
TALK = "none"
SLIPS = "slips.txt"
_SEVERAL = "several"
_OUT_OF_PLAY = ("setup", "over", "paused")
_HEADING = re.compile(r"## ([\w= ]+): (.*)")
_LINE = re.compile(r"(?:(\d+)x )?(.+)")
_ACT = re.compile(r"\(([\w= ]+)\) ([^(]+)")


@dataclass(frozen=True)
class Part:
    """The words of one act, with [brackets] round its slots, and {placeholders}."""

    text: str
    label: str
    kind: str

    @classmethod
    def of(cls, text: str, heading: str) -> "Part":
        """The heading is a label, and then the kind if it is not the label's usual one."""
        label, _, kind = heading.rpartition(" ")
        if kind in KINDS and label:
            return cls(text, label, kind)
        name = intent_of(heading).name
        kinds = (understanding.traits(game, name).kind for game in understanding.games())
        return cls(text, heading, next((one for one in kinds if one != "request"), "request"))


@dataclass(frozen=True)
class Pattern:
    parts: tuple[Part, ...]
    game: str | None
    phases: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)

    @property
    def label(self) -> str:
        return _SEVERAL if self.parts[1:] else self.parts[0].label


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
    heading, phases = "", phases_of(game)
    groups = {"any": phases, "play": tuple(one for one in phases if one not in _OUT_OF_PLAY)}
    for line in path.read_text(encoding="utf-8").splitlines():
        if found := _HEADING.fullmatch(line):
            heading, named = found[1], found[2].split(", ")
            phases = tuple(phase for name in named for phase in groups.get(name, (name,)))
        elif not line.startswith("#") and (example := _LINE.fullmatch(line.strip())):
            times, text = example.groups()
            acts = _ACT.findall(text) if heading == _SEVERAL else [(heading, text)]
            parts = tuple(Part.of(words.strip(), label) for label, words in acts)
            yield from [Pattern(parts, game, phases)] * int(times or 1)
