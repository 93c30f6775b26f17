"""What goes with a category is not thereby in it."""

import lzma

import pytest

from benchmarks.knowledge.build import build
from host import packs
from host.packs.pack import Category
from host.referee.categories.knowledge import KNOWLEDGE, is_studied
from host.referee.categories.topics import topic_of


def test_the_shipped_knowledge_is_what_its_lists_build():
    """If this fails, run python -m benchmarks.knowledge."""
    assert lzma.decompress(KNOWLEDGE.read_bytes()).decode().splitlines() == build().splitlines()


@pytest.mark.parametrize("pack", ["everyday", "children", "hard"])
def test_every_shipped_category_is_known_deeply(pack):
    categories = [category for card in packs.load_pack(pack).lists for category in card]
    assert [one.label for one in categories if not is_studied(topic_of(one))] == []


@pytest.mark.parametrize(
    ("label", "members", "bluffs"),
    [
        ("a fish", "halibut, guppy", "aquarium, fin, dolphin, angler"),
        ("a musical instrument", "theremin, sitar", "pianist, orchestra, melody"),
        ("something yellow", "daffodil, custard", "blueberry, coal"),
        ("a Pokemon", "Pikachu, Snorlax", "radiator, trainer"),
        ("a vehicle", "armoured tractor", "toy tractor, tractor driver, garage"),
        ("a tree", "larch, baobab", "branch, forest, lumberjack"),
        ("a dessert", "tiramisu, banoffee pie", "hammer, spoon"),
        ("something worn on the head", "tiara, helmet, hat", "sock, glove"),
        ("a chocolate bar", "Mars, Twix", "wrapper, cocoa"),
    ],
)
def test_members_are_told_from_parts_places_makers_and_users(referee, label, members, bluffs):
    def accepted(answers):
        return [one for one in answers if referee.member(one, Category(label)).verdict == "yes"]

    assert accepted(f"{members}, {bluffs}".split(", ")) == members.split(", ")


def test_a_near_miss_is_refused_with_what_it_is_instead(referee, said):
    verdict = referee.member("dolphin", Category("a fish"))
    assert (verdict.verdict, verdict.is_a_guess) == ("no", False)
    assert said(verdict) == "Dolphin? That's a mammal."
