"""What is kept of a voice, and what it says about who spoke. No speech can be made from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

SIZES = {"embedding": 256, "middle": 256, "top": 256, "spectrum": 128, "pitch": 21}
"""The parts of a voiceprint, in order."""
_SURE = 0.9
_CLEARLY_NOT = 0.02


@dataclass(frozen=True)
class Voiceprint:
    values: tuple[float, ...] = field(repr=False)
    weight: float
    """How much speech it stands for: 1 is about a second."""


def merged(voiceprints: Iterable[Voiceprint]) -> Voiceprint:
    prints = list(voiceprints)
    weight = sum(one.weight for one in prints)
    scaled = ([value * one.weight / weight for value in one.values] for one in prints)
    return Voiceprint(tuple(map(sum, zip(*scaled, strict=True))), weight)


@dataclass(frozen=True)
class Attribution:
    """Whose voice an utterance was in."""

    chances: Mapping[str, float] = field(default_factory=dict)
    """For each person whose voice is known. What is left is the chance of somebody else."""

    @property
    def name(self) -> str | None:
        """None when unsure."""
        return next((name for name, chance in self.chances.items() if chance >= _SURE), None)

    def allows(self, name: str) -> bool:
        """Whether it can be taken for theirs, where all else says that it is."""
        return self.name in (None, name) and not self.rules_out(name)

    def rules_out(self, name: str) -> bool:
        return self.chances.get(name, 1.0) <= _CLEARLY_NOT
