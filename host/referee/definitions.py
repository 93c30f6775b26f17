"""What a word means, short enough to say aloud."""

import re

from host.english import labels, lexicon, wordnet
from host.english.wordnet import Sense
from host.referee import family_safe, word_lists
from host.referee.categories.topics import topic_index

_ASIDE = re.compile(r"\s*\([^)]*\)?|[`\"]")
_CLAUSE_START = frozenset(
    {"that", "which", "who", "where", "with", "having", "used", "especially", "usually"}
    | {"and", "or", "in", "for", "from", "by", "as"}
)
_MEANINGS_TRIED = 8
_MOST_WORDS = 18
_FEWEST_WORDS = 6


def define(word: str, label: str = "") -> str | None:
    """The likeliest meaning that a family can hear, with no full stop."""
    term = lexicon.plain(word)
    if family_safe.is_coarse_word(term) or family_safe.has_coarse_word(term, ("coarse",)):
        return None
    senses = lexicon.meanings(term)[:_MEANINGS_TRIED]
    if family_safe.has_coarse_word(term, ("grim",)):  # Said of a person, many are insults.
        senses = tuple(sense for sense in senses if sense.topic != "person")
    for sense in sorted(senses, key=lambda one: senses.index(one) - _fit(one, term, label)):
        if not family_safe.is_coarse(sense) and (text := _shortened(sense.definition)):
            return text
    return None


def _fit(sense: Sense, term: str, label: str) -> int:
    """WordNet's order comes from books, where a mole is a measure. Our lists know the table's."""
    kinds = {word for key in wordnet.ancestors(sense) for word in wordnet.sense(key).words}
    about = lexicon.defining_words(sense) | kinds
    listings = {
        labels.head(listing.label) for listing in topic_index().by_member.get(lexicon.key(term), ())
    }
    everyday = about & (
        listings - {"thing"} | set(word_lists.associates().get(lexicon.key(term), ()))
    )
    asked_for = labels.head(label) in about
    return 20 * asked_for + 3 * min(len(everyday), 3) + 2 * (sense.topic in lexicon.CONCRETE)


def _shortened(definition: str) -> str:
    words = re.split("[;:]", _ASIDE.sub("", definition))[0].split()
    if len(words) > _MOST_WORDS:
        breaks = [at for at in range(_FEWEST_WORDS, _MOST_WORDS + 1) if words[at] in _CLAUSE_START]
        whole = [at for at in breaks if words[at] not in ("and", "or")] or breaks
        words = words[: whole[-1]] if whole else words
        while words[-1] in _CLAUSE_START:
            words.pop()
    return " ".join(words).strip(" ,:")
