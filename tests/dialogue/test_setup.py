import pytest

from host.dialogue import Seating
from host.errors import HostError
from tests.support.scripted_table import ScriptedTable


def test_a_game_is_set_up_by_voice():
    table = ScriptedTable()
    assert table.said == "Welcome to wordhost. Nonchalant or Noggin?"
    assert "Who's playing?" in table.say("let's play nonchalant")
    assert table.say("Ada and Ben").startswith("Ada and Ben.")
    table.say("one easy bot", "start")
    assert (table["phase"], table["players"]) == ("turn", ["Ada", "Ben", "Marlow"])
    assert table.game_state.table.seats[2].bot == "easy"


def test_one_player_is_told_to_add_a_bot():
    table = ScriptedTable()
    assert "at least 2 players" in table.type("nonchalant", "just me, Ada", "start")
    table.type("two bots")
    assert len(table["players"]) == 3


def test_a_name_can_be_mended_before_play():
    table = ScriptedTable()
    table.type("noggin", "Ada, Ben and Kit", "remove Ben", "rename Kit to Kate")
    assert table["players"] == ["Ada", "Kate"]


@pytest.mark.parametrize(
    ("names", "warning"), [("Jon and John", "sound alike"), ("Ada and Mike", "the letter M")]
)
def test_risky_names_are_pointed_out(names, warning):
    assert warning in ScriptedTable().type("nonchalant", names)


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        (["Ada", "ADA"], "both be called"),
        (list("ABCDEFGHI"), "only 8 seats"),
        (["Ada", " "], "at least one letter"),
        (["x" * 41], "at most 40"),
        (["Host"], "another name"),
    ],
)
def test_bad_names_are_refused(people, cause):
    with pytest.raises(HostError, match=cause):
        Seating("noggin").with_people(people)


def test_the_last_players_are_offered(home):
    ScriptedTable("noggin", ["Ada", "Kit"], home=home).close()
    table = ScriptedTable(home=home)
    assert "Is it Ada and Kit again?" in table.type("nonchalant")
    table.type("yes", "start")
    assert (table["game"], table["players"]) == ("nonchalant", ["Ada", "Kit"])


def test_the_sound_check_teaches_the_cues_and_tries_each_voice():
    table = ScriptedTable()
    table.type("noggin", "Ada and Ben", "sound check")
    assert {"turn", "go", "right", "wrong", "ten"} <= {one.cue for one in table.log}
    assert "lower" in table.say("no")
    assert table.home.settings.cues == "low"
    assert "Ada, say your name" in table.say("yes")
    assert "Loud and clear" in table.say("Ada")
    assert "didn't hear Ben" in table.wait()
    assert table["phase"] == "setup"
