"""Guesses, reasons, and what a wrong call costs."""

import pytest

THREE = ("Ada", "Ben", "Cy")
GUESSED = "acorn"
"""The host cannot say whether it is a fruit."""


@pytest.fixture
def answered(nonchalant):
    def play(word, **options):
        table = nonchalant(all_letters_free=True, **options)
        table.type("ready", "ready", "q", "challenge", word)
        return table

    return play


class TestNonchalant:
    def test_two_who_disagree_on_a_guess_replay_the_round(self, answered):
        table = answered(GUESSED)
        assert "only my guess" in table.said
        assert table.type("I object") == f"Ben, will you accept {GUESSED}?"
        assert "starts again" in table.type("no")
        assert (table["round"], table["phase"], table["scores"]["Ada"]) == (1, "turn", 0)

    def test_the_challenger_may_let_a_guess_stand_after_all(self, answered):
        table = answered(GUESSED)
        table.type("I object", "yes")
        assert (table["phase"], table["scores"]["Ada"]) == ("pick", 2)

    def test_what_the_host_knows_stands(self, answered):
        assert "my verdict stands" in answered("melon").type("I object")

    def test_a_guess_at_no_is_put_to_the_table_and_beats_no_bot(
        self, answered, nonchalant, monkeypatch
    ):
        monkeypatch.setattr("host.referee.categories.verdicts._unlisted", lambda *_: "no")
        assert "does theory count? Cy?" in answered("theory", players=THREE).said
        monkeypatch.setattr("host.games.nonchalant.bots.choose_cover", lambda *_: None)
        table = nonchalant(rounds=1, players=["Ada"], bots=1, all_letters_free=True)
        table.type("q", "theory")
        assert table["scores"]["Ada"] == 0 < table["scores"]["Marlow"]

    def test_nonsense_earns_no_replay(self, answered):
        table = answered("blirp")
        assert table.type("no").startswith("Blirp falls.")
        assert table["scores"]["Ben"] == 1

    def test_why_gives_the_last_ground(self, answered, nonchalant):
        assert nonchalant().type("host, why") == "I have ruled on nothing yet."
        assert answered("quince").type("why") == "Q is gone."
        table = answered("blirp", players=THREE)
        assert table.type("no").startswith("Blirp falls.")
        assert table.say("why not") == "The vote on blirp was 0 for, 1 against."

    def test_why_explains_a_tie_break(self, nonchalant):
        table = nonchalant(all_letters_free=True, think_time=1)
        table.type("finish now", "yes")
        assert table.type("why") == "The totals were level, and so were the best rounds."


class TestNoggin:
    @pytest.fixture
    def second_card(self, noggin):
        def deal(card):
            table = noggin(f"T E N A M bookend {card} A M bookend")
            table.type("Ada, album")
            table.deal()
            return table

        return deal

    @pytest.mark.parametrize(
        ("card", "call"),
        [("A M association", "anchor muffin"), ("A M disassociation", "art museum")],
    )
    def test_a_link_that_is_known_to_be_wrong_costs_a_card(self, second_card, card, call):
        table = second_card(card)
        table.say(f"Ada, {call}")
        assert (table["scores"]["Ada"], table["pot"]) == (0, 1)
        table.type("I object", "yes")
        assert table["scores"]["Ada"] == 2

    def test_a_link_that_is_only_guessed_wrong_costs_nothing(self, second_card):
        table = second_card("A M association")
        table.say("Ada, acorn magnet")
        assert table["scores"]["Ada"] == 1

    @pytest.mark.parametrize("way", ["type", "say"])
    def test_a_wrong_answer_after_a_buzz_is_judged(self, second_card, way):
        table = second_card("N I describe")
        assert "starts with D" in getattr(table, way)("Ada", "nice dog")

    @pytest.mark.parametrize("words", ["hang on", "oh no", "we pass", "hard one"])
    def test_talk_after_a_buzz_is_still_no_answer(self, second_card, words):
        table = second_card("H O describe")
        table.say("Ada", words)
        assert table["scores"]["Ada"] == 1

    @pytest.mark.parametrize(
        ("letters", "heard"), [("P H", "plow"), ("U O", "color"), ("U L", "flower")]
    )
    def test_a_homophone_that_fits_is_a_call(self, second_card, letters, heard):
        table = second_card(f"{letters} {'bookend' if heard == 'plow' else 'middle'}")
        assert "Whose?" in table.say(heard)
        table.say("Ben")
        assert table["scores"]["Ben"] == 1

    def test_with_real_cards_a_set_of_letters_allows_one_steal(self, noggin):
        table = noggin(deal=False, real_cards=True)
        for word in ("album", "atom"):
            table.type("bookend, A and M", f"Ada, {word}")
        table.type("Ben, cat", "steal from Ada")
        assert table.type("Ben, act") == "These letters have had their steal."
        table.type("Ben, dog", "steal from Ada")
        assert table["scores"] == {"Ada": 0, "Ben": 2}
