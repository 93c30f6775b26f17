"""The family-safe words that everybody knows."""

import re
from collections.abc import Iterator

from host.referee import decency, forms, knowledge, lexicon, spelling_lists
from host.referee.letters import SHORTEST_WORD
from host.referee.loading import once


@once
def words() -> tuple[str, ...]:
    """The words of our association lists, those with the most associates first."""
    associates = knowledge.associates()
    listed = dict.fromkeys(word for pair in knowledge.associations() for word in pair)
    plain = (word for word in listed if word.islower() and is_sayable(word))
    return tuple(sorted(plain, key=lambda word: -len(associates[forms.key(word)])))


def is_sayable(listed_word: str) -> bool:
    """Whether a word from our own lists is one to call out."""
    long_enough = listed_word.isalpha() and len(listed_word) >= SHORTEST_WORD
    return long_enough and not decency.is_unfit_member(listed_word.lower())


def matching(pattern: str) -> Iterator[str]:
    """Everyday words that match whole: ours, and then the dictionary's. Some come twice."""
    search = re.compile(f"^(?:{pattern})$", re.MULTILINE)
    ours, common = _lines()
    yield from (match[0] for match in search.finditer(ours))
    yield from filter(_is_plain_word, (match[0] for match in search.finditer(common)))


def _is_plain_word(word: str) -> bool:
    """Subtitles are also full of names, grunts and oaths."""
    senses = lexicon.meanings(word)
    in_lower_case = bool(senses) and senses[0].words[0].islower()
    is_named = spelling_lists.is_name(word) and forms.key(word) not in knowledge.associates()
    return in_lower_case and not is_named and lexicon.is_word(word) and decency.is_decent(word)


@once
def _lines() -> tuple[str, str]:
    common = (word for word in spelling_lists.counts().common if len(word) >= SHORTEST_WORD)
    return "\n".join(words()), "\n".join(
        [*common, *sorted(filter(is_sayable, knowledge.vocabulary()))]
    )
