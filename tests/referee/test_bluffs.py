"""What goes with a category is not thereby in it."""

import lzma

import pytest

from host import packs
from host.errors import HostError
from host.packs.pack import Category
from host.referee.categories.topics import KNOWLEDGE, is_studied, topic_index, topic_of
from training.__main__ import main
from training.referee import sources


@pytest.mark.slow
def test_the_shipped_knowledge_is_what_its_lists_build(tmp_path):
    """If this fails, run python -m training knowledge."""
    main(["knowledge", "--out", str(tmp_path / "built.xz")])
    shipped, built = (
        lzma.decompress(one.read_bytes()) for one in (KNOWLEDGE, tmp_path / "built.xz")
    )
    assert shipped.splitlines() == built.splitlines()


def test_a_near_miss_is_not_read_as_a_member_or_as_a_category():
    assert "orchard" not in topic_of(Category("a fruit")).members
    assert [one.label for one in topic_index().topics if "+" in one.label] == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("fruit:\n+ mabye: pumpkin", "mabye"),
        ("fruit:\n+ not: pip\n+ not: orchard", "second"),
        ("blorp:\n+ not: pip", "blorp"),
    ],
)
def test_a_slip_in_the_lists_is_named(monkeypatch, text, named):
    monkeypatch.setattr(sources, "entry_lines", lambda name: text.splitlines())
    with pytest.raises(HostError, match=named):
        sources.sources.__wrapped__()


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
