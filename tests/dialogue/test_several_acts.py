"""Two requests are two, and one that is withdrawn is none."""

import pytest

from host import understanding
from host.understanding.meaning import Intent
from tests.support.scripted_table import ScriptedTable

COVER, LOUDER = Intent("cover", "K"), Intent("volume", "louder")
MUMBLE, NEVER_MIND = Intent("pause", chance=0.1), Intent("never_mind")
ONLY_PART = "That's the only part I understood."


@pytest.fixture
def table():
    return ScriptedTable("nonchalant", ("Ada", "Ben", "Cleo", "Dev"), seed=3, taught=True)


def test_each_is_done_in_order_and_the_prompt_comes_once_and_last(table):
    said = table.mean(COVER, LOUDER)
    assert "K" not in table["available"]
    assert table.home.settings.volume > 1
    assert said.startswith("K.")
    assert (said.count("Ben."), table.log[-1].event) == (1, "prompt")


def test_a_list_of_names_is_an_act_each(table):
    table.mean(Intent("sit_out", "Ben"), Intent("sit_out", "Cleo"))
    assert table["away"] == ["Ben", "Cleo"]


def test_a_move_and_a_question(table):
    said = table.mean(COVER, Intent("question", "turn_order", kind="question"))
    assert "It's Ben's turn, and Cleo is next." in said


def test_one_that_is_refused_does_not_stop_the_other(table):
    said = table.mean(Intent("come_back", "Ben"), COVER)
    assert "Ben is already playing." in said
    assert "K" not in table["available"]


def test_what_closes_or_asks_comes_last(table):
    table.mean(Intent("quit"), COVER)
    assert ("K" in table["available"], table["phase"]) == (False, "confirm")


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize("other", [MUMBLE, Intent("unknown")])
@pytest.mark.parametrize("order", [1, -1])
def test_if_only_one_was_understood_the_host_says_which(table, other, order, spoken):
    said = table.mean(*(COVER, other)[::order], spoken=spoken)
    assert said.startswith(f"K. Ada is playing for 2 points. {ONLY_PART}")
    assert (table["phase"], table["turn"]) == ("turn", "Ben")


def test_the_clear_one_is_done_and_the_doubtful_one_is_offered(table):
    said = table.mean(Intent("sit_out", "Cleo", chance=0.5), COVER)
    assert said == "K. Ada is playing for 2 points. Is Cleo sitting out?"
    table.say("yes")
    assert table["away"] == ["Cleo"]


@pytest.mark.parametrize(("reply", "away"), [("yes", ["Ben", "Cleo"]), ("no", [])])
def test_one_question_covers_all_that_are_doubtful(table, reply, away):
    said = table.mean(*(Intent("sit_out", name, chance=0.5) for name in ("Ben", "Cleo")))
    assert said == "Is Ben sitting out? Is Cleo sitting out? Yes to both?"
    table.say(reply)
    assert table["away"] == away


def test_a_game_does_not_start_ahead_of_names_that_are_in_doubt():
    table = ScriptedTable()
    table.type("noggin")
    table.mean(Intent("names", "Ada, Ben", chance=0.5), Intent("start"))
    assert not table["begun"]
    table.say("yes")
    assert (table["begun"], table["players"]) == (True, ["Ada", "Ben"])


def test_a_phones_question_stays_private_though_it_came_with_a_move(table, monkeypatch):
    monkeypatch.setattr(understanding, "acts", lambda *_, **__: (Intent("ask_letter", "R"), COVER))
    start = len(table.log)
    table.type("is R free, and cover K", seat="Ada", private=True)
    told = {one.say: one.private_to for one in table.log[start:]}
    assert (told["R: free."], told["Ben."]) == ("Ada", None)


class TestNeverMind:
    def test_does_nothing(self, table):
        table.type("cover P")
        before = table.game_state
        assert table.mean(NEVER_MIND) == ""
        assert table.mean(NEVER_MIND, spoken=False) == "All right."
        assert table.mean(Intent("never_mind", addressed=True)) == "Okay."
        assert table.game_state == before

    @pytest.mark.parametrize("asks", [Intent("quit"), Intent("cover", "K", chance=0.5)])
    def test_drops_an_open_question(self, table, asks):
        table.mean(asks)
        assert table.mean(NEVER_MIND) == "All right. Ada."
        table.say("yes")
        assert (table["phase"], "K" in table["available"]) == ("turn", True)

    def test_on_a_phone_it_leaves_another_players_question_open(self, table, monkeypatch):
        table.type("cover P", "challenge")
        table.type("I give up", seat="Ada")
        monkeypatch.setattr(understanding, "acts", lambda *_, **__: (NEVER_MIND,))
        table.type("never mind", seat="Ben", private=True)
        assert table.session.evening.dialogue.question
