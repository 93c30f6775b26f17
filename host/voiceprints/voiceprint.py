"""What is kept of a voice. No speech can be made from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

SIZES = {"embedding": 256, "middle": 256, "top": 256, "spectrum": 128, "pitch": 21}
"""The parts of a voiceprint, in order."""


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
