"""Typed lines that would be a move, or a name, if they were read carelessly."""

import pytest

from tests.support.phases import before_a_steal
from tests.support.scripted_table import ScriptedTable

SENDERS = [{}, {"seat": "Ada", "private": True}]


@pytest.mark.parametrize("sender", SENDERS, ids=["the table", "a phone"])
def test_a_line_with_a_question_mark_is_never_a_move(sender):
    table = ScriptedTable("nonchalant", all_letters_free=True)
    for text in ("R ok?", "R ok?", "S?", "R? ok", "R?!", "?R", "R\N{FULLWIDTH QUESTION MARK}"):
        assert table.type(text, **sender).startswith("Cover "), text
    table.type("yes", **sender)
    table.type("no, D?", **sender)
    assert table.game_state.round.gone == "R"


@pytest.mark.parametrize(
    ("text", "people", "bots"),
    [
        ("Ada, Ben and a bot", ["Ada", "Ben"], ["matching"]),
        ("Ada, Ben, bot", ["Ada", "Ben"], ["matching"]),
        ("Ada, a bot and Ben", ["Ada", "Ben"], ["matching"]),
        ("Ada and a hard bot", ["Ada"], ["hard"]),
        ("Ada, Ai and Ben", ["Ada", "Ai", "Ben"], []),
        ("remove bot", [], []),
    ],
)
def test_a_bot_among_the_names_is_neither_lost_nor_seated_as_a_person(text, people, bots):
    table = ScriptedTable("noggin", ())
    table.type(text)
    assert [one["bot"] or one["name"] for one in table["seats"]] == [*people, *bots]


def test_a_steal_is_the_buzzer_s_unless_another_had_begun_to_say_it():
    table, word = before_a_steal()
    began = table.moment
    table.type("Ada", seat="Ada")
    assert table.say(f"Siobhan, {word}") == "Too late."
    table.say(f"Siobhan, {word}", moment=began)
    assert table["turn"] == "Siobhan"
