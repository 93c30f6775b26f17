"""Putting categories on the nine cards, where each card's own letters will be out."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from host.english import spoken
from host.english.text import letters_of
from host.packs.pack import CARDS, LIST_LENGTH, Category, label_key

ENOUGH = 8
"""Answers that a category needs with its card's letters out."""


def answers_left(category: Category, card: str) -> tuple[str, ...]:
    """The listed answers that use none of the card's letters."""
    return tuple(_surviving(category, card))


def _surviving(category: Category, card: str) -> Iterator[str]:
    def survives(answer: str) -> bool:
        readings = (one.split() for one in spoken.readings(answer))
        ways = (way for words in readings for way in spoken.checked(words, category.surnames))
        return any(set(card).isdisjoint(letters_of(way)) for way in ways)

    return filter(survives, category.answers)


@lru_cache(maxsize=8)
def lay_out(
    own: tuple[Category, ...], default: tuple[Category, ...]
) -> tuple[tuple[Category, ...], ...]:
    """Nine lists. Round N uses item N, so `own` fills them round by round; `default` the rest."""
    lists: list[list[Category]] = [[] for _ in CARDS]
    for start in range(0, len(own), len(CARDS)):
        one_round = own[start : start + len(CARDS)]
        for category, card in zip(one_round, _best_cards(one_round), strict=True):
            lists[card].append(category)
    _fill(lists, default)
    return tuple(tuple(items) for items in lists)


def _best_cards(categories: Sequence[Category]) -> tuple[int, ...]:
    """A different card for each: the most playable choice, and of those the file's order."""
    if not any(map(_cost, categories, CARDS)):
        return tuple(range(len(categories)))
    costs = [[_cost(category, card) for card in CARDS] for category in categories]

    @cache
    def best(taken: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        if len(taken) == len(costs):
            return 0, ()
        choices = []
        for card in set(range(len(CARDS))) - taken:
            cost, others = best(taken | {card})
            choices.append((cost + costs[len(taken)][card], (card, *others)))
        return min(choices)

    return best(frozenset())[1]


def _cost(category: Category, card: str) -> int:
    """Squared, so that two tight categories are preferred to one with no answer at all."""
    left = len(list(islice(_surviving(category, card), ENOUGH)))
    return 0 if left >= min(ENOUGH, len(category.answers)) else (ENOUGH - left) ** 2


def _fill(lists: list[list[Category]], default: Sequence[Category]) -> None:
    """Top up each list from the default pack's same card, and from other cards if need be."""
    used = {label_key(category.label) for items in lists for category in items}
    spare: list[Category] = []
    for index, category in enumerate(default):
        if label_key(category.label) not in used:
            items = lists[index % len(CARDS)]
            (items if len(items) < LIST_LENGTH else spare).append(category)
    for card, items in zip(CARDS, lists, strict=True):
        if len(items) < LIST_LENGTH:
            spare.sort(key=lambda category: len(answers_left(category, card)))
            items += [spare.pop() for _ in range(LIST_LENGTH - len(items))]
