import json

import pytest

from host.games.nonchalant import bots
from host.games.table import UNTIMED
from tests.support.scripted_table import ScriptedTable

THREE = ("Ada", "Ben", "Cy")


def test_the_list_cards_letters_are_out(nonchalant):
    assert nonchalant()["available"] == "ABCDEFGHIJKLPQRSTUVWXYZ"
    assert len(nonchalant(all_letters_free=True)["available"]) == 26


def test_a_cover_takes_the_letter_and_the_card(nonchalant):
    table = nonchalant(verbosity="brief")
    assert table.type("cover p") == "P, papa. Ben."
    assert "P" not in table["available"]
    assert table["held"] == {"Ada": ["PQR"], "Ben": []}
    assert "Ben takes the card from Ada, and stands to win 2" in table.type("q")
    assert table["held"] == {"Ada": [], "Ben": ["PQR"]}


def test_the_first_holder_can_keep_the_card(nonchalant):
    table = nonchalant(first_holder_keeps=True)
    assert "Ada keeps the card" in table.type("p", "q")
    assert table["held"] == {"Ada": ["PQR"], "Ben": []}


@pytest.mark.parametrize(
    ("move", "reason"), [("cover m", "already gone"), ("challenge", "starts with a cover")]
)
def test_an_illegal_move_is_explained_and_keeps_the_turn(nonchalant, move, reason):
    table = nonchalant()
    assert reason in table.type(move)
    assert table["turn"] == "Ada"


def test_a_phone_cannot_move_out_of_turn(nonchalant):
    assert nonchalant().type("cover b", seat="Ben") == "It's Ada's turn."


def test_with_no_letter_left_the_only_move_is_to_challenge(nonchalant):
    table = nonchalant()
    table.type(*(f"cover {letter}" for letter in table["available"]))
    assert "must challenge" in table.type("cover a")
    table.type("challenge")
    assert table["phase"] == "answer"


def test_a_word_that_stands_scores_its_speakers_cards(nonchalant):
    table = nonchalant()
    table.type("b", "x", "z", "challenge", "my word is a kiwi")
    assert table["scores"] == {"Ada": 4, "Ben": 0}
    assert (table["phase"], table["turn"]) == ("pick", "Ada")


def test_a_players_own_cover_counts_against_their_word(nonchalant):
    table = nonchalant()
    assert "F is gone" in table.type("x", "f", "challenge", "fig")
    assert table["scores"] == {"Ada": 1, "Ben": 0}
    assert "exact" in table.type("i object")


def test_the_round_number_goes_only_to_a_winner_with_no_card(nonchalant):
    table = nonchalant()
    table.type("x", "challenge", "melon")
    assert table["scores"] == {"Ada": 0, "Ben": 1}
    table.type("flip a", "z", "challenge", "fig")
    assert table["scores"] == {"Ada": 0, "Ben": 2}
    table.type("flip d", "z", "challenge", "fig")
    assert table["scores"] == {"Ada": 3, "Ben": 2}


def test_the_loser_can_pay_and_cards_can_be_revalued(nonchalant):
    table = nonchalant(loser_pays=True, card_value="abc:5")
    table.type("b", "x", "challenge", "melon")
    assert table["scores"] == {"Ada": 5, "Ben": -1}


def test_the_winner_picks_a_different_card(nonchalant):
    table = nonchalant()
    table.type("x", "challenge", "fig")
    assert "Pick another" in table.type("flip m")
    table.type("yankee")
    assert (table["round"], table["category"], table["list_card"]) == (2, "fruit i2", "YZ")


def test_a_tie_goes_to_the_best_round_and_is_then_shared(nonchalant):
    table = nonchalant(rounds=3)
    table.type("x", "challenge", "fig", "flip a", "z", "challenge", "fig", "flip s")
    table.type("a", "p", "challenge", "fig")
    assert (table["scores"], table["winners"]) == ({"Ada": 2, "Ben": 2}, ["Ben"])
    table = nonchalant(rounds=2)
    table.type("x", "challenge", "fig", "flip a", "x", "z", "challenge", "fig")
    assert table["winners"] == ["Ada", "Ben"]


def test_the_category_can_change_only_before_the_first_cover(nonchalant):
    table = nonchalant()
    table.type("new category")
    assert (table["round"], table["category"]) == (1, "fruit e9")
    assert "before a round's first cover" in table.type("b", "new category")


def test_conceding_is_confirmed(nonchalant):
    table = nonchalant()
    table.say("b", "challenge", "i give up", "no")
    assert table["phase"] == "answer"
    table.say("i give up", "yes")
    assert table["scores"] == {"Ada": 0, "Ben": 1}


class TestSpokenWords:
    def test_a_word_is_read_back_before_the_ruling(self, nonchalant):
        table = nonchalant()
        assert table.say("b", "challenge", "um, fig") == "Fig. Right?"
        table.say("yes")
        assert table["scores"]["Ada"] == 3

    def test_the_opponent_confirms_a_correction(self, nonchalant):
        table = nonchalant()
        assert table.say("b", "challenge", "pig", "no, fig") == "Fig. Ben, did you hear fig?"
        table.say("yes")
        assert table["scores"]["Ada"] == 3

    def test_two_failures_bring_other_ways(self, nonchalant):
        table = nonchalant()
        assert "spell it" in table.say("b", "challenge", "pig", "no", "big", "Ada, no")
        assert "did you hear fig" in table.say("foxtrot india golf")

    def test_a_denied_word_goes_to_the_table(self, nonchalant):
        table = nonchalant(players=THREE)
        assert "Did Ada say fig? Cy" in table.say("b", "challenge", "pig", "no, fig", "no")
        table.say("no")
        assert table["scores"] == {"Ada": 0, "Ben": 1, "Cy": 0}

    def test_with_no_voter_a_denied_word_replays_the_round(self, nonchalant):
        table = nonchalant()
        table.say("b", "challenge", "pig", "no, fig", "no")
        assert (table["round"], table["category"]) == (1, "fruit e9")
        assert "B" in table["available"]

    def test_the_category_picks_the_spelling_whatever_letters_are_left(self, nonchalant):
        table = nonchalant()
        assert table.say("cover e", "challenge", "pair") == "Pear. Right?"
        assert "E is gone" in table.say("yes")


class TestVotes:
    def test_the_uninvolved_vote_and_a_tie_lets_the_word_stand(self, nonchalant):
        table = nonchalant(players=(*THREE, "Di"))
        table.type("z", "challenge", "blirp")
        assert (table["phase"], table["turn"]) == ("vote", "Cy")
        assert "Ben has no vote" in table.type("Ben, no")
        table.type("no", "yes")
        assert table["scores"]["Ada"] == 1

    @pytest.mark.parametrize(("reply", "winner"), [("yes", "Ada"), ("no", "Ben")])
    def test_a_lone_challenger_may_accept_an_unknown_word(self, nonchalant, reply, winner):
        table = nonchalant()
        assert "Ben, will you accept blirp?" in table.type("z", "challenge", "blirp")
        table.type(reply)
        assert table["scores"][winner] == 1

    def test_a_dispute_rescores_even_the_last_verdict(self, nonchalant):
        table = nonchalant(rounds=1, players=THREE)
        table.type("b", "challenge", "fig")
        assert table["winners"] == ["Ada"]
        table.type("i object", "no")
        assert (table["scores"]["Ada"], table["winners"]) == (0, ["Ben"])
        assert "Tonight: Ben 1 win." in table.said

    def test_the_next_move_closes_a_dispute(self, nonchalant):
        table = nonchalant(players=THREE)
        assert "no verdict" in table.type("b", "challenge", "fig", "flip z", "i object")

    def test_an_unknown_word_beats_no_bot_unless_overruled(self, nonchalant, monkeypatch):
        monkeypatch.setattr(bots, "choose_cover", lambda state, random: None)
        table = nonchalant(rounds=1, players=["Ada"], bots=1)
        table.type("z", "blirp")
        assert table["winners"] == ["Marlow"]
        assert "sets no record" in table.type("overrule")
        assert table["winners"] == ["Ada"]


class TestThinking:
    def test_one_players_ready_leaves_the_others_three_seconds(self, nonchalant):
        table = nonchalant(live=True)
        table.say("ready")
        assert table.session.timer.seconds == 3
        table.say("give us another minute")
        assert table.session.timer.seconds + table.session.timer.shown == 60

    def test_a_cue_marks_ten_seconds_left(self, nonchalant):
        table = nonchalant(live=True)
        table.wait()
        assert (table.log[-1].cue, table["phase"], table.session.timer.seconds) == (
            "ten",
            "think",
            10,
        )
        table.wait()
        assert table["phase"] == "turn"

    def test_the_clock_stretches_for_one_player_or_is_off(self, nonchalant):
        assert "60 seconds" in nonchalant(live=True, extra_time="Ben:double").said
        assert nonchalant(live=True, think_time=0).session.timer.seconds == UNTIMED

    def test_silence_never_loses_unless_the_answer_clock_is_on(self, nonchalant):
        table = nonchalant()
        table.type("b", "challenge")
        while table.session.timer:
            assert "Ada" in table.wait()
        assert table["phase"] == "answer"
        table = nonchalant(answer_clock=True)
        table.type("b", "challenge")
        assert "Ada is out of time" in table.wait()

    def test_wait_is_told_the_truth_about_the_answer_clock(self, nonchalant):
        assert "Take your time" in nonchalant().type("b", "challenge", "wait")
        table = nonchalant(answer_clock=True)
        said = table.type("b", "challenge", "wait")
        assert said == "The clock is running. Say pause to stop it."
        table.type("host, pause")
        assert table.session.timer is None


def test_asking_about_one_letter_aloud_gives_nothing_away(nonchalant):
    table = nonchalant()
    assert table.say("is r free") == "Gone: M, N and O."
    assert table.type("is r free", seat="Ben", private=True) == "R: free."
    assert table.log[-1].private_to == "Ben"


def test_a_hint_comes_only_after_the_round(nonchalant):
    table = nonchalant()
    assert "when the round is over" in table.type("what would have worked")
    assert "kiwi would have stood" in table.type(
        "f", "e", "challenge", "fig", "what would have worked"
    )


def test_a_bot_answers_only_from_what_it_recalled_and_keeps_it_secret(nonchalant, monkeypatch):
    monkeypatch.setattr(bots, "choose_cover", lambda state, random: "Z")
    monkeypatch.setattr(bots, "recall", lambda state, seat, services: ("kiwi",))
    table = nonchalant(players=["Ada"], bots=1)
    table.type("k")
    assert "kiwi" not in json.dumps([(one.say, one.state) for one in table.log])
    table.type("challenge")
    assert table["scores"]["Ada"] == 2, "fig would have stood, but the bot had not thought of it"


def test_with_real_cards_the_table_calls_the_category_and_the_card():
    table = ScriptedTable("nonchalant", real_cards=True)
    assert table["phase"] == "call"
    assert "Which card" in table.type("the category is fruit")
    table.type("flip s", "b", "challenge", "melon")
    assert table["scores"]["Ada"] == 3
    assert "What's the category?" in table.type("flip a")
    table.type("the category is things my cat hates")
    assert (table["round"], table["category"]) == (2, "things my cat hates")


@pytest.mark.parametrize(
    "label", ["fruits", "things you would find in the glove box of an old car"]
)
def test_a_real_cards_category_is_kept_whole_and_in_its_own_words(label):
    table = ScriptedTable("nonchalant", real_cards=True)
    assert label in table.say(f"the category is {label}", "flip s").lower()


@pytest.mark.parametrize("seed", range(3))
def test_a_small_pack_of_the_tables_own_comes_up_before_the_filling(tmp_path, seed):
    labels = {"a Welsh town", "a kind of knot", "a family joke"}
    (tmp_path / "ours.txt").write_text("\n".join(sorted(labels)))
    table = ScriptedTable("nonchalant", [], bots=2, seed=seed, pack=str(tmp_path / "ours.txt"))
    assert {label.lower() for label in table.game_state.seen[:3]} == set(map(str.lower, labels))
