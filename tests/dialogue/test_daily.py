"""Today's puzzle: the same for everyone, with a streak, a best and the answers that were missed."""

from datetime import datetime, timedelta

import pytest

from host.games import all_games
from tests.support.scripted_table import ScriptedTable

DAY = datetime(2027, 3, 14, 20)
POSED = ("category", "available", "action", "letters")
each_game = pytest.mark.parametrize("game", all_games())


def puzzle(game, name="Ada", days=0, **options):
    table = ScriptedTable(**options)
    table.home.now = lambda: DAY + timedelta(days)
    table.type(f"I'm {name}", f"today's {game} puzzle")
    return table


def play(table, right=lambda number: True, most=99):
    """Returns what was posed."""
    posed = []
    while table["phase"] != "over" and len(posed) < most:
        if table["phase"] == "deal":
            table.type("")
            continue
        match = table.session.evening.match
        answers = match.game.puzzle(match.state, match.services("test")).answers
        posed.append([table.state.get(key) for key in POSED])
        table.type(f"my answer is {answers[0]}" if answers and right(len(posed)) else "pass")
        assert table["phase"] != "race", (answers[0], table.said)
    return posed


def score(table):
    match = table.session.evening.match
    return match.game.personal_score(match.state)


@each_game
def test_it_is_the_same_for_everyone_that_day_however_they_play(game):
    other_rules = {"short": True, "real_cards": True, "pack": "hard", "age": {"Ben": 7}}
    posed = play(puzzle(game))
    assert len(posed) >= 10
    assert play(puzzle(game, "Ben", seed=9, **other_rules), lambda number: number % 3) == posed
    assert play(puzzle(game, days=1), most=3) != posed[:3]


@each_game
def test_it_ends_with_the_score_and_the_answers_that_were_missed(game):
    table = puzzle(game)
    play(table, lambda number: number != 2)
    told, _, missed = table.said.partition("Here is what would have done.")
    assert ("You scored 53 of 55." if game == "nonchalant" else "You answered") in told
    assert "wins" not in told
    assert missed.count(":") == 1
    assert table["scores"]["Ada"] == score(table)
    word = missed.split(": ")[1].split(".")[0]
    assert not any(word in one.say for one in table.log[:-3] if one.event == "passed")


@each_game
def test_a_second_try_that_day_is_practice(game, tmp_path):
    first = puzzle(game, home=tmp_path)
    play(first, lambda number: number == 1)
    second = puzzle(game, home=tmp_path)
    assert "this one is practice" in second.said
    play(second)
    assert "your first try stands" in second.said
    assert second.home.records.personal_best("Ada", game, False, daily=True) == score(first) == 1
    assert "practice" not in puzzle(game, "Ben", home=tmp_path).said


def test_the_streak_counts_days_running_and_the_best_is_each_players_own(tmp_path):
    def finish(days, game="nonchalant", name="Ada", wins=1):
        table = puzzle(game, name, days, home=tmp_path)
        play(table, lambda number: number <= wins)
        return table

    assert "your score to beat. Come back tomorrow" in finish(0).said
    assert "beats your best, which was 1! That's 2 days in a row" in finish(1, wins=2).said
    assert "3 days in a row" in finish(2, "noggin").said
    assert "your score to beat. Come back" in finish(2, name="Ben").said
    after_a_gap = finish(4)
    assert "Your best is 3. Come back tomorrow" in after_a_gap.said
    assert "best at the daily puzzle is 3" in after_a_gap.type("records")
    assert after_a_gap.home.records.personal_best("Ada", "noggin", False) is None
    assert not after_a_gap.home.records.tonight(DAY + timedelta(4))


@each_game
def test_a_try_that_was_broken_off_is_taken_up(game, tmp_path):
    table = puzzle(game, home=tmp_path)
    play(table, lambda number: number != 2, most=3)
    table.close()
    again = puzzle(game, home=tmp_path)
    assert (again.game_state, again["daily"]) == (table.game_state, "2027-03-14")
    play(again)
    assert "your score to beat" in again.said


@each_game
def test_the_others_wait_and_are_seated_again_afterwards(game):
    table = ScriptedTable(game)
    assert table.type("today's puzzle").endswith("Ada or Ben?")
    assert "This game will keep" in table.type("Ben")
    table.type("yes")
    assert "for one player" in table.type("Cleo wants to join")
    table.type("finish now", "yes", game)
    assert (sorted(table["players"]), table["daily"]) == (["Ada", "Ben"], None)


def test_a_word_that_was_begun_before_time_ran_out_does_not_answer_the_next_round():
    table = puzzle("nonchalant")
    begun = table.moment
    table.type("")
    assert "too late" in table.type("my word is spoon", moment=begun)
    assert (table["round"], table["word"]) == (2, None)


def test_it_can_be_asked_for_in_one_breath_with_a_name():
    table = ScriptedTable()
    table.say("I'm Sam, today's Noggin puzzle")
    assert (table["players"], table["game"], bool(table["daily"])) == (["Sam"], "noggin", True)


def test_asking_whose_it_is_can_be_dropped():
    table = ScriptedTable()
    table.type("today's puzzle", "noggin", "Ada and Ben", "never mind", "start")
    assert (table["players"], table["begun"], table["daily"]) == (["Ada", "Ben"], True, None)


def test_every_round_of_a_month_has_an_answer_that_stands():
    for days in range(30):
        table = puzzle("nonchalant", days=days)
        while table["phase"] != "over":
            table.type(f"my word is {table.game_state.round.recalled[1][0]}")
        assert table["scores"]["Ada"] == 55
