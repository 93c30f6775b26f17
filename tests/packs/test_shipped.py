"""The three packs that ship."""

import re

import pytest
from spellchecker import SpellChecker

from host.english.text import fold
from host.packs import label_key, load_pack, pack_names
from host.packs.layout import answers_left
from host.packs.pack import CARDS

SHIPPED = ("everyday", "children", "hard")
NEEDS_SIGHT = re.compile(
    r"\b(logo|flag|colou?r|picture|photo|looks?|see|shiny|red|blue|green|yellow|black|white)s?\b"
)


def categories(name):
    return [category for items in load_pack(name).lists for category in items]


@pytest.fixture(scope="module")
def is_everyday():
    counts = SpellChecker().word_frequency

    def check(answer, category):
        # The word counts leave out most names, so a name goes by its place in the list.
        if answer[0].isupper():
            return answer in category.answers[:40]
        words = re.findall(r"[a-z']+", fold(answer))
        return min(counts[word] for word in words) >= counts.total_words / 1_000_000

    return check


def test_the_default_is_listed_first():
    assert pack_names() == SHIPPED


@pytest.mark.parametrize("name", SHIPPED)
def test_nine_cards_of_nine_categories_with_generous_answers(name):
    assert [len(items) for items in load_pack(name).lists] == [9] * 9
    assert min(len(category.answers) for category in categories(name)) >= 40


def test_no_category_comes_twice():
    keys = {label_key(category.label) for name in SHIPPED for category in categories(name)}
    assert len(keys) == 3 * 81


@pytest.mark.parametrize("name", SHIPPED)
def test_each_category_has_eight_everyday_answers_with_its_own_card_out(name, is_everyday):
    short = {}
    for card, items in zip(CARDS, load_pack(name).lists, strict=True):
        for category in items:
            left = [each for each in answers_left(category, card) if is_everyday(each, category)]
            if len(left) < 8:
                short[category.label] = left
    assert short == {}


def test_a_rare_word_is_not_everyday(is_everyday):
    fruit = next(each for each in categories("everyday") if each.label == "a fruit")
    assert is_everyday("lemon", fruit)
    assert not is_everyday("greengage", fruit)


@pytest.mark.parametrize("name", SHIPPED)
def test_labels_read_aloud_well_and_need_no_sight(name):
    for category in categories(name):
        assert re.fullmatch(r"(an?|something|someone) [A-Za-z' ,-]+", category.label)
        assert not NEEDS_SIGHT.search(category.label)


def test_name_categories_go_by_surname():
    by_surname = {each.label: each for each in categories("everyday") if each.surnames}
    assert set(by_surname) == {"an actor", "a singer", "an author", "a US president"}
    assert by_surname["an author"].answers[:2] == ("Shakespeare", "Dickens")
