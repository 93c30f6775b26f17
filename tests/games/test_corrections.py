"""The table mends a letter, whose a call was, and the score."""

from random import Random

import pytest

from host.storage.save_format import load
from host.understanding.meaning import Intent
from tests.support import chaos
from tests.support.scripted_table import ScriptedTable

THREE = ("Ada", "Ben", "Cleo")
CARDS = "T E N" + " A M bookend" * 6
WORDS = ("album", "atom", "alarm", "aim", "arm", "magma")


def act(name, who=None, speaker=None, **slots):
    return Intent(name, who, speaker, {key: str(value) for key, value in slots.items()})


def scores(table):
    return tuple(table["scores"].values())


def sets_record(table):
    return table.session.evening.match.history.sets_record


@pytest.fixture
def won(noggin):
    """Each of these players has won a card, in that order."""

    def play(*winners, cards=CARDS, players=THREE, **options):
        table = noggin(cards, players=players, **options)
        for name, word in zip(winners, WORDS, strict=False):
            table.deal()
            table.type(f"{name}, {word}")
        return table

    return play


@pytest.fixture
def scored(nonchalant):
    """Ada has 3."""

    def play(**options):
        table = nonchalant(players=THREE, all_letters_free=True, **options)
        table.type("b", "challenge", "fig")
        return table

    return play


class TestTheLetter:
    @pytest.mark.parametrize("strict", [False, True])
    @pytest.mark.parametrize("bots", [0, 1, 2])
    def test_it_is_taken_back_and_replayed_though_bots_have_moved(self, nonchalant, bots, strict):
        players = ("Ada",) if bots else THREE
        table = nonchalant(players=players, bots=bots, all_letters_free=True, strict=strict)
        table.type("cover P")
        said = table.mean(act("undo", instead="D"))
        assert said.startswith("Undone: Ada covered P, papa. D, delta.")
        covers = table.game_state.round.covers
        assert [one for one in covers if one[0] == 0] == [(0, "D")]

    def test_a_bots_challenge_goes_with_it(self, nonchalant, monkeypatch):
        monkeypatch.setattr("host.games.nonchalant.bots.choose_cover", lambda *_: None)
        table = nonchalant(players=["Ada"], bots=1)
        table.type("cover P")
        table.mean(act("undo", instead="D"))
        assert (table["phase"], table.game_state.round.covers) == ("answer", ((0, "D"),))

    def test_if_the_right_letter_was_gone_the_turn_is_kept(self, nonchalant):
        table = nonchalant()
        table.type("cover P")
        assert "already gone" in table.mean(act("undo", instead="M"))
        assert (table["turn"], table.game_state.round.covers) == ("Ada", ())


class TestThePerson:
    def test_the_card_moves_and_the_record_is_kept(self, won):
        table = won("Ada")
        said = table.mean(act("reclaim", "Cleo"))
        assert said == "Sorry. Album was Cleo's. Cleo has 1 and Ada has 0."
        assert sets_record(table)
        table.type("undo")
        assert scores(table) == (1, 0, 0)

    def test_the_pot_goes_with_it(self, won):
        table = won("Ben")
        table.deal()
        table.type("Ben, apple", "Ada, atom")
        table.mean(act("reclaim", "Cleo"))
        assert scores(table) == (0, 0, 2)

    def test_it_works_until_the_next_card_is_won_and_more_than_once(self, won):
        table = won("Ada")
        table.deal()
        table.type("Ben, apple")
        table.mean(act("reclaim", "Cleo"))
        table.mean(act("reclaim", "Ben"))
        assert (table["phase"], scores(table)) == ("race", (0, 1, 0))
        table.type("Ada, atom")
        table.mean(act("reclaim", "Cleo"))
        assert scores(table) == (0, 1, 1)

    def test_a_penalty_is_paid_back(self, won):
        table = won("Ada")
        table.deal()
        table.type("Ada, apple")
        assert table.mean(act("reclaim", "Ben")) == "Sorry. Apple was Ben's. Ada has 1."
        assert table["pot"] == 0

    def test_to_go_behind_ones_own_wrong_call_is_asked_about(self, won):
        table = won("Cleo", "Ada")
        table.deal()
        table.type("Cleo, apple")
        assert "which won the last card?" in table.mean(act("reclaim", "Cleo"))
        table.type("yes")
        assert (scores(table), table["pot"]) == ((0, 0, 1), 1)

    def test_a_card_that_has_gone_since_is_no_debt(self, won):
        table = won("Ada")
        table.mean(act("take_points", "Ada"))
        table.mean(act("reclaim", "Ben"))
        assert scores(table) == (0, 0, 0)

    def test_the_host_asks_who_me_is(self, won):
        table = won("Ada")
        assert table.mean(act("reclaim")) == "Who said album?"
        table.say("Ben")
        assert scores(table) == (0, 1, 0)

    def test_what_needs_no_mending_is_told_so(self, won):
        assert won().mean(act("reclaim", "Ben")) == "Nobody has won a card yet."
        assert won("Ada").mean(act("reclaim", "Ada")) == "I have album as Ada's already."

    def test_after_whose_it_is_a_claim(self, won):
        table = won("Ada")
        table.deal()
        table.say("atom")
        table.mean(act("reclaim", "Ben"))
        assert scores(table) == (1, 1, 0)

    def test_during_a_steal_it_is_about_the_steal(self, won):
        table = won("Ada", "Cleo", cards="T E N A M bookend A M bookend C A T A M bookend")
        table.type("", "", "", "Ada, cat")
        table.mean(act("reclaim", "Ben"))
        assert (table["phase"], table["turn"], scores(table)) == ("steal", "Ben", (1, 0, 1))

    def test_the_verdict_can_still_be_disputed(self, won):
        table = won("Ada")
        table.mean(act("reclaim", "Ben"))
        assert table.type("I object").endswith("Ada and Cleo?")

    def test_it_works_in_a_pause(self, won):
        table = won("Ada")
        table.type("pause")
        table.mean(act("reclaim", "Ben"))
        assert (table["phase"], scores(table)) == ("paused", (0, 1, 0))

    @pytest.mark.parametrize(("reply", "after"), [("yes", (0, 1, 0)), ("no", (1, 0, 0))])
    def test_who_was_first_is_for_the_table(self, won, reply, after):
        table = won("Ada")
        asked = table.mean(act("said_first", speaker="Ben"))
        assert asked == "Does the table agree that Ben called before Ada?"
        table.type(reply)
        assert scores(table) == after

    def test_a_card_taken_from_a_bot_sets_no_record(self, won):
        table = won(players=["Ada"], bots=1, bot_strength="hard")
        while not any(scores(table)):
            table.type("")
        assert "set no record" in table.mean(act("reclaim"))
        table.type("yes")
        assert (scores(table), sets_record(table)) == ((1, 0), False)

    def test_a_phone_cannot_take_anothers_card(self, won):
        table = won("Ada")
        assert "Ada" in table.type("no, that was me", seat="Ben", private=True)
        assert scores(table) == (1, 0, 0)

    def test_nonchalant_says_why_not(self, scored):
        assert "whoever has the turn" in scored().mean(act("reclaim", "Ben"))


class TestAtTheEnd:
    def test_the_last_card_changes_the_winner(self, won):
        table = won("Ada", cards="T E N A M bookend")
        assert "Tonight: Ben 1 win." in table.mean(act("reclaim", "Ben"))
        assert table["winners"] == ["Ben"]

    def test_a_new_tie_goes_to_sudden_death_and_a_broken_one_does_not(self, won):
        table = won("Ada", "Ada", cards="T E N A M bookend A M bookend")
        assert "Sudden death, between Ada and Ben" in table.mean(act("reclaim", "Ben"))
        table.deal()
        table.mean(act("reclaim", "Ada"))
        assert table["winners"] == ["Ada"]

    def test_the_extra_card_moves_only_between_those_tied(self, won, monkeypatch):
        monkeypatch.setattr("host.games.noggin.dealing.ACTIONS", ("bookend",))
        monkeypatch.setattr("host.games.noggin.dealing.spare_letters", lambda *_, **__: "TAM")
        table = won("Ada", "Ben", "Ada", cards="T E N A M bookend A M bookend")
        assert table["winners"] == ["Ada"]
        assert "between Ada and Ben" in table.mean(act("reclaim", "Cleo"))
        table.mean(act("reclaim", "Ben"))
        assert (table["winners"], scores(table)) == (["Ben"], (1, 1, 0))

    def test_a_game_that_was_finished_early_stays_finished(self, won):
        table = won("Ada")
        table.type("finish now", "yes")
        table.mean(act("move_points", "Ben", player="Ada"))
        assert table["winners"] == ["Ben"]

    def test_points_change_the_winner(self, scored):
        table = scored(rounds=1)
        assert "Cleo wins!" in table.mean(act("set_score", "Cleo", count=4))
        table.type("undo")
        assert table["winners"] == ["Ada"]


class TestPoints:
    @pytest.mark.parametrize(
        ("asked", "said"),
        [
            (act("add_points", "Ben"), "1 point to Ben. Ben has 1."),
            (act("add_points", speaker="Ben", count=2), "2 points to Ben. Ben has 2."),
            (act("take_points", "Ada"), "1 point off Ada. Ada has 2."),
            (act("take_points", "Ada", count=9), "3 points off Ada. Ada has 0."),
            (act("set_score", "Cleo", count=4), "4 points to Cleo. Cleo has 4."),
            (act("set_score", "Ada", count=0), "3 points off Ada. Ada has 0."),
            (
                act("move_points", "Ben", player="Ada", count=2),
                "2 points from Ada to Ben. Ben has 2 and Ada has 1.",
            ),
        ],
    )
    def test_it_is_announced_saved_and_undone(self, scored, home, asked, said):
        table = scored(home=home)
        assert table.mean(asked).startswith(f"{said} This game sets no record.")
        table.close()
        resumed = ScriptedTable(home=home, resume=True)
        assert (scores(resumed), sets_record(resumed)) == (scores(table), False)
        resumed.type("undo")
        assert scores(resumed) == (3, 0, 0)

    @pytest.mark.parametrize(
        ("asked", "said"),
        [
            (act("take_points", "Ben"), "Ben has nothing to lose."),
            (act("set_score", "Ada", count=3), "Ada has 3 already."),
            (act("move_points", "Ada", player="Ada"), "Ada has 3 already."),
            (act("set_score", "Ada"), "Say it with a whole number"),
            (act("add_points", "Ada", count=1.5), "Say it with a whole number"),
            (act("add_points", "Ada", count=1000), "Say it with a whole number"),
            (act("add_points", "Zed"), "Nobody here is called Zed."),
        ],
    )
    def test_what_cannot_be_done_changes_nothing(self, scored, asked, said):
        table = scored()
        assert table.mean(asked).startswith(said)
        assert (scores(table), sets_record(table)) == ((3, 0, 0), True)

    def test_missing_names_are_asked_for(self, scored):
        table = scored()
        assert table.mean(act("move_points")) == "Who gets it?"
        assert table.say("Ben").startswith("1 point from Ada to Ben.")  # Nobody else has one.
        assert table.mean(act("move_points", "Cleo")) == "Who is it from?"
        table.say("Ada")
        assert scores(table) == (1, 1, 1)

    def test_a_dispute_cannot_wipe_it_out(self, scored):
        table = scored()
        table.mean(act("add_points", "Ben"))
        assert "no verdict open" in table.type("I object")


class TestCards:
    def test_they_go_to_the_pot_and_come_from_it(self, won):
        table = won("Ada", "Ada")
        assert table.mean(act("take_points", "Ada")).startswith("The pot gets 1 card from Ada.")
        assert table.mean(act("add_points", "Ben")) == "Ben gets 1 card from the pot. Ben has 1."

    def test_then_from_another_player_and_then_the_deck(self, won):
        table = won("Ada")
        assert table.mean(act("set_score", "Cleo", count=3)).startswith(
            "Cleo gets 1 card from Ada and 2 cards from the deck. Cleo has 3 and Ada has 0."
        )
        for word in WORDS[1:4]:
            table.deal()
            table.type(f"Ben, {word}")
        assert (table["undealt"], table["pot"], scores(table)) == (0, 0, (0, 3, 3))

    def test_a_choice_of_players_is_asked_about(self, won):
        table = won("Ada", "Ben")
        assert table.mean(act("add_points", "Cleo")).endswith("Give Cleo 1 card from Ben?")
        table.type("yes")
        assert scores(table) == (1, 0, 1)

    def test_there_are_no_more_than_the_deck_has(self, won):
        assert won().mean(act("set_score", "Ada", count=6)) == "I can only find 5 cards to give."


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["noggin", "nonchalant"])
def test_corrections_at_any_moment_leave_the_game_and_its_save_sound(game, seed, home):
    random = Random(seed)
    table = chaos.random_table(game, random, home)
    kinds = ("reclaim", "said_first", "add_points", "take_points", "set_score", "move_points")
    for _ in range(120):
        if table.session.finished:
            break
        if random.random() < 0.25:
            who, other = random.choices([None, *table.game_state.table.names], k=2)
            name = random.choice((*kinds, "reclaim", "correct"))
            value = "blorp" if name == "correct" else who
            table.mean(Intent(name, value, slots={"count": random.choice("012"), "player": other}))
        else:
            chaos.act(table, random, wildness=0.1)
        chaos.assert_sound(table)
        match = table.session.evening.real.match
        (path,) = home.glob(f"saves/**/{match.header.id}.jsonl")
        saved = load(path, path.read_text())
        assert (saved.damaged, saved.history.head.state.scores) == (False, match.state.scores)
