"""What an engine is, and what it gives back. Each engine imports this and knows no other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from host.audio.sound import Samples
from host.understanding.meaning import EVEN, Context

LONGEST_LETTER_SOUND = 3
"""In characters, as a letter may be written: "why". A cue word is longer."""


@dataclass(frozen=True)
class Hypothesis:
    text: str
    probability: float
    unsure_words: frozenset[str] = frozenset()
    """Those of a sentence that may be wrong though the rest is right, in lower case."""
    for_the_host: float = 1.0
    """The chance, by the sound of it, that these words were meant for the host."""


@dataclass(frozen=True)
class Transcript:
    hypotheses: list[Hypothesis]
    """Likeliest first. What they leave short of one is the chance that it was something else."""
    finished: float = EVEN
    """The chance that the speaker has no more to say, if the engine can tell."""
    overlapping: bool = False
    """It sounded like two people at once, if the engine can tell."""
    second_opinion: Callable[[], list[Hypothesis]] | None = None
    """Better hypotheses of a free answer, at several times the cost, from a larger model."""


class Engine(Protocol):
    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        """What may have been said in a few seconds of speech at 16 kHz."""

    def load_second_opinion(self, model: str) -> None:
        """Safe while another thread transcribes. A model that does not load is done without."""
