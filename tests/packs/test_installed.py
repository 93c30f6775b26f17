"""Loading a table's pack, filling it, and finding categories in it."""

import pytest

from host.errors import HostError
from host.packs import find_category, label_key, load_pack
from host.packs.installed import add_pack
from host.packs.pack import CARDS


@pytest.fixture
def write(tmp_path):
    def write(*lines):
        path = tmp_path / "ours.txt"
        path.write_text("\n".join(lines))
        return str(path)

    return write


def round_of(pack, number):
    return [items[number - 1].label for items in pack.lists]


def test_the_tables_own_categories_come_up_first(write):
    labels = [f"topic {number}" for number in range(11)]
    pack = load_pack(write(*labels))
    assert pack.name == "ours"
    assert round_of(pack, 1) == labels[:9]
    assert round_of(pack, 2) == labels[9:] + round_of(load_pack("everyday"), 1)[2:]


def test_a_category_goes_on_a_card_that_leaves_it_playable(write):
    pack = load_pack(write("a long word: abcdefghijklmnopqrvwxyz", "anything at all"))
    assert pack.lists[CARDS.index("STU")][0].label == "a long word"
    assert pack.lists[0][0].label == "anything at all"


def test_only_the_surname_decides_the_card(write):
    pack = load_pack(write("a poet (surname): Barbara Poe"))
    assert pack.lists[0][0].label == "a poet"


def test_filling_repeats_nothing_when_the_table_has_a_whole_default_card(write):
    pack = load_pack(write(*(each.label.upper() for each in load_pack("everyday").lists[0])))
    assert len({label_key(each.label) for items in pack.lists for each in items}) == 81


def test_a_bare_label_borrows_the_answers_of_a_shipped_category(write):
    ours = {each.label: each for items in load_pack(write("Composers")).lists for each in items}
    assert ours["Composers"].surnames
    assert "Mozart" in ours["Composers"].answers


def test_a_name_in_any_case():
    assert load_pack(" Hard").name == "hard"


@pytest.mark.parametrize("name", ["harder", "", ".", "no\0file", "x" * 5000], ids=len)
def test_an_unknown_pack_is_answered_with_those_there_are(name):
    with pytest.raises(HostError, match="packs are everyday, children, hard"):
        load_pack(name)


def test_a_category_is_found_in_any_pack():
    assert find_category("FRUITS").label == "a fruit"
    assert find_category("chemical elements").answers[0] == "oxygen"
    assert find_category("a moon of Saturn") is None


def test_an_added_pack_is_searched_as_it_now_stands(write):
    path = add_pack(write("a moon of Saturn: Titan", "fruit: rambutan"))
    assert find_category("moons of Saturn").answers == ("Titan",)
    assert {"apple", "rambutan"} <= set(find_category("fruit").answers)
    path.write_text("a moon of Saturn: Titan, Rhea")
    assert find_category("moons of Saturn").answers == ("Titan", "Rhea")
    path.write_text("version: 9")
    assert find_category("moons of Saturn") is None
