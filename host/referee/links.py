"""Whether two words are linked, for Association and Disassociation."""

from host.lines import line
from host.referee import forms, knowledge
from host.referee.encoder import Encoder
from host.referee.verdict import Verdict


def rule(first: str, second: str, wants_link: bool, encoder: Encoder | None) -> Verdict:
    answer = f"{first} {second}"
    likeness = float(encoder.vector(first) @ encoder.vector(second)) if encoder else 0.3
    linked = likeness > 0.41 or forms.key(first) in knowledge.associates().get(
        forms.key(second), ()
    )
    if not linked and likeness > 0.21:
        doubt = line("referee.doubtful_link", first=first, second=second)
        return Verdict("unsure", "meaning", doubt, answer)
    reason = line("referee.linked" if linked else "referee.unlinked", first=first, second=second)
    return Verdict("yes" if linked == wants_link else "no", "meaning", reason, answer)
