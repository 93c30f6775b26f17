"""The table is asked as a whole, in both games."""

from itertools import product

import pytest

from host.understanding.meaning import Intent
from tests.support.evidence import meant
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cleo", "Dev")
FIVE = (*FOUR, "Eve")


def yes(speaker=None, **slots):
    return Intent("yes", speaker=speaker, slots=slots)


def no(speaker=None, **slots):
    return Intent("no", speaker=speaker, slots=slots)


@pytest.fixture
def call(noggin):
    """Ben, Cleo and Dev are asked about Ada's call."""

    def put_to_the_vote(players=FOUR, **options):
        table = noggin(players=players, **options)
        table.type("Ada, ablorm")
        return table

    return put_to_the_vote


@pytest.fixture
def word(nonchalant):
    """Cleo, Dev and Eve are asked about Ada's word."""

    def put_to_the_vote(players=FIVE, **options):
        table = nonchalant(players=players, all_letters_free=True, **options)
        table.type("z", "challenge", "blirp")
        return table

    return put_to_the_vote


def outcome(table):
    return table["phase"], table["scores"]["Ada"]


class TestInOneBreath:
    def test_all_the_voters_are_asked(self, call, word):
        assert call().said.endswith("does it count? Ben, Cleo and Dev?")
        assert word().said.endswith("does blirp count? Cleo, Dev and Eve?")

    @pytest.mark.parametrize(
        ("votes", "count", "after"),
        [
            ([yes(who="all")], "3 for, 0 against", ("deal", 1)),
            ([yes("Ada", who="all")], "3 for, 0 against", ("deal", 1)),
            ([no(who="all")], "0 for, 3 against", ("race", 0)),
            ([yes("Ben"), yes("Cleo"), no("Dev")], "2 for, 1 against", ("deal", 1)),
            ([yes("Dev"), no(who="rest")], "1 for, 2 against", ("race", 0)),
            ([yes("Cleo"), yes("Dev")], "2 for, 0 against", ("deal", 1)),
        ],
    )
    def test_one_utterance_settles_it(self, call, votes, count, after):
        table = call()
        assert table.mean(*votes).startswith(count)
        assert outcome(table) == after

    def test_an_answer_for_everyone_outranks_an_earlier_vote(self, word):
        table = word()
        table.type("Dev, no")
        assert table.mean(yes(who="all")).startswith("Dev voted yes. 3 for, 0 against.")

    def test_the_caller_has_no_vote(self, call):
        assert call().mean(yes("Ada")) == "Ada has no vote on this. It's for Ben, Cleo and Dev."


class TestOneVoice:
    def test_it_settles_after_two_seconds(self, call):
        table = call(live=True, deal=True)
        assert table.say("yes") == "Yes, unless someone says no."
        assert table.session.timer.seconds == 2
        table.wait()
        assert outcome(table) == ("deal", 1)

    def test_in_a_script_a_blank_line_settles_it(self, word):
        table = word()
        assert table.type("no", "").startswith("Blirp falls.")

    def test_in_a_script_the_next_move_settles_it_and_is_made(self, word, call):
        table = word()
        table.type("yes", "flip A")
        assert (table["round"], table["list_card"], table["scores"]["Ada"]) == (2, "ABC", 1)
        table = call()
        table.type("no", "Ben, album")
        assert table["scores"]["Ben"] == 1

    @pytest.mark.parametrize("words", ["score", "letters", "repeat"])
    def test_a_question_leaves_it_open(self, call, words):
        table = call()
        table.type("yes", words)
        assert table["phase"] == "vote"

    def test_one_no_costs_no_card(self, call):
        table = call()
        table.type("yes", "")
        table.deal()
        table.type("Ada, ablirm", "no", "")
        assert outcome(table) == ("race", 1)

    def test_wait_calls_the_roll(self, call):
        table = call()
        assert table.type("yes", "wait") == "Cleo, or whoever hasn't voted?"
        table.type("")
        assert table["phase"] == "vote"

    def test_a_vote_with_no_name_is_not_lost_to_one_with(self, call):
        table = call()
        assert table.type("yes", "Ben, no").startswith("1 for, 1 against.")
        table.type("yes")
        assert outcome(table) == ("deal", 1)


class TestDisagreement:
    def test_the_roll_is_called_and_waited_for(self, call):
        table = call()
        assert table.mean(yes("Ben"), no("Dev")) == "1 for, 1 against. Cleo?"
        table.type("")
        assert (table["phase"], table["turn"]) == ("vote", "Cleo")

    def test_it_stops_when_the_result_cannot_change(self, call):
        table = call(FIVE)
        table.type("yes", "no", "yes")
        assert outcome(table) == ("deal", 1)

    @pytest.mark.parametrize("named", [False, True])
    @pytest.mark.parametrize("votes", [*product(("yes", "no"), repeat=4)], ids=" ".join)
    def test_votes_given_one_by_one_go_by_the_majority(self, call, votes, named):
        table = call(FIVE)
        table.type(
            *(f"{n}, {one}" if named else one for n, one in zip(FIVE[1:], votes, strict=True))
        )
        assert outcome(table) == (("deal", 1) if votes.count("yes") >= 2 else ("race", 0))
        assert table["call"] is None

    def test_a_late_vote_starts_no_rematch_but_the_next_yes_does(self, word):
        table = word(rounds=1)
        assert table.type("yes", "yes", "yes").startswith("That vote is settled already.")
        assert table["winners"] == ["Ada"]
        table.type("yes")
        assert table["winners"] == []


class TestPhones:
    @pytest.mark.parametrize("then", ["", "next"])
    def test_one_phone_settles_nothing(self, call, then):
        table = call()
        table.type("yes", seat="Dev", private=True)
        table.type(then)
        assert (table["phase"], table["movers"]["yes"]) == ("vote", ["Ben", "Cleo"])

    def test_a_phone_cannot_speak_for_all(self, call, monkeypatch):
        table = call()
        monkeypatch.setattr(
            "host.dialogue.typed_lines.read", lambda *_: (meant(yes(who="all"), spoken=False), None)
        )
        table.type("we all say yes", seat="Dev", private=True)
        assert table.game_state.table.ballot.votes == {3: True}


class TestAMisheardWord:
    def test_a_call_is_judged_afresh(self, call):
        table = call()
        table.type("no")
        assert table.mean(Intent("correct", "album")).startswith("Album. Good. Ada has 1 card.")

    def test_another_doubt_is_a_new_vote(self, call):
        table = call()
        table.type("no")
        assert "Ablurm, for Bookend" in table.mean(Intent("correct", "ablurm"))
        assert table.game_state.table.ballot.votes == {}

    def test_the_same_word_again_changes_nothing(self, call):
        table = call()
        before = table.game_state
        assert table.mean(Intent("correct", "ablorm")).startswith("A vote.")
        assert table.game_state == before

    def test_the_challenger_confirms_a_spoken_word(self, word):
        table = word()
        assert table.mean(Intent("correct", "melon")) == "Melon. Ben, did you hear melon?"
        table.say("yes")
        assert outcome(table) == ("pick", 1)

    def test_a_typed_word_is_final(self, word):
        table = word()
        table.mean(Intent("correct", "melon"), spoken=False)
        assert outcome(table) == ("pick", 1)


def test_a_save_keeps_every_step_of_a_vote(call, home):
    table = call(FIVE, home=home)
    table.type("yes")
    table.mean(Intent("correct", "ablurm"), spoken=False)
    table.type("yes", "wait", "Ben, no", "yes", "no")
    table.close()
    resumed = ScriptedTable(home=home, resume=True, live=True)
    assert resumed.game_state == table.game_state
    assert outcome(resumed) == ("deal", 1)
