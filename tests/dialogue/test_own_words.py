"""What people say round the moves, in their own words, through to what it does at the table."""

import pytest

from host.understanding.meaning import Intent
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cleo", "Dev")


def seated():
    table = ScriptedTable("nonchalant", ())
    table.say("Ada, Ben and Cleo")
    return table


def bens_turn():
    table = ScriptedTable("nonchalant", FOUR, seed=3)
    table.say("cover P")
    return table


def racing(players=FOUR):
    """The card is a Bookend, for B and T."""
    table = ScriptedTable("noggin", players, seed=2)
    while table["phase"] != "race":
        table.type("")
    return table


def position(table):
    keys = ("phase", "players", "scores", "away", "turn", "available")
    return [table.state.get(key) for key in keys], dict(table.home.settings.values)


def test_one_sentence_seats_two_and_gives_an_age():
    table = ScriptedTable("nonchalant", ())
    table.say("Hi, I'm Dana, and I'm playing with my son Theo, who's eight")
    assert table["players"] == ["Dana", "Theo"]
    assert table.home.settings.values["age"] == {"Theo": 8}


def test_an_age_goes_to_the_speaker_and_not_to_whoever_was_named_last():
    table = ScriptedTable("nonchalant", ())
    table.say("I'm Wren, and I'm here with Grandad, and I'm nine")
    assert table.home.settings.values["age"] == {"Wren": 9}


def test_sides_are_teams():
    table = ScriptedTable("noggin", ())
    table.say("Gord and Shelley against Luc and Renee")
    assert sorted(table["teams"].values()) == [["Gord", "Shelley"], ["Luc", "Renee"]]


def test_whoever_a_team_is_against_is_not_in_it():
    table = seated()
    table.say("Ada and Ben will play as a team against Cleo")
    assert table["teams"] == {"Team Ada": ["Ada", "Ben"]}


def test_the_first_one_is_the_first_game_named():
    table = ScriptedTable()
    assert table.said.endswith("Nonchalant or Noggin?")
    table.say("the first one")
    assert table["game"] == "nonchalant"


@pytest.mark.parametrize(
    ("words", "added"),
    [
        ("You forgot me! I'm Yusuf", ["Yusuf"]),
        ("Ben is seven and Cy is nine", ["Cy"]),
        ("Dev, Priya, Tom and Jo", ["Dev", "Priya", "Tom", "Jo"]),
        ("kofi esi and yaw", ["Kofi", "Esi", "Yaw"]),
        ("I am blind", []),
        ("We're using real cards", []),
        ("Maureen's only watching", []),
        ("Two teams", []),
    ],
)
@pytest.mark.parametrize("how", ["say", "type"])
def test_names_add_and_a_remark_is_no_name(words, added, how):
    table = seated()
    getattr(table, how)(words)
    assert table["players"] == ["Ada", "Ben", "Cleo", *added]


def test_whoever_goes_first_is_not_seated_again():
    table = seated()
    table.say("Ben goes first")
    assert table["players"] == ["Ben", "Cleo", "Ada"]


@pytest.mark.parametrize("words", ["Darcy, boat", "D'Arcy, b- boat", "Darcy, boat, ya beauty"])
@pytest.mark.parametrize("how", ["say", "type"])
def test_a_call_is_found_whatever_is_round_it(words, how):
    table = racing(("Ada", "D'Arcy"))
    getattr(table, how)(words)
    assert table["scores"] == {"Ada": 0, "D'Arcy": 1}


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("How do I undo?", "take back the last move"),
        ("Is there some way of pausing it?", "every clock stops"),
        ("How many of us can play?", "8"),
        ("Hello?", "cover P"),
        ("Did you hear me?", "cover P"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(words, answer):
    table = bens_turn()
    before = position(table)
    assert answer in table.say(words)
    assert position(table) == before


def test_questions_about_the_play_are_answered_from_it():
    table = racing()
    table.say("Cleo, blorpt")
    for words in ("So what are we voting on here?", "Who was it that called blorpt?"):
        assert "Cleo's answer, blorpt" in table.say(words)
    assert "stand" in table.say("And what happens if we tie?")


def test_another_games_question_gets_this_games_answer():
    assert "pass" in racing().say("Host, what do I do when I have no word?")


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("You're speaking too quietly", {"volume": 1.25}),
        ("speak up a bit, and not so fast", {"volume": 1.25, "speed": 0.8}),
        ("increase the volume to 2", {"volume": 2}),
        ("double speed", {"speed": 2}),
        ("talk at three quarters speed", {"speed": 0.75}),
        ("make the thinking time 1/2 a minute", {"think_time": 30}),
        ("make the thinking time 3/4 of a minute", {"think_time": 45}),
        ("add ten seconds on to the thinking time, every round", {"think_time": 30}),
        ("cut the thinking time by five seconds", {"think_time": 15}),
        ("turn off the clock", {"think_time": 0}),
    ],
)
def test_a_wish_changes_what_it_is_about_and_no_more(words, changes):
    table = bens_turn()
    table.type("thinking time twenty seconds")
    before = dict(table.home.settings.values)
    table.say(words)
    after = table.home.settings.values
    assert {key: after[key] for key in after if after[key] != before.get(key)} == changes


def test_the_host_does_not_hand_over_its_voice_on_a_guess():
    table = bens_turn()
    table.say("I've got my own screen reader running, so let that do the talking")
    assert (table["phase"], table.home.settings.screen_reader) == ("confirm", False)


def test_two_requests_are_two():
    table = bens_turn()
    table.say("cover K, and speak up")
    assert "K" not in table["available"]
    assert table.home.settings.volume > 1
    table.say("Ben and Cleo sit out")
    assert table["away"] == ["Ben", "Cleo"]


def test_a_request_that_is_withdrawn_does_nothing():
    table = bens_turn()
    before = position(table)
    table.say("Cover B, cancel that")
    assert position(table) == before


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        ("That was Cleo, not Ada", {"Cleo": 1}),
        ("Knock a point off Ada", {}),
        ("give adas card to cleo", {"Cleo": 1}),
        ("I've lost my word, I was going to say rugby", {"Ada": 1}),
    ],
)
def test_a_mistake_is_mended_in_a_sentence(words, scores):
    table = racing()
    table.type("Ada, boat", words)
    assert {name: score for name, score in table["scores"].items() if score} == scores


@pytest.mark.parametrize(
    ("words", "is_open", "score"),
    [
        ("We all say yes to that", False, 1),
        ("Ben and Cleo say yes, Dev says no", False, 1),
        ("Ben and Dev say no", False, 0),
        ("Derek is out", True, 0),
    ],
)
def test_the_table_votes_in_one_breath(words, is_open, score):
    table = racing()
    table.say("Ada, blorpt", words)
    assert (table["phase"] == "vote", table["scores"]["Ada"]) == (is_open, score)


def test_a_misheard_word_is_put_right_and_is_no_vote():
    table = racing()
    table.say("Ada, blorpt", "No, I said boat")
    assert table["scores"]["Ada"] == 1


def test_votes_by_name_are_no_answer_to_a_question_about_everyones():
    table = racing()
    table.say("Ada, blorpt")
    everyone = Intent("no", slots={"who": "all"}, loose=True, chance=0.6)
    assert table.mean(everyone) == "Are you all against it?"
    table.say("Cleo says yes and Dev says yes")
    assert table["scores"]["Ada"] == 1


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("oh and Dad is going to play too", ["Sarah", "Tim", "Dad"]),
        ("start", ["Sarah", "Tim"]),
        ("Sarah and Jim", ["Sarah", "Jim"]),
    ],
)
def test_going_on_with_set_up_keeps_a_likely_guess_and_a_new_list_replaces_it(words, players):
    table = ScriptedTable("nonchalant", ())
    table.mean(Intent("names", "Sarah, Tim", loose=True, chance=0.7))
    assert table["phase"] == "confirm"
    table.say(words)
    assert table["players"] == players


def test_set_up_waits_without_a_pause_and_says_who_is_seated():
    table = seated()
    assert table.say("Hang on a minute, we're still clearing the table") == "Take your time."
    assert "Ada, Ben and Cleo" in table.say("who's playing")


def test_the_table_may_change_games_half_way():
    table = bens_turn()
    table.type("can we play Noggin instead of this")
    assert (table["phase"], table["game"]) == ("confirm", "nonchalant")
    table.type("yes")
    assert table["game"] == "noggin"


def test_a_second_favour_is_for_the_same_player():
    table = racing()
    table.type("give Cleo a head start and no penalties")
    values = table.home.settings.values
    assert (list(values["head_start"]), list(values["no_penalties"])) == (["Cleo"], ["Cleo"])


@pytest.mark.parametrize(
    ("words", "left"), [("Move Ada's points over to Cleo", 0), ("Move a point from Ada to Cleo", 1)]
)
def test_points_with_no_number_are_all_of_them(words, left):
    table = bens_turn()
    table.type("challenge", "drill", words)
    assert (table["scores"]["Ada"], table["scores"]["Cleo"]) == (left, 2 - left)


def test_a_correction_to_the_letter_that_was_played_is_asked_about():
    table = bens_turn()
    table.mean(Intent("undo", slots={"instead": "P"}))
    assert (table["phase"], "P" in table["available"]) == ("confirm", False)
    table.say("yes")
    assert "P" in table["available"]


def test_an_age_waits_for_the_names_that_came_with_it():
    table = ScriptedTable("nonchalant", ())
    names = Intent("names", "Dougie, Eilidh", loose=True, chance=0.6)
    table.mean(names, Intent("age", "Eilidh", slots={"years": "5"}))
    table.say("yes")
    assert table["players"] == ["Dougie", "Eilidh"]
