"""Ages, times, favours, teams and house rules: the game and the settings file never differ."""

import tomllib

import pytest

from host.games.noggin.state import HEAD_START, NO_PENALTIES
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cleo", "Dev")


def stored(home):
    """Whatever is set, but for the players' names."""
    found = tomllib.loads((home / "settings.toml").read_text())
    return {
        key: one for key, one in found.items() if one and key not in ("version", "last_players")
    }


def seated(game, home, players=FOUR):
    """In play, or with no game, at set-up."""
    table = ScriptedTable(game, players, home=home)
    if game is None:
        table.type("noggin", " and ".join(players))
    return table


def favours(table, seat):
    seats = table.game_state.table
    given = seats.favours(HEAD_START, seat), seats.favours(NO_PENALTIES, seat)
    return (*given, seats.time_limit(1, seat))


def test_a_childs_favours_come_from_the_age_alone(home):
    ScriptedTable("nonchalant", home=home).type("Ben is seven")
    assert stored(home) == {"age": {"Ben": 7}}
    table = ScriptedTable("noggin", home=home)
    assert (favours(table, 0), favours(table, 1)) == ((False, False, 1), (True, True, 2))


@pytest.mark.parametrize(("time", "factor"), [("normal", 1), ("triple", 3)])
def test_a_childs_own_time_comes_first(time, factor):
    table = ScriptedTable("noggin")
    table.type("Ben is seven", f"give Ben {time} time")
    assert favours(table, 1) == (True, True, factor)


def test_a_favour_that_comes_with_the_age_is_not_said_to_be_off():
    table = ScriptedTable("noggin")
    assert "forget Ben's age" in table.type("Ben is seven", "no head start for Ben")


@pytest.mark.parametrize("words", ["forget Ben's age", "Ben is thirteen"])
def test_favours_that_were_stored_beside_an_age_end_with_it(home, words):
    home.mkdir()
    (home / "settings.toml").write_text(
        'version = 1\nhead_start = ["Ben", "Kit"]\nno_penalties = ["Ben"]\n'
        '[age]\nBen = 7\n[extra_time]\nBen = "double"\n'
    )
    table = ScriptedTable("noggin", home=home)
    table.type(words)
    assert favours(table, 1) == (False, False, 1)
    assert stored(home) == {"head_start": ["Kit"]} | ({"age": {"Ben": 13}} if "is" in words else {})


@pytest.mark.parametrize("game", ["nonchalant", "noggin", None])
def test_an_age_can_be_forgotten_and_that_undone(home, game):
    table = seated(game, home)
    assert "forgotten Ben's age" in table.type("Ben is seven", "forget Ben's age")
    assert stored(home) == {}
    assert "no age for Ben" in table.type("forget Ben's age")
    table.type("undo")
    assert stored(home) == {"age": {"Ben": 7}}


@pytest.mark.parametrize("game", ["nonchalant", "noggin", None])
def test_a_new_name_takes_every_fact_with_it_and_an_undo_brings_them_back(home, game):
    def facts(name):
        return {"age": {name: 7}, "extra_time": {name: "triple"}, "head_start": [name]}

    ScriptedTable("noggin", home=home).type("give Ben a head start")
    table = seated(game, home)
    table.type("Ben is seven", "give Ben triple time", "Ben and Ada are a team")
    table.type("rename Ben to Benny")
    assert stored(home) == facts("Benny")
    table.type("undo")
    assert stored(home) == facts("Ben")
    table.type("redo", *([] if game else ["start"]))
    assert table["teams"] == {"Team Benny": ["Benny", "Ada"]}
    table.type("finish now", "yes", "rematch")
    assert (table["teams"], stored(home)) == ({"Team Benny": ["Benny", "Ada"]}, facts("Benny"))


@pytest.mark.parametrize("game", ["nonchalant", "noggin", None])
@pytest.mark.parametrize("enter", ["type", "say"])
def test_a_team_has_everyone_who_was_named(game, enter):
    table = seated(game, None)
    getattr(table, enter)("Ada, Ben and Cleo are a team", *([] if game else ["start"]))
    assert table["teams"] == {"Team Ada": ["Ada", "Ben", "Cleo"]}


@pytest.mark.parametrize("moment", ["setup", "play", "over"])
@pytest.mark.parametrize(
    "words",
    [
        "loser pays on",
        "short game on",
        "Ben is seven",
        "give Ben double time",
        "Ada and Ben are a team",
    ],
)
def test_what_is_undone_is_not_in_the_file_or_the_next_game(home, moment, words):
    def next_game(*lines, home):
        table = ScriptedTable("nonchalant", FOUR if moment != "setup" else (), home=home)
        table.type(*{"setup": [" and ".join(FOUR)], "over": ["finish now", "yes"]}.get(moment, []))
        table.type(*lines)
        table.type(*{"setup": ["start"], "over": ["rematch"]}.get(moment, ["restart", "yes"]))
        return table.game_state.table.rules, table["teams"], stored(home)

    untouched, changed = next_game(home=home / "a"), next_game(words, home=home / "b")
    assert changed != untouched
    assert next_game(words, "undo", home=home / "c") == untouched
    assert next_game(words, "undo", "redo", home=home / "d") == changed


def test_changes_and_moves_are_undone_in_their_order(home):
    table = ScriptedTable("nonchalant", home=home, all_letters_free=True)
    table.type("cover B", "short game on", "cover D", "undo")
    assert (len(table["available"]), stored(home)) == (25, {"short": True})
    table.type("undo")
    assert (len(table["available"]), stored(home)) == (25, {})


def test_an_undo_does_not_store_what_only_a_flag_had_set(home):
    ScriptedTable("nonchalant", home=home, loser_pays=True).type("loser pays off", "undo")
    assert stored(home) == {}


def test_two_hosts_keep_each_others_ages(home):
    one, other = (ScriptedTable("noggin", names, home=home) for names in (FOUR[:2], FOUR[2:]))
    one.type("Ben is seven")
    other.type("Dev is nine", "Cleo is five")
    one.type("Ada is ten", "undo")
    assert stored(home) == {"age": {"Ben": 7, "Dev": 9, "Cleo": 5}}


def test_an_old_game_does_not_bring_a_forgotten_age_back(home):
    old = ScriptedTable("nonchalant", home=home)
    old.type("Ben is seven")
    old.close()
    later = ScriptedTable("noggin", home=home)
    later.type("forget Ben's age", "finish now", "yes")
    later.close()
    ScriptedTable(home=home, resume=True).type("rename Ben to Bo")
    assert stored(home) == {}
