from dataclasses import replace

import pytest

from host.games import all_games
from host.games.noggin.state import Deck
from host.games.nonchalant.state import Cards
from host.packs.pack import Category
from tests.support.scripted_table import ScriptedTable

FRUIT = ("melon", "lemon", "fig", "pear", "kiwi", "passion fruit")


def _rig(monkeypatch, name, cards):
    rigged = replace(all_games()[name], shuffle=lambda table, seen: cards)
    monkeypatch.setitem(all_games(), name, rigged)


@pytest.fixture
def nonchalant(monkeypatch):
    """Every category is a fruit. With the default seed, M, N and O are out in round one."""

    def sit_down(rounds=9, **options):
        lists = tuple(
            tuple(Category(f"fruit {card}{item}", FRUIT) for item in range(1, 10))
            for card in "abcdefghi"
        )
        _rig(monkeypatch, "nonchalant", Cards(lists, rounds))
        return ScriptedTable("nonchalant", **options)

    return sit_down


@pytest.fixture
def noggin(monkeypatch):
    """Deals the cards given, and stops at the first action."""

    def sit_down(cards="T E N A M bookend A M bookend A M bookend", deal=True, **options):
        deck = tuple(cards.split())
        _rig(monkeypatch, "noggin", Deck(deck, sum(len(card) > 1 for card in deck)))
        table = ScriptedTable("noggin", **options)
        table.deal = lambda: _deal(table)
        if deal:
            table.deal()
        return table

    return sit_down


def _deal(table):
    for _ in range(10):
        if table["phase"] != "deal":
            return table.said
        table.type("")
    raise AssertionError("no action came up")
