"""A pack with more categories than the cards have places."""

import json

import msgspec
import pytest

from host.games.nonchalant.rules import shuffle
from tests.support.scripted_table import ScriptedTable


@pytest.fixture
def table_with(tmp_path):
    def table_with(size, **options):
        labels = ["a fruit", *(f"topic {number}" for number in range(1, size))]
        (tmp_path / "big.json").write_text(json.dumps(labels))
        return labels, ScriptedTable("nonchalant", pack=str(tmp_path / "big.json"), **options)

    return table_with


def dealt(cards):
    return {category.label for items in cards.lists for category in items}


def test_it_deals_nine_cards_from_all_over_the_pack_and_the_save_stays_small(table_with):
    labels, table = table_with(2000)
    cards = table.game_state.cards
    assert [len(items) for items in cards.lists] == [9] * 9
    assert len(dealt(cards) & set(labels)) == 81
    assert dealt(cards) & set(labels[1000:])
    assert len(msgspec.json.encode(cards)) < 8000
    assert shuffle(table.game_state.table, []) == cards


def test_it_deals_the_unseen_and_then_those_seen_longest_ago(table_with):
    labels, table = table_with(300)
    cards = shuffle(table.game_state.table, labels[5:])
    assert dealt(cards) == set(labels[:81])
    assert {items[0].label for items in cards.lists} == set(labels[:9])


def test_each_round_takes_the_freshest_category_of_its_card(table_with):
    _, table = table_with(300, players=[], bots=2)
    state = table.game_state
    assert len(state.seen) >= 9
    for items in state.cards.lists:
        played = [each.label in state.seen for each in items]
        assert played[:5] == sorted(played[:5], reverse=True)
