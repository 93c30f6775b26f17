"""What the host asks when it half understands: a natural question, or for the harmless none."""

import re
from dataclasses import replace

import pytest

from host.dialogue import guesses, routing
from host.dialogue.commands import COMMANDS, SETUP
from host.games import all_games
from host.phrasing.phrasebook import Phrasebook
from host.policy import Stakes
from host.understanding.meaning import REPLIES, Context, Intent
from tests.support.scripted_table import ScriptedTable

GAMES = all_games()
NAMED = [
    *("remove_player", "goes_first", "forget_age", "sit_out", "come_back", "join", "hand_to_bot"),
    *("skip_player", "reclaim", "said_first", "add_points", "take_points", "set_score"),
    *("move_points", "age", "rename", "claim", "buzz"),
]
VALUES = {
    **dict.fromkeys(NAMED, ("Ben", None)),
    **dict.fromkeys(("names", "team"), ("Ada, Ben", "Ben")),
    **dict.fromkeys(("bots", "number"), ("0", "1", "2")),
    **dict.fromkeys(("head_count", "teams"), ("1", "2", None)),
    **dict.fromkeys(("answer", "spell", "correct", "three_word", "set_category"), ("cat",)),
    "choose_game": tuple(GAMES),
    "ordinal": ("1", "last"),
    "add_bot": ("easy", None),
    "cover": ("T",),
    "pick": ("STU",),
    "steal": ("Ben",),
    "call_card": ("bookend",),
    "rate": ("faster", "slower", "normal"),
    "volume": ("louder", "quieter", "normal"),
    "set": ("short",),
}
SLOTS = {"call_card": {"letters": "AM"}, "set": {"to": "on"}}
FIRST_WORDS = r"(Shall|Speak|Do|Does|Did|Is|Are|Was|Would|Cover|Pick|Play) "


def stakes(game):
    return routing.situation_in(Context(game, "*")).stakes


def offerable(game):
    names = {*COMMANDS, *SETUP, *GAMES[game].moves} - REPLIES - {"hush"}
    return sorted(name for name in names if stakes(game).get(name) is not Stakes.HARMLESS)


def asked(table, intent):
    return Phrasebook().word(guesses.guess(table.session.evening, intent, "THE WORDS")).shown


@pytest.mark.parametrize("game", GAMES)
def test_every_intent_that_can_be_offered_has_a_question_of_its_own(game):
    table = ScriptedTable(game)
    for name in offerable(game):
        for value in VALUES.get(name, [None]):
            question = asked(table, Intent(name, value, slots=SLOTS.get(name, {})))
            assert re.fullmatch(rf"(\w+\. )?{FIRST_WORDS}[^_]+\?", question), name
            assert not re.search(r"THE WORDS|None|\b1 \w+s\b|  | \?", question), name


@pytest.mark.parametrize(
    ("intent", "question"),
    [
        (Intent("bots", "1"), "Do you want 1 bot?"),
        (Intent("bots", "2", slots={"strength": "easy"}), "Do you want 2 easy bots?"),
        (Intent("come_back", "Ben"), "Is Ben back?"),
        (Intent("names", "Ada, Ben, Cy"), "Are Ada, Ben and Cy playing?"),
        (Intent("names", "Ada", slots={"who": "only"}), "Is it just Ada playing?"),
        (Intent("age", "Ben", slots={"years": "7"}), "Is Ben 7?"),
        (Intent("rename", None, slots={"new": "Liz"}), "Shall I call you Liz?"),
        (Intent("add_points", "Ben"), "Shall I give Ben 1 point?"),
        (Intent("set_score", "Ben", slots={"count": "0"}), "Shall I put Ben on 0 points?"),
        (
            Intent("move_points", slots={"count": "2", "player": "Ben"}),
            "Shall I move 2 points from Ben to you?",
        ),
        (Intent("a_new_games_move"), "Did you say THE WORDS?"),
    ],
)
def test_the_question_has_all_that_would_be_done(intent, question):
    assert asked(ScriptedTable("nonchalant"), intent) == question


@pytest.mark.parametrize("game", GAMES)
def test_the_host_never_asks_leave_for_what_is_harmless(game):
    table = ScriptedTable(game, live=True)
    harmless = [name for name, at_stake in stakes(game).items() if at_stake is Stakes.HARMLESS]
    assert {"score", "define", "question", "hint"} <= set(harmless)
    for name in harmless:
        intent = Intent(name, "A", slots={"letter": "A"})
        for chance in (0.4, 0.7):
            for spoken in (True, False):
                table.mean(replace(intent, chance=chance), spoken=spoken)
                assert table["phase"] != "confirm", name


def test_it_does_it_unless_that_was_more_likely_table_talk():
    table = ScriptedTable("nonchalant", live=True)
    score = "Ada 0 and Ben 0."
    assert table.mean(Intent("score", chance=0.7)) == score
    assert table.mean(Intent("score", chance=0.4)) == ""
    assert table.mean(Intent("score", chance=0.4, addressed=True)) == score
    assert table.mean(Intent("score", chance=0.4), spoken=False) == score
    assert table.mean(Intent("score"), probability=0.4) == score
