"""What an engine is, and what it gives back. Each engine imports this and knows no other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from host.audio.sound import Samples
from host.understanding.meaning import Context


@dataclass(frozen=True)
class Hypothesis:
    text: str
    probability: float
    unsure_words: frozenset[str] = frozenset()
    """Those of a sentence that may be wrong though the rest is right, in lower case."""
    garbled: bool = False
    """So much of the sentence is in doubt that its gist is not to be acted on unasked."""


@dataclass(frozen=True)
class Transcript:
    hypotheses: list[Hypothesis]
    """Likeliest first. What they leave short of one is the chance that it was something else."""
    overlapping: bool = False
    """It sounded like two people at once, if the engine can tell."""
    sentence: bool = False
    """It was clearly one whole sentence, so no part of it is to be heard alone."""
    second_opinion: Callable[[], list[Hypothesis]] | None = None
    """Better hypotheses, at several times the cost, if the engine has a larger model."""


class Engine(Protocol):
    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        """What may have been said in a few seconds of speech at 16 kHz."""

    def load_second_opinion(self, model: str) -> None:
        """Safe while another thread transcribes. A model that does not load is done without."""
