from collections import Counter
from itertools import pairwise

import pytest

from host.games.noggin import dealing, examples
from host.games.noggin.judging import fits
from host.games.table import Table
from host.understanding.meaning import Intent
from tests.support.evidence import meant
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cy", "Di")
STEAL = "T E N A M bookend C A T S bookend"


def with_a_card(noggin, *cards, **options):
    """Ada has won the first card, and the second is showing."""
    table = noggin(*cards, **options)
    table.type("Ada, album")
    table.deal()
    return table


@pytest.mark.parametrize("seed", range(20))
def test_the_deck(seed):
    cards = dealing.shuffle(Table((), {}, seed), ()).cards
    counts = Counter(cards)
    assert (len(cards), counts["S"], counts["A"], counts["F"], counts["J"]) == (75, 4, 3, 2, 1)
    assert all(counts[action] == 3 for action in dealing.ACTIONS)
    places = [2, *(n for n, card in enumerate(cards) if card in dealing.ACTIONS)]
    assert all(1 <= after - before - 1 <= 5 for before, after in pairwise(places))


def test_a_short_game_has_one_of_each_action():
    assert ScriptedTable("noggin", short=True)["undealt"] == 7


def test_the_last_three_letters_are_the_table_and_the_last_two_the_prompt(noggin):
    table = noggin(deal=False, verbosity="brief")
    assert table["letters"] == "TEN"
    table.type("", "")
    assert table["letters"] == "AMN"
    assert table.type("") == "Bookend. A, alpha. M, mike."
    assert (table["letters"], table["undealt"], table.log[-1].cue) == ("AM", 2, "go")
    assert table.type("Ada, album").endswith("N, A, M.")
    assert (table["letters"], table["action"]) == ("AMN", None)
    table.type("")
    assert table["letters"] == "AMA", "the next letter goes where the action landed"


def test_a_wrong_answer_costs_one_card_once_and_the_next_right_one_wins_the_pot(noggin):
    table = with_a_card(noggin)
    assert "Mango ends in O. One card to the pot" in table.type("Ada, mango")
    table.type("Ada, apple", "Ben, apple")
    assert (table["scores"], table["pot"]) == ({"Ada": 0, "Ben": 0}, 1)
    assert "The card and the pot: Ben has 2" in table.type("Ben, magma")


def test_a_repeat_costs_a_card(noggin):
    table = with_a_card(noggin, "T E N A M bookend A M bookend S T neither")
    assert "used already" in table.type("Ada, ALBUM")
    table.type("Ben, magma")
    table.deal()
    assert "used already" not in table.type("Ben, magmas"), "it fails on its letters first"
    assert table["pot"] == 1


def test_a_named_player_can_be_spared_penalties(noggin):
    table = with_a_card(noggin, no_penalties="ada")
    table.type("Ada, mango")
    assert table["scores"]["Ada"] == 1


class TestWhoSpoke:
    def test_the_host_asks_whose_before_giving_the_verdict(self, noggin):
        table = with_a_card(noggin)
        assert table.say("mango").startswith("Mango. Whose?")
        assert "One card to the pot" in table.say("Ada")

    def test_an_unclaimed_call_is_void(self, noggin):
        table = noggin()
        table.say("album")
        assert table.session.timer.seconds == 5
        table.wait()
        assert (table["phase"], table["scores"]) == ("race", {"Ada": 0, "Ben": 0})

    def test_a_name_or_a_key_buzzes(self, noggin):
        for buzz in (lambda t: t.say("Ben"), lambda t: t.type("Ben", seat="Ben")):
            table = noggin()
            buzz(table)
            table.say("album")
            assert table["scores"]["Ben"] == 1

    def test_a_buzz_holds_the_floor_and_then_the_others_go_first(self, noggin):
        table = noggin()
        table.say("Ben", "Ada, album")
        assert (table["floor"], table["scores"]["Ada"]) == ("Ben", 0)
        table.wait()
        assert table["scores"]["Ada"] == 1
        table.deal()
        table.say("Ben")
        table.wait()
        table.say("Ben, magma")
        assert table["scores"]["Ben"] == 0
        table.wait()
        assert table["scores"]["Ben"] == 1

    def test_a_second_call_is_kept_in_order(self, noggin):
        table = noggin()
        began = table.moment
        table.say("mango")
        table.say("Ben, magma", moment=began)
        table.say("Ada")
        assert table["scores"] == {"Ada": 0, "Ben": 1}

    def test_a_head_start(self, noggin):
        table = noggin(head_start="Ben")
        table.say("Ada, album", "Ben, magma")
        assert table["scores"] == {"Ada": 0, "Ben": 1}

    def test_a_table_can_insist_on_names(self, noggin):
        table = noggin(naming="name_first")
        assert (table.say("album"), table["phase"]) == ("", "race")


class TestFairness:
    def test_a_call_before_the_tone_is_too_early(self, noggin):
        table = noggin()
        assert table.say("Ada, album", moment=table.moment - 1) == "Too early."

    def test_a_late_call_is_no_answer_to_the_next_card(self, noggin):
        table = noggin()
        began = table.moment
        table.say("Ada, album")
        table.deal()
        assert table.say("Ben, magma", moment=began) == "Too late."

    @pytest.mark.parametrize("talk", ["biscuit", "Ada, seriously", "pass the chips", "so hard"])
    def test_table_talk_costs_nothing(self, noggin, talk):
        table = with_a_card(noggin)
        table.say(talk)
        assert (table["phase"], table["scores"]["Ada"]) == ("race", 1)

    def test_unclear_or_overlapping_calls_cost_nothing(self, noggin):
        table = with_a_card(noggin)
        table.say("Ada, mango", confidence=0.6)
        both = meant(Intent("answer", "mango", "Ada"), overlapping=True)
        assert table.hear(both) == "Two at once. Names?"
        assert table["scores"]["Ada"] == 1

    def test_an_overheard_word_does_not_win_neither_letter(self, noggin):
        table = noggin("T E N A M neither", players=["Ada"], bots=1)
        table.say("biscuit")
        assert table["phase"] == "claim"

    def test_a_homophone_counts_only_when_spoken(self, noggin):
        table = noggin("T E N K T bookend")
        table.type("Ada, night")
        assert table["scores"]["Ada"] == 0
        table.say("Ada, night")
        assert table["scores"]["Ada"] == 1

    def test_a_pause_starts_the_race_again_with_new_letters(self, noggin):
        table = noggin()
        table.type("pause", "resume")
        assert (table["action"], table["undealt"]) == ("bookend", 2)
        assert not set(table["letters"]) & set("AM")


class TestVotesOnCalls:
    def test_a_lone_veto_refuses_but_costs_nothing(self, noggin):
        table = with_a_card(noggin)
        table.type("Ada, ablorm", "no")
        assert (table["phase"], table["scores"]["Ada"]) == ("race", 1)

    @pytest.mark.parametrize(("votes", "cards"), [("no no yes", 0), ("yes yes no", 2)])
    def test_the_table_decides_an_unknown_word(self, noggin, votes, cards):
        table = with_a_card(noggin, players=FOUR)
        table.type("Ada, ablorm", *votes.split())
        assert table["scores"]["Ada"] == cards

    def test_an_unknown_word_beats_no_bot_and_costs_nothing(self, noggin):
        table = with_a_card(noggin, players=["Ada"], bots=1)
        table.type("ablorm")
        assert (table["phase"], table["scores"]["Ada"]) == ("race", 1)
        table.type("overrule")
        assert table["scores"]["Ada"] == 2

    def test_a_won_card_can_be_disputed(self, noggin):
        table = noggin(players=FOUR)
        table.type("Ada, album", "", "i object", "no", "no", "no")
        assert (table["action"], table["letters"], table["scores"]["Ada"]) == ("bookend", "AM", 0)


class TestPassing:
    def test_a_pass_moves_the_card_and_three_send_it_to_the_pot(self, noggin):
        table = noggin()
        table.type("pass")
        offered = next(one.say for one in table.log if one.event == "passed")
        assert fits("bookend", "AM", offered.rstrip(".").split()[-1])
        assert table["letters"] == "MN"
        table.type("pass")
        assert table["letters"] == "AN"
        table.type("pass")
        assert (table["action"], table["pot"], table["letters"]) == (None, 1, "AMN")

    def test_wait_stops_a_pass(self, noggin):
        table = noggin(live=True)
        table.say("pass")
        assert table.session.timer.seconds == 3
        table.say("wait")
        assert table.session.timer.seconds == 20
        assert "pass" in table.wait()
        assert table["letters"] == "AM"


class TestSteals:
    @pytest.fixture
    def table(self, noggin):
        table = noggin(STEAL, players=FOUR[:3])
        table.type("Ada, album", "", "", "")
        return table

    def test_the_caller_picks_a_victim_who_has_a_card(self, table):
        table.say("Ben, cat")
        assert table.say("steal from Cy") == "You can steal from Ada."
        table.say("Ada")
        assert table["scores"] == {"Ada": 0, "Ben": 1, "Cy": 0}
        assert "had their steal" in table.say("Cy, cat")

    def test_a_word_reads_clockwise_only_and_a_false_call_is_free(self, table):
        assert "don't spell act" in table.say("Ada, act")
        assert table.say("dog") == ""
        assert (table["phase"], table["scores"]["Ada"]) == ("deal", 1)

    def test_no_victim_no_steal(self, table):
        assert "nobody has a card" in table.say("Ada, cat")

    def test_it_is_judged_as_the_table_stood_when_the_speech_began(self, table):
        began = table.moment
        table.type("")
        table.say("cat", moment=began)
        table.say("Cy", "Ada")
        assert table["scores"]["Cy"] == 1

    def test_a_table_can_read_from_the_first_pile_only(self, noggin):
        table = noggin(STEAL, first_pile_only=True)
        table.type("Ada, album", "", "", "")
        assert table["letters"] == "ATC"
        assert "don't spell cat" in table.say("Ben, cat")


class TestTheEnd:
    @pytest.fixture
    def tied(self, noggin):
        table = with_a_card(noggin, "T E N A M bookend A M bookend", players=FOUR[:3])
        assert "Sudden death, between Ada and Ben" in table.type("Ben, magma")
        table.deal()
        return table

    def test_sudden_death_is_among_the_tied_and_outside_the_count(self, tied):
        answer = examples.answers(tied.home.referee, tied["action"], tied["letters"])[0]
        assert "between Ada and Ben" in tied.type(f"Cy, {answer}")
        tied.type(f"Ben, {answer}")
        assert (tied["winners"], tied["scores"]) == (["Ben"], {"Ada": 1, "Ben": 1, "Cy": 0})

    def test_three_passes_share_it(self, tied):
        tied.type("pass", "pass", "pass")
        assert tied["winners"] == ["Ada", "Ben"]

    def test_the_pot_goes_to_nobody(self, noggin):
        table = with_a_card(noggin, "T E N A M bookend A M bookend")
        table.type("pass", "pass", "pass")
        assert (table["winners"], table["scores"]["Ada"], table["pot"]) == (["Ada"], 1, 1)


def test_taking_turns_has_no_race(noggin):
    table = noggin(take_turns=True)
    assert table.type("Ben, album") == "It's Ada's turn."
    table.type("mango")
    assert table["turn"] == "Ben"
    table.type("magma")
    assert table["scores"] == {"Ada": 0, "Ben": 1}
    assert table.deal().endswith("Bookend, for Ben. A, alpha. M, mike. Ben.")
    table.say("Ben")
    assert table.session.timer.name == "reminder", "a buzz starts no clock"


def test_solo_play_is_against_the_clock_and_keeps_a_best(noggin, home):
    cards = "T E N A M bookend A M bookend"
    table = with_a_card(noggin, cards, players=["Ada"], home=home)
    assert "Time's up" in table.wait()
    assert "You answered 1 of 2 cards. That's your score to beat." in table.said
    table.close()
    table = noggin(cards, players=["Ada"], home=home)
    table.wait()
    table.deal()
    assert "Your best is 1." in table.wait()


def test_each_action_is_explained_on_first_sight_and_on_request(noggin):
    table = noggin()
    assert "starts with one letter" in table.said
    table.type("Ada, album")
    assert "starts with one letter" not in table.deal()
    assert "starts with one letter" in table.type("what does it mean")
    assert "both letters inside" in table.type("what does middle letters mean")


@pytest.mark.parametrize("action", dealing.ACTIONS)
def test_bots_answer_every_action(noggin, action):
    table = noggin(f"T E N {f'S T {action} ' * 3}", players=[], bots=4, bot_strength="hard")
    assert len(table.game_state.answers) >= 3


def test_with_real_cards_the_table_calls_each_card():
    table = ScriptedTable("noggin", real_cards=True)
    table.type("bookend, A and M", "Ada, album")
    assert (table["scores"]["Ada"], table["undealt"]) == (1, 20)
    assert "Move the card" in table.type("middle letters, S and T", "pass")
    assert table["undealt"] == 20
    table.type("Ben, steal, cat", "Ada")
    assert table["scores"] == {"Ada": 0, "Ben": 1}


def test_wait_is_told_when_a_clock_is_running(noggin):
    assert noggin().type("wait") == "Take your time."
    assert noggin().type("Ada", "wait").startswith("The clock is running.")
    assert noggin(players=["Ada"]).type("wait").startswith("The clock is running.")
