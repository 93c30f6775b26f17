"""The family-safe words that everybody knows."""

import re
from collections.abc import Iterator

from host.referee.data_files import once
from host.referee.lexicon import dictionary, family_safe, forms, spelling_lists, word_lists

_SHORTEST_WORD = 3


@once
def words() -> tuple[str, ...]:
    """The words of our association lists, those with the most associates first."""
    associates = word_lists.associates()
    listed = dict.fromkeys(word for pair in word_lists.associations() for word in pair)
    plain = (word for word in listed if word.islower() and is_sayable(word))
    return tuple(sorted(plain, key=lambda word: -len(associates[forms.key(word)])))


def is_sayable(listed_word: str) -> bool:
    """Whether a word from our own lists is one to call out."""
    long_enough = listed_word.isalpha() and len(listed_word) >= _SHORTEST_WORD
    return long_enough and not family_safe.is_unfit_member(listed_word.lower())


def matching(pattern: str) -> Iterator[str]:
    """Everyday words that match whole: ours, and then the dictionary's. Some come twice."""
    search = re.compile(f"^(?:{pattern})$", re.MULTILINE)
    ours, common = _lines()
    yield from (match[0] for match in search.finditer(ours))
    yield from filter(_is_plain_word, (match[0] for match in search.finditer(common)))


@once
def listed_words() -> frozenset[str]:
    """The words of all our own lists: the ones that nobody would argue about."""
    return frozenset(filter(is_sayable, word_lists.vocabulary()))


def _is_plain_word(word: str) -> bool:
    """Subtitles are also full of names, grunts and oaths."""
    senses = dictionary.meanings(word)
    in_lower_case = bool(senses) and senses[0].words[0].islower()
    is_named = spelling_lists.is_name(word) and forms.key(word) not in word_lists.associates()
    return in_lower_case and not is_named and dictionary.is_word(word) and family_safe.is_safe(word)


@once
def _lines() -> tuple[str, str]:
    common = (word for word in spelling_lists.counts().common if len(word) >= _SHORTEST_WORD)
    return "\n".join(words()), "\n".join([*common, *sorted(listed_words())])


def associates(word: str) -> list[str]:
    """Words that go with it and do not give it away, the plainest first."""
    key = forms.key(word)
    linked = word_lists.associates().get(key, {})
    apart = (one for its, one in linked.items() if key not in its and its not in key)
    return sorted(filter(is_sayable, apart), key=lambda one: (key, one) not in _first_thoughts())


@once
def _first_thoughts() -> frozenset[tuple[str, str]]:
    """A bribe brings money to mind, but money does not bring a bribe."""
    return frozenset((forms.key(cue), word) for cue, word in word_lists.associations())
