"""The nine cards for a new game."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from host.games.nonchalant.state import PACK, Cards
from host.games.table import SHORT, Table
from host.packs import find_category, load_pack
from host.packs.pack import Category
from host.phrasing.lines import Line, line


def shuffle(table: Table, seen: Collection[str]) -> Cards:
    """Each card's list in a new order, with the categories played lately at the bottom."""
    name = PACK.of(table.rules)
    random = Random(table.seed)
    filler = set() if name == PACK.default else _labels(PACK.default)

    def place(category: Category) -> tuple[bool, bool, float]:
        return category.label in seen, category.label in filler, random.random()

    lists = [tuple(map(_lean, sorted(items, key=place))) for items in load_pack(name).lists]
    labels = [category.label for items in lists for category in items]
    own = [label for label in labels if label not in filler and label not in seen]
    rounds = 3 if SHORT.of(table.rules) else 9
    return Cards(tuple(lists), rounds, tuple(own) if filler.intersection(labels) else ())


def offer_to_a_child(settings: Mapping[str, Any]) -> Line | None:
    return line("nonchalant.offer_childrens_pack") if PACK.of(settings) == PACK.default else None


def _labels(pack: str) -> set[str]:
    return {category.label for items in load_pack(pack).lists for category in items}


def _lean(category: Category) -> Category:
    """A save need not carry answers that the referee can look up by label."""
    return replace(category, answers=()) if find_category(category.label) == category else category
