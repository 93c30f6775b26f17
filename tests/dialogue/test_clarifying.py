"""Never a dead end: the host offers its guess, or says what it can take."""

import pytest

from host.understanding.meaning import Intent
from tests.support.evidence import meant
from tests.support.scripted_table import ScriptedTable


@pytest.fixture
def table():
    table = ScriptedTable("nonchalant", all_letters_free=True, taught=True)
    table.live = True
    return table


def half_understood(table, name, value=None):
    return table.hear(meant(Intent(name, value, chance=0.5)))


def test_a_guess_is_offered_and_done_on_a_yes(table):
    assert half_understood(table, "cover", "T") == "Cover T, tango?"
    assert "T" in table["available"]
    table.say("yes")
    assert "T" not in table["available"]


def test_a_wrong_guess_at_a_letter_is_put_right_with_another(table):
    half_understood(table, "cover", "T")
    table.say("no, D")
    assert {"D", "T"} & set(table["available"]) == {"T"}


@pytest.mark.parametrize(("name", "value"), [("cover", "T"), ("challenge", None), ("pause", None)])
def test_a_question_that_nobody_answers_lapses(table, name, value):
    half_understood(table, name, value)
    assert table.session.timer.seconds <= 5
    assert table.wait() == "Ada."
    assert table.say("yes") == ""
    assert (table["phase"], table["turn"], len(table["available"])) == ("turn", "Ada", 26)


@pytest.mark.parametrize(("name", "value"), [("cover", "T"), ("pause", None)])
def test_play_goes_on_over_a_question(table, name, value):
    half_understood(table, name, value)
    table.say("cover K")
    assert ({"K", "T"} & set(table["available"]), table["turn"]) == ({"T"}, "Ben")


def test_a_question_does_not_restart_a_clock():
    table = ScriptedTable("nonchalant", live=True)
    thinking = table.session.timer
    half_understood(table, "pause")
    table.wait()
    assert table.session.timer == thinking


@pytest.mark.parametrize(
    ("moves", "things"),
    [
        ((), "cover and a letter, challenge or letters left."),
        (("cover B", "challenge", "my word is boot"), "a letter on the card you want or I object."),
    ],
)
def test_what_is_not_understood_gets_the_things_that_can_be_said_now(table, moves, things):
    table.type(*moves)
    assert table.say("Host, the purple dishwasher sings").endswith(things)


def test_in_set_up_they_are_those_of_the_question_in_hand():
    table = ScriptedTable()
    assert table.say("Host, the purple dishwasher sings").endswith("the name of a game or rules.")


@pytest.mark.parametrize("words", ["defin otter", "spel tulip for me"])
def test_a_mistyped_request_is_not_ruled_on_as_the_word(table, words):
    assert table.type("cover Z", "challenge", words).endswith("?")
    assert table["word"] is None


@pytest.mark.parametrize("enter", ["type", "say"])
@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["cover P"], "L is in my word"),
        (["cover P"], "I call dibs"),
        (["cover P"], "what's your word for sofa"),
        (["cover P", "challenge", "I give up", "yes"], "what's on the card with Y"),
    ],
)
def test_a_remark_or_a_question_is_not_carried_out(table, enter, moves, words):
    table.type(*moves)
    before = table.game_state
    getattr(table, enter)(words)
    assert table.game_state == before


def test_a_pair_that_fits_the_card_but_may_be_a_request_is_asked_about():
    table = ScriptedTable("noggin", real_cards=True)
    assert table.type("describe, S and D", "Ada, spell dog").endswith("Is that a call?")


@pytest.mark.parametrize("source", [{"seat": "Ben", "private": True}, None])
def test_a_remark_on_the_category_does_not_replace_it(source):
    table = ScriptedTable("nonchalant", live=True)
    category, words = table["category"], "the category is hard"
    asked = table.type(words, **source) if source else table.say(words)
    assert (asked, table["category"]) == ("Change the category to hard?", category)
