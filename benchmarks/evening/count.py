"""What an evening's play cost, and the report of it."""

from collections import Counter
from dataclasses import dataclass, field

TARGET = 1.25
_CONFIRMATIONS = ("read-back", "claim")


@dataclass
class EveningCount:
    """The counters go by kind of move."""

    made: Counter = field(default_factory=Counter)
    failed: Counter = field(default_factory=Counter)
    utterances: Counter = field(default_factory=Counter)
    """All that was said to the host. Under `talk` is what it took to put table talk right."""
    wrong: Counter = field(default_factory=Counter)
    talk: int = 0
    interruptions: int = 0
    miss_sounds: int = 0

    @property
    def moves(self):
        return self.made.total() + self.failed.total()

    def report(self):
        said, made = self.utterances.total(), self.made.total()
        confirmations = sum(self.made[kind] for kind in _CONFIRMATIONS)
        print(f"{'':12}{'made':>6}{'failed':>8}{'utterances':>12}{'a move':>8}{'wrong':>7}")
        for kind in sorted(self.utterances | self.wrong):
            spent, done = self.utterances[kind], self.made[kind]
            cells = f"{done:6}{self.failed[kind]:8}{spent:12}{_each(spent, done):>8}"
            print(f"{kind:12}{cells}{self.wrong[kind]:7}")
        print(
            f"Utterances for each move made: {_each(said, made)} ({said} for {made};"
            f" the aim is {TARGET})",
            f"  {confirmations} of those moves are read-backs and claims that the rules demand."
            f" With their utterances, but not as moves: {_each(said, made - confirmations)}",
            f"Failed moves: {self.failed.total()}",
            f"Wrong actions: {self.wrong.total()}",
            f"Interruptions: {self.interruptions} in {self.talk} remarks;"
            f" {self.miss_sounds} more got only the sound of a miss",
            sep="\n",
        )


def _each(utterances, moves):
    return f"{utterances / moves:.2f}" if moves else "-"
