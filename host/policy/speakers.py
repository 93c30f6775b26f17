"""Whose voice an utterance was in, as far as the host may rely on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from host.policy.thresholds import THRESHOLDS


@dataclass(frozen=True)
class Attribution:
    chances: Mapping[str, float] = field(default_factory=dict)
    """For each person whose voice is known. What is left is the chance of somebody else."""

    @property
    def name(self) -> str | None:
        """None when unsure."""
        likely = (name for name, chance in self.chances.items() if chance >= THRESHOLDS.voice)
        return next(likely, None)

    def allows(self, name: str) -> bool:
        """Whether it can be taken for theirs, where all else says that it is."""
        return self.name in (None, name) and not self.rules_out(name)

    def rules_out(self, *names: str) -> bool:
        return all(self.chances.get(name, 1.0) <= THRESHOLDS.not_voice for name in names)
