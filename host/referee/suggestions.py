"""Noggin answers for bots and hints: everyday, family-safe, and sure of a yes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice, permutations, product

from host.referee import calls
from host.referee.data_files import entries, once
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, everyday, word_lists
from host.referee.links import adjectives, relatedness
from host.referee.people import famous

_MOST = 16
_FEW = 4
_THINGS_WARMED = 3
_PATTERNS = {
    "bookend": "{0}.*{1}|{1}.*{0}",
    "neither": r"[^{0}{1}\n]+",
    "middle": ".+{0}.*{1}.+|.+{1}.*{0}.+",
}


def warm(encoder: SentenceEncoder | None) -> None:
    for action in ("bookend", "describe", "association"):
        answers(action, "AB", encoder)
    for things in _things().values():
        for thing in things[:_THINGS_WARMED]:
            relatedness.warm(thing, encoder)


@lru_cache(maxsize=4096)
def answers(action: str, prompt: str, encoder: SentenceEncoder | None) -> tuple[str, ...]:
    """`prompt` is two capitals, in alphabetical order."""
    if action == "initials":
        return famous.with_initials(prompt)
    pair = prompt.lower()

    def accepted(candidates: Iterable[str], most: int) -> list[str]:
        good = (
            call
            for call in _distinct(candidates)
            if calls.rule(call, action, prompt, False, encoder).verdict == "yes"
        )
        return list(islice(good, most))

    if action in _PATTERNS:
        return tuple(accepted(everyday.matching(_PATTERNS[action].format(*pair)), _MOST))
    if action == "disassociation":
        # Each new word costs a run of the model, so the warmed ones are tried first.
        warmed = accepted(_odd_couples(pair, _THINGS_WARMED), _MOST)
        return tuple(warmed if len(warmed) > 1 else accepted(_odd_couples(pair, None), 2))
    found = accepted(_listed_pairs()[action].get(pair, ()), _MOST)
    if action == "describe" and len(found) < _FEW:
        found = accepted([*found, *islice(_made_up_descriptions(pair), _FEW)], _MOST)
    return tuple(found)


def three_letter_words(piles: str) -> tuple[str, ...]:
    if len(piles) != 3:
        return ()
    rotations = dict.fromkeys(piles[at:] + piles[:at] for at in range(3))
    return tuple(word for word in rotations if word in _short_words())


@once
def _short_words() -> frozenset[str]:
    listed = (word for word in word_lists.vocabulary() if len(word) == 3)
    return frozenset(filter(everyday.is_sayable, listed))


def _distinct(candidates: Iterable[str]) -> Iterator[str]:
    seen = set()
    for call in candidates:
        if (key := calls.repeat_key(call)) not in seen:
            seen.add(key)
            yield call


def _odd_couples(pair: str, each: int | None) -> Iterator[str]:
    ones, others = (list(enumerate(_things()[letter][:each])) for letter in pair)
    # Diagonal by diagonal, so that one word does not come up three times running.
    couples = sorted(product(ones, others), key=lambda both: (both[1][0] - both[0][0]) % len(ones))
    return (f"{one} {other}" for (_, one), (_, other) in couples if one != other)


def _made_up_descriptions(pair: str) -> Iterator[str]:
    """An adjective that suits a whole class of things, and a thing of that class."""
    for rank in range(_FEW):
        for first, second in dict.fromkeys(permutations(pair, 2)):
            nouns = [noun for noun in _things()[second] if dictionary.is_thing(noun)][rank:][:1]
            fitting = [word for word in adjectives.families() if word[0] == first][rank:]
            suited = (f"{a} {n}" for a, n in product(fitting, nouns) if adjectives.suits(a, n))
            yield from islice((call for call in suited if everyday.is_sayable(call.split()[0])), 1)


@once
def _listed_pairs() -> Mapping[str, Mapping[str, list[str]]]:
    """By action, and then by their initials in alphabetical order."""
    lists = {"association": word_lists.associations(), "describe": word_lists.descriptions()}
    by_action: dict[str, dict[str, list[str]]] = {action: defaultdict(list) for action in lists}
    for action, pairs in lists.items():
        for one, other in pairs:
            if everyday.is_sayable(one) and everyday.is_sayable(other):
                initials = "".join(sorted((one[0] + other[0]).lower()))
                by_action[action][initials].append(f"{one} {other}")
    return by_action


@once
def _things() -> Mapping[str, tuple[str, ...]]:
    return dict(entries("things.txt"))
