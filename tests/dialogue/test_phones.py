"""A phone keeps its questions to itself, and changes its own seat only."""

import pytest

from host.dialogue.inputs import Typed
from tests.support.scripted_table import ScriptedTable

PEOPLE = ("Ada", "Ben", "Cy", "Dot")
VOTE = ("cover Q", "challenge", "blirp")


@pytest.fixture
def table(home):
    return ScriptedTable("nonchalant", PEOPLE, home=home, all_letters_free=True)


def phone(table, seat, *lines):
    """Who got the host's replies: that seat, or None for the whole table."""
    told = len(table.log)
    table.type(*lines, seat=seat, private=True)
    return {one.private_to for one in table.log[told:]}


def everything(table):
    evening = table.session.evening
    dialogue = evening.dialogue
    return table.game_state, evening.lobby, dict(table.home.settings.values), dialogue.stages


@pytest.mark.parametrize("words", ["R ok?", "cover R?", "covr R", "x" * 600, "should I challenge"])
@pytest.mark.parametrize("reply", ["no", "blah blah", "help", "is R free"])
def test_the_hosts_question_back_stays_on_the_phone_and_holds_nobody_up(table, words, reply):
    table.type("cover Q")
    before, timer = everything(table), table.session.timer
    assert phone(table, "Ben", words, reply) == {"Ben"}
    assert (everything(table), table.session.timer) == (before, timer)


def test_a_yes_on_the_phone_makes_the_move_for_all_to_hear(table):
    assert phone(table, "Ada", "cover R?") == {"Ada"}
    assert table.log[-1].event == "question"
    assert phone(table, "Ben", "yes") == {"Ben"}
    assert "R" in table["available"]
    assert phone(table, "Ada", "yes") == {None}
    assert "R" not in table["available"]


def test_a_private_question_does_not_outlast_the_next_move(table):
    phone(table, "Ada", "cover R?")
    table.type("cover Q", "cover X", "cover Z", "cover J")
    phone(table, "Ada", "yes")
    assert "R" in table["available"]


def press_reply(table, seat, word):
    return table.session.type(Typed(word, seat, private=True, answers_own_question=True))


def test_the_yes_button_of_a_private_question_makes_the_move(table):
    phone(table, "Ada", "cover R?")
    assert "R" not in press_reply(table, "Ada", "yes")[-1].state["available"]


@pytest.mark.parametrize("word", ["yes", "no"])
@pytest.mark.parametrize("meanwhile", [("cover X", *VOTE), ("cover Q", "finish now")])
def test_the_buttons_of_a_dropped_question_answer_nothing_else(table, word, meanwhile):
    phone(table, "Ada", "cover R?")
    assert table.log[-1].event == "question"
    table.type(*meanwhile)
    before = everything(table)
    (reply,) = press_reply(table, "Ada", word)
    assert (reply.say, reply.private_to) == ("That press came too late, so I left it.", "Ada")
    assert everything(table) == before


@pytest.mark.parametrize("words", ["undo", "no, I said D", "host, take that back"])
@pytest.mark.parametrize("seat", ["Ada", None])
def test_a_move_is_taken_back_by_its_own_phone_and_no_other(table, words, seat):
    table.type("cover B", seat=seat, private=seat is not None)
    assert phone(table, "Ben", words) == {"Ben"}
    assert "concerns Ada." in table.said
    assert "B" not in table["available"]
    phone(table, "Ada", words)
    assert "B" in table["available"]


def test_a_vote_is_taken_back_and_made_again_by_its_own_phone_and_no_other(table):
    table.type(*VOTE)
    phone(table, "Dot", "no")
    votes = []
    for seat, words in [("Cy", "undo"), ("Dot", "undo"), ("Cy", "redo"), ("Dot", "redo")]:
        phone(table, seat, words)
        votes.append(len(table.game_state.table.ballot.votes))
    assert votes == [1, 0, 0, 1]


def test_nobody_is_known_to_have_made_the_moves_of_a_resumed_game(table, home):
    table.type("cover B")
    table.close()
    table = ScriptedTable(home=home, resume=True)
    phone(table, "Ben", "undo")
    assert "B" not in table["available"]


@pytest.mark.parametrize(
    "words",
    [
        *("Ben is seven", "forget Dot's age", "give Ben double time", "Ada and Ben are a team"),
        *("no teams", "rename Ben to Bob", "Ben sits out", "give Dot a clue", "loser pays on"),
        *("strict mode on", "add a bot", "Kit wants to join", "finish now", "quit", "restart"),
        *("forget our voices", "forget the votes", "sound check"),
    ],
)
def test_what_concerns_another_is_for_the_table_to_do(table, words):
    table.type("Dot is nine")
    before = everything(table)
    assert phone(table, "Ada", words) == {"Ada"}
    assert table.said.endswith("Say it aloud, or use the table's screen.")
    assert phone(table, "Ada", "yes") == {"Ada"}
    assert everything(table) == before


@pytest.mark.parametrize(
    ("words", "setting", "value"),
    [
        ("I am seven years old", "age", {"Cy": 7}),
        ("give me double time", "extra_time", {"Cy": "double"}),
    ],
)
def test_a_phone_sets_its_own_facts_and_can_undo_that(table, words, setting, value):
    assert phone(table, "Cy", words) == {None}
    assert table.home.settings.values[setting] == value
    phone(table, "Cy", "undo")
    assert table.home.settings.values[setting] == {}


def concede(table):
    table.type("cover Q", "challenge", "I give up")


def close_call(table):
    table.half_hear({"B": 0.55, "D": 0.4})


def on_adas_phone(table):
    table.type("cover Q", "challenge")
    phone(table, "Ada", "I give up")


@pytest.mark.parametrize(
    ("ask", "answer"), [(concede, "yes"), (close_call, "delta"), (on_adas_phone, "yes")]
)
@pytest.mark.parametrize(
    "words", ["no", "yes", "neither", "rules", "cover K", "blah", "undo", "covr K"]
)
def test_one_phone_cannot_answer_or_cancel_anothers_question(table, ask, answer, words):
    ask(table)
    before = everything(table)
    assert phone(table, "Cy", words) == {"Cy"}
    assert everything(table) == before
    phone(table, "Ada", answer)
    assert table.game_state != before[0]


@pytest.mark.parametrize("words", ["pause", "Cy sits out"])
def test_a_change_waits_for_the_answer_to_anothers_question(table, words):
    concede(table)
    assert phone(table, "Cy", words) == {"Cy"}
    assert table.said.startswith("I'm waiting for an answer first.")
    assert table.session.evening.dialogue.question


@pytest.mark.parametrize(
    ("moves", "seat", "musings"),
    [
        (
            ["cover P"],
            "Ben",
            ["my word has an L", "L is in my word", "I'm using L", "what's your word for sofa"],
        ),
        (
            ["cover P", "challenge"],
            "Ada",
            ["is hammer ok", "would drill work", "can I say drill", "check hammer"],
        ),
        (
            ["cover P", "challenge", "~hammer"],
            "Ada",
            ["is drill ok", "would drill work", "is that right"],
        ),
        (["cover P", "challenge", "I give up", "yes"], "Ben", ["which card has Y"]),
    ],
)
def test_a_musing_is_no_move(moves, seat, musings):
    for words in musings:
        table = ScriptedTable("nonchalant", PEOPLE, all_letters_free=True)
        for move in moves:
            table.say(move[1:]) if move[0] == "~" else table.type(move)
        assert phone(table, seat, words) == {seat}, words


@pytest.mark.parametrize("words", ["would table work", "table?"])
def test_nor_is_it_a_call(words):
    table = ScriptedTable("noggin", PEOPLE, real_cards=True)
    table.type("neither letter, B and E")
    assert phone(table, "Ada", words) == {"Ada"}


@pytest.mark.parametrize("words", ["undo", "pass", "wait", "hint"])
def test_anothers_buzz_does_not_make_a_command_an_answer(words):
    table = ScriptedTable("noggin", PEOPLE, real_cards=True)
    table.type("neither letter, B and E", "Ada")
    phone(table, "Ben", words)
    table.type("", "")
    assert not any(table["scores"].values())


def test_team_mates_share_their_moves_and_nothing_else(table):
    table.type("Ada and Ben are a team")
    phone(table, "Ben", "Ben is seven")
    before = everything(table)
    assert phone(table, "Ada", "undo", "I sit out", "a bot plays for me") == {"Ada"}
    assert everything(table) == before
    phone(table, "Ben", "cover Q")
    phone(table, "Ada", "undo")
    assert "Q" in table["available"]


def test_a_phone_renames_its_own_seat(table):
    table.type("cover Q")
    phone(table, "Ben", "change my name to Benny")
    assert table["players"][1] == "Benny"
