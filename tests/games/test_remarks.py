"""What the host notices is true, is said once, and stays out of the way."""

import re

import pytest

from host.games import all_games
from host.games.table import MAX_SEATS
from host.phrasing.phrasebook import phrases
from tests.support.scripted_table import ScriptedTable

WORDS = "album magma alarm mama mega aim arm atom mania media mafia mecca manna mocha"
ANSWERS = WORDS.split()
CARDS = "T E N " + "A M bookend " * len(ANSWERS)


def remarks(said):
    """The kind of each remark among these words, with its text."""
    found = []
    for kind, ways in phrases("remarks").items():
        for way in ways:
            pattern = r"[\w, ]+".join(map(re.escape, re.split(r"\{.*?\}", way)))
            found += [(kind, one.strip()) for one in re.findall(pattern, said)]
    return found


def kinds(said):
    return [kind for kind, _ in remarks(said)]


def win(table, winners, first=0):
    """What was said of each card. A dash is one that nobody wins."""
    said = []
    for initial, word in zip(winners, ANSWERS[first:], strict=False):
        table.deal()
        name = {"A": "Ada", "B": "Ben"}.get(initial)
        said.append(table.type(f"{name}, {word}") if name else table.type(*["pass"] * 3))
    return said


def test_a_streak_is_noticed_at_the_third_card_before_the_letters_are_read(noggin):
    said = win(noggin(CARDS), "BAAAA")
    assert list(map(kinds, said)) == [[], [], [], ["streak"], []]
    assert re.search(r"Ada.* [A-Z], [A-Z], [A-Z]\.$", said[3])
    assert "3" in remarks(said[3])[0][1]


def test_a_card_that_nobody_won_ends_a_streak(noggin):
    assert not any(map(kinds, win(noggin(CARDS), "AA-A")))


def test_a_comeback_is_noticed_when_the_lead_changes(noggin):
    said = win(noggin(CARDS), "AAABBBBB")
    assert [place for place, one in enumerate(said) if "comeback" in kinds(one)] == [6]
    assert re.search(r"\b3\b", remarks(said[6])[0][1])


def test_a_childs_first_card_is_noticed_once(noggin, monkeypatch):
    monkeypatch.setattr("host.games.noggin.dealing.eased", lambda cards, dealt, random: cards)
    assert list(map(kinds, win(noggin(CARDS, age={"Ben": 7}), "BB"))) == [["childs_first"], []]


def test_no_remark_repeats_in_a_game_even_after_a_resume_or_an_undo(noggin, tmp_path):
    table = noggin(CARDS, home=tmp_path)
    said = win(table, "AAABAAA")
    table.close()
    resumed = ScriptedTable(home=tmp_path, resume=True)
    resumed.deal = lambda: resumed.type(*[""] * 3)
    said += win(resumed, "BAAA", first=7)
    for _ in range(4):
        said.append(resumed.type("undo", "yes", f"Ada, {ANSWERS[10]}"))
    texts = [text for _, text in remarks(" ".join(said))]
    assert len(set(texts)) == len(texts) == len(phrases("remarks")["streak"])


def test_a_brief_host_makes_none(noggin):
    assert not any(map(kinds, win(noggin(CARDS, verbosity="brief"), "AAABBBB")))


@pytest.mark.parametrize(("word", "noticed"), [("passion fruit", ["squeezed_in"]), ("fig", [])])
def test_a_long_word_with_few_letters_left_is_noticed(nonchalant, word, noticed):
    table = nonchalant(all_letters_free=True)
    table.type(*(f"cover {letter}" for letter in "BCDEHJK"), "challenge")
    assert kinds(table.type(word)) == noticed


def test_a_bots_bluff_is_told_only_after_the_round_that_it_won():
    told = 0
    for seed in range(12):
        table = ScriptedTable("nonchalant", (), bots=3, seed=seed, short=True)
        for announcement in table.log:
            if "bluff" in kinds(announcement.say):
                told += 1
                assert announcement.event == "round_won"
    assert told


@pytest.mark.parametrize("game", all_games())
def test_each_bot_at_a_full_table_has_a_manner_of_its_own(game):
    manners = list(phrases(f"bots/{game}").values())
    assert len(manners) >= MAX_SEATS
    for key in manners[0]:
        assert len({str(manner[key]) for manner in manners}) == len(manners)
    table = ScriptedTable(game, (), bots=MAX_SEATS, short=True)
    assert table["winners"]
    assert len({one.voice for one in table.log}) > 3


def test_solo_play_ends_with_a_score_against_the_best(noggin, tmp_path):
    def ending(winners):
        table = noggin("T E N A M bookend A M bookend", players=["Ada"], home=tmp_path)
        return win(table, winners)[-1].partition("That's the game. ")[2]

    assert ending("A-").startswith("You answered 1 of 2 cards. That's your score to beat.")
    assert ending("AA").startswith("You answered 2 of 2 cards. That beats your best, which was 1!")
    assert ending("-A").startswith("You answered 1 of 2 cards. Your best is 2.")
