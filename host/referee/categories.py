"""Whether an answer fits a Nonchalant category."""

from host import sounds
from host.lines import line
from host.packs.pack import Category
from host.referee import forms, lexicon, wording
from host.referee.encoder import Encoder
from host.referee.verdict import Verdict


def warm(encoder: Encoder | None) -> None:
    forms.key("colours")


def takes_surnames(category: Category) -> bool:
    return category.surnames


def _key(answer: str, category: Category) -> str:
    return forms.key(wording.surname(answer.split()) if category.surnames else answer)


def rule(answer: str, category: Category, encoder: Encoder | None) -> Verdict:
    if _key(answer, category) in {_key(member, category) for member in category.answers}:
        return Verdict("yes", "meaning", line("referee.member", answer=answer), answer)
    if not lexicon.is_known(answer):
        unknown = line("referee.unknown_answer", answer=answer)
        return Verdict("unsure", "word", unknown, answer, False)
    return Verdict("unsure", "meaning", line("referee.doubtful_member", answer=answer), answer)


def best_spelling(heard: str, category: Category, encoder: Encoder | None) -> str:
    spellings = (heard, *sounds.homophones(heard))
    return next((one for one in spellings if rule(one, category, encoder).verdict == "yes"), heard)


def members(category: Category, encoder: Encoder | None) -> tuple[str, ...]:
    return category.answers
