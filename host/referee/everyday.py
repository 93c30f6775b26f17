"""The family-safe words that everybody knows, alone and in pairs, for bots and hints.

A pair is asked for by its `initials`: two small letters, in alphabetical order.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, permutations, product

from host.english import lexicon
from host.referee import descriptions, dictionary, family_safe, links, word_lists
from host.referee.encoder import SentenceEncoder
from host.referee.word_lists import entries, once

_SHORTEST_WORD = 3
_THINGS_WARMED = 3
_THINGS_DESCRIBED = 4


@once
def words() -> tuple[str, ...]:
    """The words of our association lists, those with the most associates first."""
    associates = word_lists.associates()
    listed = dict.fromkeys(word for pair in word_lists.associations() for word in pair)
    plain = (word for word in listed if word.islower() and is_sayable(word))
    return tuple(sorted(plain, key=lambda word: -len(associates[lexicon.key(word)])))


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
    senses = lexicon.meanings(word)
    in_lower_case = bool(senses) and senses[0].words[0].islower()
    is_named = dictionary.is_name(word) and lexicon.key(word) not in word_lists.associates()
    return in_lower_case and not is_named and dictionary.is_word(word) and family_safe.is_safe(word)


@once
def _lines() -> tuple[str, str]:
    common = (word for word in dictionary.counts().common if len(word) >= _SHORTEST_WORD)
    return "\n".join(words()), "\n".join([*common, *sorted(listed_words())])


def associates(word: str) -> list[str]:
    """Words that go with it and do not give it away, the plainest first."""
    key = lexicon.key(word)
    linked = word_lists.associates().get(key, {})
    apart = (one for its, one in linked.items() if key not in its and its not in key)
    return sorted(filter(is_sayable, apart), key=lambda one: (key, one) not in _first_thoughts())


@once
def _first_thoughts() -> frozenset[tuple[str, str]]:
    """A bribe brings money to mind, but money does not bring a bribe."""
    return frozenset((lexicon.key(cue), word) for cue, word in word_lists.associations())


def linked_pairs(initials: str) -> Sequence[str]:
    return _associations().get(initials, ())


def listed_descriptions(initials: str) -> Sequence[str]:
    return _descriptions().get(initials, ())


def made_up_descriptions(initials: str) -> Iterator[str]:
    """An adjective that suits a whole class of things, and a thing of that class."""
    for rank in range(_THINGS_DESCRIBED):
        for first, second in dict.fromkeys(permutations(initials, 2)):
            nouns = [noun for noun in _things()[second] if lexicon.is_thing(noun)][rank:][:1]
            fitting = [word for word in descriptions.families() if word[0] == first][rank:]
            suited = (f"{a} {n}" for a, n in product(fitting, nouns) if descriptions.suits(a, n))
            yield from islice((pair for pair in suited if is_sayable(pair.split()[0])), 1)


def odd_pairs(initials: str, quick: bool) -> Iterator[str]:
    """Things that are probably not linked. With `quick`, only those that `warm` has prepared."""
    each = _THINGS_WARMED if quick else None
    ones, others = (list(enumerate(_things()[letter][:each])) for letter in initials)
    # Diagonal by diagonal, so that one word does not come up three times running.
    couples = sorted(product(ones, others), key=lambda both: (both[1][0] - both[0][0]) % len(ones))
    return (f"{one} {other}" for (_, one), (_, other) in couples if one != other)


def warm_odd_pairs(encoder: SentenceEncoder | None) -> None:
    """Each new word costs a run of the model."""
    for things in _things().values():
        for thing in things[:_THINGS_WARMED]:
            links.evidence_for(thing, thing, encoder)


@once
def _associations() -> Mapping[str, list[str]]:
    return _by_initials(word_lists.associations())


@once
def _descriptions() -> Mapping[str, list[str]]:
    return _by_initials(word_lists.descriptions())


def _by_initials(pairs: Iterable[tuple[str, str]]) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for one, other in pairs:
        if is_sayable(one) and is_sayable(other):
            found["".join(sorted((one[0] + other[0]).lower()))].append(f"{one} {other}")
    return found


@once
def _things() -> Mapping[str, tuple[str, ...]]:
    return dict(entries("things.txt"))
