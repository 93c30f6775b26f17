"""Whether two words are linked."""

from functools import lru_cache

from host.phrasing.lines import line
from host.referee.encoder import SentenceEncoder
from host.referee.large import opinions
from host.referee.large.model import LargeModel
from host.referee.lexicon import forms
from host.referee.links import relatedness
from host.referee.logistic import Evidence, Ruling, logistic_models
from host.referee.verdict import Verdict

_SURELY = {"yes": 1.5, "no": -0.7}
"""How far past its bar, in log odds, a ruling is knowledge and no guess."""


def rule(
    first: str,
    second: str,
    wants_link: bool,
    encoder: SentenceEncoder | None,
    large: LargeModel | None = None,
) -> Verdict:
    answer = f"{first} {second}"
    ruling = linked(first, second, encoder)
    is_sure = ruling != "unsure" and ruling == linked(first, second, encoder, _SURELY[ruling])
    if large and ruling == "unsure":
        ruling = _second_opinion(*_in_order(first, second), encoder, large)
    if ruling == "unsure":
        doubt = line("referee.doubtful_link", first=first, second=second)
        return Verdict("unsure", "meaning", doubt, answer)
    is_linked = ruling == "yes"
    reason = line("referee.linked" if is_linked else "referee.unlinked", first=first, second=second)
    verdict: Ruling = "yes" if is_linked == wants_link else "no"
    return Verdict(verdict, "meaning", reason, answer, guessed=not is_sure)


def linked(first: str, second: str, encoder: SentenceEncoder | None, margin: float = 0.0) -> Ruling:
    """`margin` asks for that much more evidence, in log odds."""
    one, other = _in_order(first, second)
    if relatedness.is_listed(one, other):
        return "yes"
    model = logistic_models()[relatedness.model_name(encoder)]
    return _if_safe(model.ruling(_score(one, other, encoder) - margin), one, other)


def with_opinion(
    one: str, other: str, encoder: SentenceEncoder | None, large: LargeModel
) -> Evidence:
    return {"own score": _score(one, other, encoder)} | opinions.on_link(one, other, large)


def _second_opinion(
    one: str, other: str, encoder: SentenceEncoder | None, large: LargeModel
) -> Ruling:
    evidence = with_opinion(one, other, encoder, large)
    return _if_safe(logistic_models()[opinions.LINK].rule(evidence), one, other)


def _if_safe(ruling: Ruling, one: str, other: str) -> Ruling:
    return "unsure" if ruling == "no" and not relatedness.may_be_unlinked(one, other) else ruling


def _in_order(first: str, second: str) -> tuple[str, str]:
    one, other = sorted((forms.plain(first), forms.plain(second)))
    return one, other


@lru_cache(maxsize=8192)
def _score(one: str, other: str, encoder: SentenceEncoder | None) -> float:
    evidence = relatedness.evidence(one, other, encoder)
    return logistic_models()[relatedness.model_name(encoder)].score(evidence)
