"""Labelled input, as the evidence that the policy would be given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from host import understanding
from host.audio.sound import Samples
from host.dialogue import situation_in
from host.policy import Evidence, Situation
from host.understanding.meaning import TABLE_TALK, Context, Intent
from training import labelled
from training.speech.trials import Recordings

SENTENCES = Path(__file__).with_name("sentences.tsv")
"""Not the classifier's examples: it is surer of those than of anything that a player says."""
_ROWS = {
    "seat": ("letters", "commands", "words", "stray_words", "stray_commands", "noise", "chatter"),
    "seat_talker15": ("letters", "commands"),
}


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    situation: Situation
    meant: Intent
    source: str
    """The speaker, or the sentence. Cases of one source tend to go right or wrong together."""


def recorded(
    recordings: Recordings, hear: Callable[[Samples, Context], Evidence]
) -> Iterator[Case]:
    for condition, rows in _ROWS.items():
        for trial in (trial for row in rows for trial in recordings.trials(row, condition)):
            text, context = trial.text, trial.context
            meant = understanding.understand(text, context, typed=True) if text else TABLE_TALK
            yield Case(hear(trial.samples, context), situation_in(context), meant, trial.speaker)


def written(path: Path) -> Iterator[Case]:
    """As if spoken, and written down rightly."""
    for one in labelled.read(path):
        evidence = Evidence.of_text(one.text, one.context, spoken=True)
        meant = Intent(one.intent, one.value or None)
        yield Case(evidence, situation_in(one.context), meant, one.text)
