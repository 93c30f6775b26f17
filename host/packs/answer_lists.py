"""Answers as people list them: in brackets, with an "and" before the last, with a full stop."""

import re

from host.packs.wording import describes, is_kind_of, is_set_phrase

_BRACKETS = re.compile(r"(.+?)\s*[(\[]([^()\[\]]+)[)\]]\.?")
_EXAMPLES = re.compile(r"(?:e\.? ?g\b\.?|like\b|such as\b|for (?:example|instance))[\s,:]*", re.I)
_CONDITION = re.compile(
    r"(?:not?|any|only|except|but|in|on|from|with|without|must|can|either|past|first|last)\b", re.I
)
_TAILING_OFF = re.compile(r"(?:\s+(?:etc\.?|and so on\.?)|\.{3}|\u2026)$", re.IGNORECASE)
_ABBREVIATION = re.compile(r"(?:\b(?:\w|jr|sr|inc|co|ltd|bros|st|mrs?|dr|etc)|\.\w+)\.$", re.I)
_LAST_TWO = re.compile(r"(.+?) (?:and|or|&) (.+)")
_SERVED_TOGETHER = re.compile(
    r"food|dish|meal|drink|flavou?r|sandwich|dessert|snack|breakfast|lunch|dinner|filling|topping",
    re.IGNORECASE,
)


def split_brackets(label: str) -> tuple[str, str]:
    """The label, and the answers that its brackets hold. A condition stays in the label."""
    if not (found := _BRACKETS.fullmatch(label)):
        return label, ""
    bare, inside = found.groups()
    if examples := _EXAMPLES.match(inside):
        return bare, f"{inside[examples.end() :]}."
    parts = [part.strip() for part in re.split("[,;]", inside)]
    if any(is_kind_of(part, bare) for part in parts) and not any(map(_CONDITION.match, parts)):
        return bare, inside
    is_list = len(parts) > 1 and not any(map(_CONDITION.match, parts))
    return (bare, inside) if is_list and not all(map(describes, parts)) else (label, "")


def with_last_parted(label: str, answers: list[str]) -> list[str]:
    """At the end of a sentence "pear and plum" is two answers, but "fish and chips" is one."""
    if not answers:
        return answers
    *others, last = answers
    bare = _TAILING_OFF.sub("", last)
    if not _ABBREVIATION.search(bare):
        bare = bare.removesuffix(".")
    if others and (after_comma := re.match(r"(?:and|or|&) (.+)", bare)):
        return [*others, after_comma[1]]
    if pair := last_two(bare):
        members = all(is_kind_of(one, label) for one in pair) and not _SERVED_TOGETHER.search(label)
        if members or (bare != last and not any(map(_LAST_TWO.match, others))):
            return [*others, *pair]
    return [*others, bare]


def last_two(answer: str) -> tuple[str, ...]:
    """The two answers that this one may be."""
    found = _LAST_TWO.fullmatch(answer)
    if not found or "," in answer or found[2].startswith("the ") or is_set_phrase(answer):
        return ()
    return found.groups()
