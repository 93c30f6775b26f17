"""What a word means, short enough to say aloud."""

import re

from host.referee import decency, forms, lexicon

_ASIDE = re.compile(r"\s*\([^)]*\)?|[`\"]")
_CLAUSE_START = frozenset({"that", "which", "with", "having", "used", "especially", "usually"}) | {
    *("and", "or", "in", "for", "from", "by", "where", "who", "as")
}
_MOST_WORDS = 18
_FEWEST_WORDS = 6


def define(word: str) -> str | None:
    """The likeliest meaning that a family can hear, with no full stop."""
    term = forms.plain(word)
    if decency.has_coarse_word(term, ("coarse",)):
        return None
    for sense in lexicon.meanings(term):
        text = _shortened(sense.definition)
        if text and not decency.is_coarse(sense) and not decency.has_coarse_word(text, ("coarse",)):
            return text
    return None


def _shortened(definition: str) -> str:
    words = _ASIDE.sub("", definition).partition(";")[0].split()
    if len(words) > _MOST_WORDS:
        breaks = [at for at in range(_FEWEST_WORDS, _MOST_WORDS + 1) if words[at] in _CLAUSE_START]
        whole = [at for at in breaks if words[at] not in ("and", "or")] or breaks
        words = words[: whole[-1]] if whole else words
        while words[-1] in _CLAUSE_START:
            words.pop()
    return " ".join(words).strip(" ,:")
