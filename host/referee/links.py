"""Whether two words are linked, for Association and Disassociation."""

from functools import lru_cache

from host.lines import line
from host.referee import forms, relatedness
from host.referee.encoder import Encoder
from host.referee.scales import Ruling, scales
from host.referee.verdict import Verdict


def rule(first: str, second: str, wants_link: bool, encoder: Encoder | None) -> Verdict:
    answer = f"{first} {second}"
    ruling = linked(first, second, encoder)
    if ruling == "unsure":
        doubt = line("referee.doubtful_link", first=first, second=second)
        return Verdict("unsure", "meaning", doubt, answer)
    is_linked = ruling == "yes"
    reason = line("referee.linked" if is_linked else "referee.unlinked", first=first, second=second)
    return Verdict("yes" if is_linked == wants_link else "no", "meaning", reason, answer)


def linked(first: str, second: str, encoder: Encoder | None) -> Ruling:
    return _linked(*sorted((forms.plain(first), forms.plain(second))), encoder)


@lru_cache(maxsize=8192)
def _linked(first: str, second: str, encoder: Encoder | None) -> Ruling:
    if relatedness.is_listed(first, second):
        return "yes"
    scale = scales()[relatedness.scale_name(encoder)]
    ruling = scale.ruling(scale.score(relatedness.evidence(first, second, encoder)))
    # Knowing no link is worth nothing where the host hardly knows one of the words.
    familiar = relatedness.is_familiar(first) and relatedness.is_familiar(second)
    return "unsure" if ruling == "no" and not familiar else ruling
