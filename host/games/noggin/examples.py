"""Answers for bots and hints: everyday, family-safe, and sure of a yes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from host.english.text import letters_of
from host.games.noggin import judging
from host.games.noggin.state import PILES
from host.referee import Referee

_MOST = 16
_FEW = 4
_SHORT_WORD = 6
_PATTERNS = {
    "bookend": "{0}.*{1}|{1}.*{0}",
    "neither": r"[^{0}{1}\n]+",
    "middle": ".+{0}.*{1}.+|.+{1}.*{0}.+",
}


def answers(referee: Referee, action: str, letters: str) -> tuple[str, ...]:
    """The best known first."""
    found = _answers(referee, action, "".join(sorted(letters_of(letters))))
    return referee.not_voted_out(judging.vote_topic(action), found)


def for_a_child(referee: Referee, action: str, letters: str) -> tuple[str, ...]:
    if action == "initials":
        return referee.characters_with_initials(letters)
    found = answers(referee, action, letters)
    return tuple(sorted(found, key=lambda words: max(map(len, words.split())) > _SHORT_WORD))


def are_familiar(referee: Referee, action: str, words: str) -> bool:
    """Whether anyone at a table would know them."""
    if action == "initials":
        return referee.is_household_name(words) or bool(referee.character(words))
    return all(map(referee.is_everyday, words.split()))


def three_letter_words(referee: Referee, piles: str) -> tuple[str, ...]:
    """What the three piles spell clockwise."""
    letters = letters_of(piles).lower()
    starts = range(PILES if len(letters) == PILES else 0)
    rotations = dict.fromkeys(letters[at:] + letters[:at] for at in starts)
    return tuple(filter(referee.is_everyday, rotations))


def warm(referee: Referee) -> None:
    for action in ("bookend", "describe", "association", "initials"):
        _answers(referee, action, "AB")
    referee.warm_odd_pairs()


@lru_cache(maxsize=4096)
def _answers(referee: Referee, action: str, letters: str) -> tuple[str, ...]:
    if action == "initials":
        return referee.people_with_initials(letters)
    pair = letters.lower()

    def accepted(candidates: Iterable[str], most: int = _MOST) -> tuple[str, ...]:
        good = (
            call
            for call in _distinct(referee, candidates)
            if judging.rule_unvoted(referee, call, action, letters, False).verdict == "yes"
        )
        return tuple(islice(good, most))

    if action in _PATTERNS:
        return accepted(referee.words_matching(_PATTERNS[action].format(*pair)))
    if action == "association":
        return accepted(referee.linked_pairs(pair))
    if action == "disassociation":
        quick = accepted(referee.odd_pairs(pair, quick=True))
        return quick if len(quick) > 1 else accepted(referee.odd_pairs(pair, quick=False), 2)
    listed = accepted(referee.listed_descriptions(pair))
    if len(listed) >= _FEW:
        return listed
    return accepted([*listed, *islice(referee.made_up_descriptions(pair), _FEW)])


def _distinct(referee: Referee, candidates: Iterable[str]) -> Iterator[str]:
    seen = set()
    for call in candidates:
        if (key := referee.repeat_key(call)) not in seen:
            seen.add(key)
            yield call
