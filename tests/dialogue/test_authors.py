"""Every move of real games, from the right seat, a wrong seat and the table's own screen."""

from dataclasses import replace

import pytest

from host.dialogue.inputs import Screenful, Typed
from host.games import all_games
from host.games.noggin import examples
from host.referee import Referee
from tests.support.scripted_table import ScriptedTable

PEOPLE = ("Ada", "Ben", "Cy", "Dot")
TURN = ("ready", "ready")
ANSWER = (*TURN, "cover Q", "challenge")
VOTE = (*ANSWER, "blirp")
ALL = " ".join(PEOPLE)

NONCHALANT = {
    # What has been said: each move that can be made then, and by whom.
    (): {"ready": ALL, "more time": ALL, "wait": ALL, "new category": ALL},
    ("ready",): {"cover Q": "Ada", "wait": ALL},
    TURN: {"cover Q": "Ada", "skip Ada": "Ada", "host, the category is a tree": ALL},
    (*TURN, "cover Q"): {"cover Z": "Ben", "challenge": "Ben", "Ben, cover Z": "Ben"},
    ANSWER: {"melon": "Ada", "my word is melon": "Ada", "spell it M E L O N": "Ada"},
    (*ANSWER, "I give up"): {"yes": "Ada"},
    (*ANSWER, "~melon"): {"yes": "Ada", "no": "Ada", "no, lemon": "Ada"},
    (*ANSWER, "~melon", "~no, lemon"): {"yes": "Ben", "no": "Ada Ben"},
    VOTE: {"yes": "Cy Dot", "no": "Cy Dot", "Dot, yes": "Dot"},
    (*VOTE, "yes"): {"no": "Dot"},
    ("the category is a fruit", *ANSWER, "melon"): {"flip D": "Ada", "I object": ALL},
    ("Dot sits out",): {"Dot is back": "Dot", "Cy sits out": "Cy", "rename Cy to Sy": "Cy"},
}
NOGGIN = {
    (): {"Ada": "Ada", "{answer}": ALL, "Ben, {answer}": "Ben", "pass": ALL},
    ("Ada",): {"pass": "Ada", "Ben": "Ben", "skip Ada": "Ada", "Ada, {answer}": "Ada"},
    ("pass",): {"wait": ALL},
    ("{answer}",): {"Cy": "Cy"},
    ("Ada, {answer}",): {"next": ALL},
    ("Ada, {answer}", "I object"): {"yes": "Ben Cy Dot", "Cy, no": "Cy"},
}


def nonchalant(said=()):
    table = ScriptedTable("nonchalant", PEOPLE, live=True, all_letters_free=True)
    for words in said:
        table.say(words[1:]) if words[0] == "~" else table.type(words)
    return table


def noggin(said=()):
    table = ScriptedTable("noggin", PEOPLE, live=True)
    while table["phase"] == "deal":
        table.wait()
    table.answer = examples.answers(Referee(), table["action"], table["letters"])[0]
    table.type(*(words.format(answer=table.answer) for words in said))
    return table


def moves(game, table):
    return [
        pytest.param(game, said, words, movers.split(), id=f"{said} {words}")
        for said, possible in table.items()
        for words, movers in possible.items()
    ]


@pytest.mark.parametrize(
    ("game", "said", "words", "movers"), moves(nonchalant, NONCHALANT) + moves(noggin, NOGGIN)
)
def test_a_move_is_made_by_its_own_seat_or_the_table_and_by_no_other(game, said, words, movers):
    def changes_the_game(seat):
        table = game(said)
        before, text = table.game_state, words.format(answer=getattr(table, "answer", ""))
        table.type(text, seat=seat, private=seat is not None)
        return table.game_state != before

    assert [seat for seat in (*PEOPLE, None) if changes_the_game(seat)] == [*movers, None]


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_game_reserves_only_moves_that_it_has(game):
    together = {intent for phase in game.phases.values() for intent in phase.together}
    assert {*game.movers, *game.names_its_mover, *together} <= set(game.moves)


def test_a_wrong_seat_is_told_in_private_and_leaves_the_question_open():
    table = nonchalant((*ANSWER, "I give up"))
    assert table.type("yes", seat="Ben", private=True) == "That's for Ada."
    assert (table.log[-1].private_to, table["phase"]) == ("Ben", "confirm")


def test_an_undo_is_no_way_to_move_for_another():
    table = nonchalant((*TURN, "cover Q"))
    table.type("no, I said Z", seat="Ben", private=True)
    assert "Z" in table["available"]


def test_a_seat_cannot_hurry_the_others():
    table = nonchalant()
    table.type("ready", "ready", "", seat="Ada", private=True)
    assert table.game_state.phase == "think"
    table = noggin(["Ada"])
    table.type("", seat="Ben", private=True)
    assert table["floor"] == "Ada"


def press_at_once(table, *presses):
    """Each is (words, seat), and all were made on the screen that is showing now."""
    screen = Screenful(table.state, table.moment)
    for words, seat in presses:
        typed = Typed(words if words == seat else f"host, {words}", seat, seat is not None, screen)
        table.log += table.session.type(replace(typed, private=typed.private and words != seat))
    return table.game_state


@pytest.mark.parametrize(
    ("said", "first", "second"),
    [
        ((), "ready", "ready"),
        (TURN, "cover Q", "cover Z"),
        (VOTE, "no", "no"),
        (VOTE, "undo", "undo"),
    ],
)
def test_a_press_made_during_a_stall_does_not_land_on_what_came_next(said, first, second):
    once, twice = nonchalant(said), nonchalant(said)
    assert press_at_once(twice, (first, None), (second, None)) == press_at_once(once, (first, None))
    assert twice.log[-1].say == "That press came too late, so I left it."


def test_presses_that_are_made_together_all_count():
    assert press_at_once(nonchalant(VOTE), ("yes", "Dot"), ("yes", "Cy")).results
    assert not press_at_once(nonchalant(), ("ready", "Ada"), ("more time", "Ben")).round.ready
    assert len(press_at_once(noggin(), ("Ada", "Ada"), ("Ben", "Ben")).race.calls) == 2


def test_a_question_is_answered_whenever_it_was_pressed():
    table = nonchalant(TURN)
    press_at_once(table, ("cover Q", None), ("letters left", None))
    assert table.log[-1].say.startswith("Left: A")


def test_an_answer_after_the_race_is_too_late_and_no_nonsense():
    table = noggin(["Ada, {answer}"])
    assert table.type(table.answer, seat="Ben", private=True) == "Too late."
    assert "too late" not in table.type("blah blah blah blah").lower()


def test_a_buzz_between_cards_holds_the_deal_for_a_steal():
    table = noggin(["Ada, {answer}"])
    assert table.type("Ada", seat="Ada") == "Too early."
    assert table.type("Ben", seat="Ben") == "Ben, a steal?"
    assert (table["floor"], table.session.timer.seconds) == ("Ben", 4)
    table.wait()
    assert table["floor"] is None


def test_the_steal_is_that_of_whoever_buzzed():
    table = ScriptedTable("noggin", PEOPLE, real_cards=True)
    table.type("bookend, B and T", "Ada, boat")
    table.type("Cy", seat="Cy")
    table.type("cat", "")
    assert table["scores"] == {"Ada": 0, "Ben": 0, "Cy": 1, "Dot": 0}
