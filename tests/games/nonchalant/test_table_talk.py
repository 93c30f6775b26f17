"""Talk, late speech and commands must not be taken for a move."""

import pytest

from host import understanding


@pytest.fixture
def table(nonchalant):
    return nonchalant(all_letters_free=True, taught=True)


@pytest.mark.parametrize(
    ("words", "letter"),
    [
        ("Oh.", "O"),
        ("why?", "Y"),
        ("tea?", "T"),
        ("you", "U"),
        ("see", "C"),
    ],
)
def test_a_lone_word_that_sounds_like_a_letter_is_asked_about(table, words, letter):
    assert table.say(words).endswith("?")
    assert len(table["available"]) == 26
    table.say("yes")
    assert letter not in table["available"]


@pytest.mark.parametrize("words", ["O", "cover O", "oscar", "Ada, O", "Host, O", "O as in orange"])
def test_heard_as_the_letter_or_with_anything_more_it_is_a_cover(table, words):
    table.say(words)
    assert "O" not in table["available"]


def test_typed_it_is_a_cover(table):
    table.type("o")
    assert "O" not in table["available"]


@pytest.mark.parametrize("late", ["cover B", "cover D", "delta", "challenge"])
def test_what_began_in_one_turn_does_not_take_the_next(table, late):
    began = table.moment
    table.say("cover B")
    table.say(late, moment=began)
    assert (table["phase"], table["turn"], len(table["available"])) == ("turn", "Ben", 25)


@pytest.mark.parametrize("move", ["Ada, cover D", "Ada covers D", "Ada, D", "Ada, challenge"])
def test_a_move_named_for_another_player_does_not_take_the_turn(table, move):
    table.say("cover B")
    assert table.say(move) == "It's Ben's turn."
    assert (table["phase"], table["turn"], len(table["available"])) == ("turn", "Ben", 25)


def test_a_quick_player_who_gives_their_name_need_not_wait_for_the_host(table):
    began = table.moment
    table.say("cover B")
    table.say("Ben, cover D", moment=began)
    assert "D" not in table["available"]


def test_host_pass_is_the_command_with_a_player_named_pass():
    race = understanding.Context("noggin", "race", ("Pass", "Ben"), racing=True)
    assert understanding.understand("Host, pass", race).name == "pass"
    assert understanding.understand("Pass", race).name == "buzz"
