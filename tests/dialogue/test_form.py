"""Set-up as a form that is filled in any order, and changes of seats in play."""

import tomllib

import pytest

from host.understanding.meaning import Intent
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cleo", "Dev")
START = Intent("start")

OFFER = "Shall I teach you, with a quick practice? Or say start."


def act(name, value=None, **slots):
    return Intent(name, value, slots=slots)


def seated(people="Ada, Ben, Cleo", game="noggin", **options):
    table = ScriptedTable(game, (), **options)
    table.mean(act("names", people))
    return table


def test_one_utterance_fills_several_fields_and_gets_one_reply(home):
    table = ScriptedTable(home=home)
    said = table.mean(
        act("names", "Dana"),
        act("names", "Theo"),
        act("age", "Theo", years="8.5"),
        act("age", "Kit", years="6"),
        act("choose_game", "noggin"),
        act("add_bot", "easy"),
        act("set", "short", to="on"),
    )
    assert said == (
        "We'll play a short game. Noggin. Dana, Theo and Kit. 1 easy bot. Theo is 8 and Kit is 6: "
        f"a head start, no penalties, longer pauses and free clues. {OFFER}"
    )
    assert (table["players"], table["bots"]) == (["Dana", "Theo", "Kit", "Marlow"], ["Marlow"])
    table.type("undo")
    assert (table["game"], table["players"]) == (None, [])
    assert not any(
        tomllib.loads((home / "settings.toml").read_text()).get(key) for key in ("age", "short")
    )
    table.type("redo", "start")
    assert table.game_state.table.rules["age"] == {"Theo": 8, "Kit": 6}
    assert table.game_state.table.seats[3].bot == "easy"


def test_names_can_come_before_the_game():
    table = ScriptedTable()
    assert table.say("Ada and Ben") == "Ada and Ben. Nonchalant or Noggin?"
    assert table.say("noggin") == f"Noggin. {OFFER}"


def test_a_start_in_the_same_breath_names_the_players_once():
    table = ScriptedTable("noggin", ())
    assert table.mean(START, act("names", "Ada, Ben")).startswith("Noggin, with Ada and Ben.")


@pytest.mark.parametrize(
    ("intent", "players"),
    [
        (act("names", "Yusuf"), ["Ada", "Ben", "Cleo", "Yusuf"]),
        (act("names", "ben, Dev, dev"), ["Ada", "Ben", "Cleo", "Dev"]),
        (act("names", "Cleo, Ada"), ["Ada", "Ben", "Cleo"]),
        (act("names", "Cleo, Dev", who="only"), ["Cleo", "Dev"]),
        (act("choose_game", "noggin", players="Dev"), ["Ada", "Ben", "Cleo", "Dev"]),
        (act("age", "Dev", years="9"), ["Ada", "Ben", "Cleo", "Dev"]),
        (act("goes_first", "Ben"), ["Ben", "Cleo", "Ada"]),
        (act("goes_first", "Dev"), ["Dev", "Ada", "Ben", "Cleo"]),
        (act("remove_player", "Ben"), ["Ada", "Cleo"]),
        (act("remove_player", "Maureen"), ["Ada", "Ben", "Cleo"]),
        (act("sit_out", "Ben"), ["Ada", "Cleo"]),
        (act("come_back", "Dev"), ["Ada", "Ben", "Cleo", "Dev"]),
        (act("join", "Dev"), ["Ada", "Ben", "Cleo", "Dev"]),
        (act("hand_to_bot", "Ben"), ["Ada", "Cleo", "Marlow"]),
        (act("rename", "Ben", new="Benny"), ["Ada", "Benny", "Cleo"]),
        (act("rename", "Bem", new="Ben"), ["Ada", "Ben", "Cleo"]),
        (act("head_count", "5"), ["Ada", "Ben", "Cleo"]),
        (act("teams", "2"), ["Ada", "Ben", "Cleo"]),
        (act("add_bot"), ["Ada", "Ben", "Cleo", "Marlow"]),
        (act("bots", "1"), ["Ada", "Ben", "Cleo", "Marlow"]),
        (act("bots", "0"), ["Ada", "Ben", "Cleo"]),
        (act("remove_bot"), ["Ada", "Ben", "Cleo"]),
    ],
)
def test_an_act_changes_only_what_it_asks_for(intent, players):
    table = seated()
    earlier = len(table.log)
    table.mean(intent)
    assert (table["players"], table["phase"]) == (players, "setup")
    assert [one.event for one in table.log[earlier:]].count("prompt") == 1


def test_a_name_is_the_same_whatever_its_apostrophe():
    table = seated("D'Arcy, Ben")
    assert table.mean(act("names", "Darcy")) == f"D'Arcy and Ben. {OFFER}"
    table.mean(act("age", "darcy", years="9"), START)
    assert table.game_state.table.rules["age"] == {"D'Arcy": 9}
    assert table.mean(act("join", "Darcy")) == "D'Arcy is already playing."


def test_someone_who_only_watches_leaves_last_times_list(home):
    ScriptedTable("nonchalant", FOUR[:3], home=home).close()
    table = ScriptedTable("noggin", (), home=home)
    said = table.mean(act("remove_player", "Ben"))
    assert said.startswith("Ben isn't playing. Is it Ada and Cleo again?")
    table.type("yes")
    assert table["players"] == ["Ada", "Cleo"]


def test_a_head_count_asks_until_it_is_met():
    table = ScriptedTable("noggin", ())
    assert table.mean(act("head_count", "3")).startswith("3 players. Who's playing?")
    assert table.say("Ada and Ben") == "Ada and Ben. That's 2 of 3. Who else is playing?"
    assert table.say("Cleo").endswith(OFFER)
    assert "Say remove and a name" in table.mean(act("head_count", "2"))
    assert table.say("remove Ben").endswith(OFFER)
    assert "only 8 seats" in table.mean(act("head_count", "9"))


def test_a_lone_player_is_asked_their_name_and_then_for_bots():
    table = ScriptedTable("nonchalant", ())
    assert table.mean(act("head_count")).endswith("What's your name?")
    assert table.say("Ada") == "Ada. " + OFFER.replace("start", "how many bots shall play")
    table.say("two easy bots")
    assert table["begun"]


@pytest.mark.parametrize("people", ["Ada", "Ada, Ben"])
@pytest.mark.parametrize("words", ["add a bot", "add a gentle bot", "add one more easy bot"])
def test_adding_a_bot_waits(people, words):
    table = seated(people)
    table.type(words, words)
    assert (len(table["bots"]), table["begun"]) == (2, False)


def test_sides_make_teams_and_seat_their_players():
    table = ScriptedTable()
    said = table.mean(act("team", "Gord, Shelley"), act("team", "Luc, Renee"))
    assert said == "Gord and Shelley against Luc and Renee. Nonchalant or Noggin?"
    teams = {"Team Gord": ["Gord", "Shelley"], "Team Luc": ["Luc", "Renee"]}
    assert (table["teams"], table["players"]) == (teams, list(teams))
    table.mean(act("goes_first", "Renee"), act("choose_game", "nonchalant"), START)
    assert table["turn"] == "Team Renee"


def test_a_side_may_be_one_player():
    table = seated()
    said = table.mean(act("team", "Ada, Ben"), act("team", "Cleo"))
    assert said.startswith("Ada and Ben against Cleo.")
    assert table["players"] == ["Team Ada", "Cleo"]
    table.mean(act("remove_player", "Ben"))
    assert (table["players"], table["teams"]) == (["Ada", "Cleo"], {})


def test_teams_without_names_are_asked_for():
    table = seated(", ".join(FOUR))
    assert table.mean(act("teams")) == "2 teams. Who's in the first team?"
    assert table.say("Ada and Cleo").endswith("Who's in the next team?")
    assert table.say("Ben and Dev") == f"Ada and Cleo against Ben and Dev. {OFFER}"
    assert table["bots"] == []


@pytest.mark.parametrize(
    ("place", "game"), [("1", "nonchalant"), ("2", "noggin"), ("last", "noggin"), ("3", None)]
)
def test_an_ordinal_is_a_game_as_they_were_named(place, game):
    table = ScriptedTable()
    table.mean(act("ordinal", place))
    assert table["game"] == game


def test_an_ordinal_is_a_saved_game_just_after_they_were_numbered(home):
    for people in (FOUR[:2], FOUR[2:]):
        ScriptedTable("nonchalant", people, home=home).close()
    table = ScriptedTable(home=home)
    second = table.session.evening.lobby.offers[1].save.header.table.names
    table.mean(act("ordinal", "2"))
    assert (table["begun"], table["players"]) == (True, list(second))
    table.close()
    table = ScriptedTable(home=home)
    table.mean(act("names", "Kit"))
    table.mean(act("ordinal", "2"))
    assert (table["begun"], table["game"]) == (False, "noggin")


def test_a_bot_is_removed_by_name_or_by_number():
    table = seated()
    table.mean(act("bots", "3"))
    table.mean(act("remove_player", "Marlow"), act("remove_bot"))
    assert len(table["bots"]) == 1


def test_the_host_asks_who_goes_first():
    table = seated()
    assert table.mean(act("goes_first")) == "Who goes first?"
    assert table.say("Cleo") == f"Cleo goes first. {OFFER}"


class TestInPlay:
    def test_two_sit_out_and_one_undo_brings_both_back(self, home):
        table = ScriptedTable("nonchalant", FOUR, home=home, all_letters_free=True)
        table.type("cover P")
        said = table.mean(act("sit_out", "Ben"), act("sit_out", "Cleo"))
        assert said.startswith("Ben sits out. Cleo sits out.")
        assert (table["away"], table["turn"]) == (["Ben", "Cleo"], "Dev")
        table.close()
        table = ScriptedTable(home=home, resume=True)
        assert "Ben sits out. Cleo sits out." in table.type("undo")
        assert (table["away"], table["turn"], "P" in table["available"]) == ([], "Ben", False)

    def test_a_move_in_the_same_breath_is_undone_on_its_own(self):
        table = ScriptedTable("nonchalant", FOUR, all_letters_free=True)
        table.mean(act("cover", "P"), act("sit_out", "Dev"))
        table.type("undo")
        assert (table["away"], "P" in table["available"]) == ([], False)

    def test_a_report_with_no_name_asks_who(self):
        table = ScriptedTable("nonchalant", FOUR)
        assert table.mean(Intent("sit_out", kind="report")) == "Who is sitting out?"
        table.say("Cleo")
        table.mean(Intent("sit_out", speaker="Dev"))
        assert table["away"] == ["Cleo", "Dev"]
        assert table.mean(act("come_back")) == "Who is back?"
        table.say("Dev")
        table.mean(act("come_back"))
        assert table["away"] == []

    @pytest.mark.parametrize(
        ("intent", "told"),
        [
            (act("rename", new="Liz"), "Ben is now Liz."),
            (act("hand_to_bot"), "A bot plays for Ben."),
            (act("age", years="7"), "Ben is 7"),
        ],
    )
    def test_any_act_with_no_name_takes_the_answer(self, intent, told):
        table = ScriptedTable("nonchalant", FOUR)
        assert table.mean(intent).endswith("?")
        assert table.say("Ben").startswith(told)

    def test_ages_are_told_once_with_what_they_change(self):
        table = ScriptedTable("nonchalant", FOUR)
        said = table.mean(act("age", "Ben", years="7"), act("age", "Cleo", years="9"))
        assert said.startswith("Ben is 7 and Cleo is 9: a head start")
        assert "usual rules" in table.mean(act("age", "Ben", years="14"))

    def test_the_host_asks_who_once_the_named_are_done(self):
        table = ScriptedTable("nonchalant", FOUR)
        said = table.mean(act("sit_out"), act("sit_out", "Ben"))
        assert said == "Ben sits out. Who is sitting out?"
        table.say("Dev")
        assert table["away"] == ["Ben", "Dev"]

    def test_a_skip_with_no_name_is_for_whoever_is_awaited(self):
        table = ScriptedTable("nonchalant", FOUR)
        table.mean(Intent("skip_player", speaker="Cleo"))
        assert table["turn"] == "Ben"

    def test_several_join_at_once(self):
        table = ScriptedTable("nonchalant")
        table.mean(act("join", "Cleo, Dev"))
        assert table["players"] == list(FOUR)
        table.type("undo")
        assert table["players"] == ["Ada", "Ben"]

    def test_a_bot_that_is_removed_comes_back_as_a_bot(self):
        table = ScriptedTable("nonchalant", bots=1)
        for _ in range(2):
            table.mean(act("remove_bot"))
            assert table["away"] == ["Marlow"]
            table.mean(act("come_back", "Marlow"))
            assert (table["away"], table["bots"]) == ([], ["Marlow"])
