"""What the host takes from a form, and what it makes of it."""

import pytest

from host.dialogue.inputs import Screenful
from host.views.web import forms
from tests.support.scripted_table import ScriptedTable
from tests.support.snapshots import announce, table


@pytest.mark.parametrize(
    "request_",
    [
        ["form", "remove_player", ["Cy"]],
        ["form", "remove_player", ["Ada", "Ben"]],
        ["form", "remove_player", [["Ada"]]],
        ["form", "join", [" "]],
        ["form", "age", ["Ada", "nine"]],
        ["form", "quit", []],
        ["form", "add_points", ["Ada", "1"]],
    ],
)
def test_only_what_a_form_offers_is_taken(served, screen, request_):
    served.view.show(announce("", table()))
    screen.until("table")
    assert screen.refusal(*request_) == "It can't be done from here."
    assert screen.refusal("form", "remove_player", ["Ben"]) is None
    assert served.next_posted().meant.value == "Ben"


def test_a_phone_has_no_forms(served, phone):
    ada = phone("Ada")
    served.view.show(announce("", table()))
    assert ada.until("table")["forms"] == []
    assert ada.refusal("form", "remove_player", ["Ben"]) == "It can't be done from here."


def press(game, shown, intent, *values):
    reply = game.session.type(forms.filled_in(shown, intent, values))
    return " ".join(one.say for one in reply)


@pytest.mark.parametrize("letter", "AIO")
def test_a_letter_that_is_also_a_word_can_replace_the_last(letter):
    game = ScriptedTable("nonchalant", all_letters_free=True)
    game.type("cover Z")
    press(game, Screenful(game.state, game.moment), "undo", letter)
    assert game.game_state.round.gone == letter


def test_a_correction_is_left_if_it_would_now_be_about_something_else():
    game = ScriptedTable("nonchalant", all_letters_free=True)
    game.type("cover Z")
    shown = Screenful(game.state, game.moment)
    game.type("cover Q")
    assert "too late" in press(game, shown, "undo", "B")
    game.type("loser pays on")
    assert "instead" not in game["corrections"]


def test_a_score_can_be_put_right_while_the_deal_goes_on():
    game = ScriptedTable("noggin")
    shown = Screenful(game.state, game.moment)
    game.type("")
    press(game, shown, "add_points", "Ben", "1")
    assert game.game_state.scores == (0, 1)
