"""Family-safe pairs of words with given initials: two small letters, in alphabetical order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, permutations, product

from host.referee.data_files import entries, once
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, everyday, word_lists
from host.referee.links import adjectives, relatedness

_THINGS_WARMED = 3
_THINGS_DESCRIBED = 4


def linked(initials: str) -> Sequence[str]:
    return _associations().get(initials, ())


def descriptions(initials: str) -> Sequence[str]:
    return _descriptions().get(initials, ())


def made_up_descriptions(initials: str) -> Iterator[str]:
    """An adjective that suits a whole class of things, and a thing of that class."""
    for rank in range(_THINGS_DESCRIBED):
        for first, second in dict.fromkeys(permutations(initials, 2)):
            nouns = [noun for noun in _things()[second] if dictionary.is_thing(noun)][rank:][:1]
            fitting = [word for word in adjectives.families() if word[0] == first][rank:]
            suited = (f"{a} {n}" for a, n in product(fitting, nouns) if adjectives.suits(a, n))
            yield from islice((pair for pair in suited if everyday.is_sayable(pair.split()[0])), 1)


def odd(initials: str, quick: bool) -> Iterator[str]:
    """Things that are probably not linked. With `quick`, only those that `warm` has prepared."""
    each = _THINGS_WARMED if quick else None
    ones, others = (list(enumerate(_things()[letter][:each])) for letter in initials)
    # Diagonal by diagonal, so that one word does not come up three times running.
    couples = sorted(product(ones, others), key=lambda both: (both[1][0] - both[0][0]) % len(ones))
    return (f"{one} {other}" for (_, one), (_, other) in couples if one != other)


def warm(encoder: SentenceEncoder | None) -> None:
    """Each new word costs a run of the model."""
    for things in _things().values():
        for thing in things[:_THINGS_WARMED]:
            relatedness.warm(thing, encoder)


@once
def _associations() -> Mapping[str, list[str]]:
    return _by_initials(word_lists.associations())


@once
def _descriptions() -> Mapping[str, list[str]]:
    return _by_initials(word_lists.descriptions())


def _by_initials(pairs: Iterable[tuple[str, str]]) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for one, other in pairs:
        if everyday.is_sayable(one) and everyday.is_sayable(other):
            found["".join(sorted((one[0] + other[0]).lower()))].append(f"{one} {other}")
    return found


@once
def _things() -> Mapping[str, tuple[str, ...]]:
    return dict(entries("things.txt"))
