"""A player tells the host how their name is said."""

import pytest

from host.games import house_rules
from host.loop.renderer_thread import LikelyReplies
from host.settings import Settings
from host.synthesis.voice import sentences
from tests.support.scripted_table import ScriptedTable

PLAYERS = ("李明", "Siobhan")


def heard(table):
    return " ".join(sentences(table.log[-1].spoken))


def stored(home):
    return Settings(house_rules(), home / "settings.toml").pronunciation


@pytest.fixture
def table(home):
    table = ScriptedTable("nonchalant", PLAYERS, home=home)
    table.type("李明 is pronounced Lee Ming")
    return table


def test_the_name_is_shown_as_written_and_said_as_asked_next_time_too(table, home):
    table.close()
    again = ScriptedTable("noggin", PLAYERS, home=home)
    assert "李明" in again.type("score")
    assert "Lee Ming" in heard(again)


def test_undo_takes_it_back_in_the_file_too(table, home):
    table.type("undo", "score")
    assert ("Li Ming" in heard(table), stored(home)) == (True, {})
    table.type("redo")
    assert stored(home) == {"李明": "Lee Ming"}


def test_it_follows_a_rename_until_it_is_dropped(table, home):
    assert "still say it as Lee Ming" in table.type("rename 李明 to Ming")
    assert stored(home) == {"Ming": "Lee Ming"}
    table.type("say my name normally", seat="Ming")
    assert stored(home) == {}


def test_the_host_asks_whose_name_unless_one_person_is_there(table, home):
    assert table.say("say my name as Shivawn") == "Who is that for?"
    table.say("Siobhan")
    assert stored(home)["Siobhan"] == "Shivawn"
    alone = ScriptedTable("noggin", ["Les"])
    alone.say("say my name as less")
    assert alone.home.settings.pronunciation == {"Les": "Less"}


def test_at_set_up_it_seats_nobody_and_can_be_undone(home):
    table = ScriptedTable(home=home)
    table.type("pronounce Siobhan as Shivawn")
    assert (table["players"], stored(home)) == ([], {"Siobhan": "Shivawn"})
    table.type("undo")
    assert stored(home) == {}


@pytest.mark.parametrize(
    ("text", "seat", "refusal"),
    [
        ("pronounce Cleo as Clayo", None, "Nobody here is called Cleo"),
        ("pronounce Siobhan as Lee Ming", None, "both be called"),
        (f"pronounce Siobhan as {'la' * 30}", None, "40"),
        ("pronounce Siobhan as Banana", "李明", "Siobhan"),
    ],
)
def test_what_would_confuse_the_table_is_refused(table, home, text, seat, refusal):
    assert refusal in table.type(text, seat=seat)
    assert stored(home) == {"李明": "Lee Ming"}


@pytest.mark.parametrize(("spellings", "name"), [({}, "Lee Ming"), ({"李明": "Sunny"}, "Sunny")])
def test_a_player_is_known_by_the_name_as_it_is_said(spellings, name):
    table = ScriptedTable("nonchalant", PLAYERS, pronunciation=spellings)
    table.say(f"give {name} double time")
    assert table.home.settings.values["extra_time"] == {"李明": "double"}


def test_a_name_is_rendered_ahead_as_it_will_be_said(table):
    likely = LikelyReplies()
    likely.note(table.state, 1, "auto", table.home.settings.values)
    assert "Lee Ming." in likely.wanted


def test_a_setting_below_the_names_in_the_file_is_no_name(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('[pronunciation]\nPack = "Pahk"\nvoice = "standard"\n')
    settings = Settings(house_rules(), path)
    assert settings.values == {"pronunciation": {"Pack": "Pahk"}, "voice": "standard"}


@pytest.mark.parametrize("name", ["李明", "محمد", "Ольга", "민수"])
def test_a_name_in_any_script_is_seated_with_the_rest(name):
    table = ScriptedTable()
    table.type("noggin", f"{name}, Siobhan and Ada")
    assert table["players"] == [name, "Siobhan", "Ada"]
