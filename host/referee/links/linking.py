"""Whether two words are linked."""

from functools import lru_cache

from host.lines import line
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import forms
from host.referee.links import relatedness
from host.referee.logistic import Ruling, logistic_models
from host.referee.verdict import Verdict

_SURELY_LINKED, _SURELY_UNLINKED = 1.5, 0.7
"""How far past its bar, in log odds, a ruling is knowledge and no guess."""


def rule(first: str, second: str, wants_link: bool, encoder: SentenceEncoder | None) -> Verdict:
    answer = f"{first} {second}"
    ruling = linked(first, second, encoder)
    if ruling == "unsure":
        doubt = line("referee.doubtful_link", first=first, second=second)
        return Verdict("unsure", "meaning", doubt, answer)
    is_linked = ruling == "yes"
    reason = line("referee.linked" if is_linked else "referee.unlinked", first=first, second=second)
    sure = linked(first, second, encoder, _SURELY_LINKED if is_linked else -_SURELY_UNLINKED)
    verdict: Ruling = "yes" if is_linked == wants_link else "no"
    return Verdict(verdict, "meaning", reason, answer, guessed=sure != ruling)


def linked(first: str, second: str, encoder: SentenceEncoder | None, margin: float = 0.0) -> Ruling:
    """`margin` asks for that much more evidence, in log odds."""
    one, other = sorted((forms.plain(first), forms.plain(second)))
    if relatedness.is_listed(one, other):
        return "yes"
    ruling = logistic_models()[relatedness.model_name(encoder)].ruling(
        _score(one, other, encoder) - margin
    )
    return "unsure" if ruling == "no" and not relatedness.may_be_unlinked(one, other) else ruling


@lru_cache(maxsize=8192)
def _score(one: str, other: str, encoder: SentenceEncoder | None) -> float:
    evidence = relatedness.evidence(one, other, encoder)
    return logistic_models()[relatedness.model_name(encoder)].score(evidence)
