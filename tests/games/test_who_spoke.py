"""Both games at a table whose voices the host learns. The voiceprints are real, the words given."""

import pytest

from tests.support.scripted_table import ScriptedTable
from tests.support.voiceprints import SENTENCES, teach, voiceprint

pytestmark = pytest.mark.slow

THREE = ("Ada", "Ben", "Cleo")
FOUR = (*THREE, "Dan")
CARDS = "T E N A M bookend" + " A M bookend" * 6


def calls(table, voice, text, **more):
    """The voice is always clear, however short the words."""
    context = table.session.context_at(None)
    sound = voiceprint(voice, "Here is my answer, everybody.") if context.voiceprints else None
    return table.half_hear(text, voiceprint=sound, **more)


@pytest.fixture
def race(noggin):
    def sit_down(players=THREE, known=None, cards=CARDS, **options):
        table = noggin(cards, players=players, **options)
        teach(table.home.voices, *(players if known is None else known))
        return table

    return sit_down


class TestNoggin:
    def test_a_known_voice_is_named_and_wins(self, race):
        table = race()
        assert calls(table, "Ben", "album").startswith("Album, Ben. Good. Ben has 1 card. I knew")
        assert table["scores"] == {"Ada": 0, "Ben": 1, "Cleo": 0}

    def test_an_unknown_voice_is_asked_about_and_the_claim_teaches_it(self, race):
        table = race(known=["Ada", "Cleo"])
        assert "Whose?" in calls(table, "Ben", "album")
        table.type("Ben")
        table.deal()
        assert calls(table, "Ben", "atom").startswith("Atom, Ben.")

    def test_a_named_call_teaches_until_it_is_undone(self, race):
        table = race(known=[])
        calls(table, "Ben", "Ben, album")
        assert table.home.voices.knows("Ben")
        table.type("undo", "yes")
        assert not table.home.voices.knows("Ben")
        table.type("redo")
        assert table.home.voices.knows("Ben")

    def test_a_call_named_by_its_voice_alone_teaches_nothing(self, race):
        table = race()
        other = voiceprint("Ben", "Umbrella!")
        before = table.home.voices.chances(other, THREE)
        assert calls(table, "Ben", "album").startswith("Album, Ben.")
        assert table.home.voices.chances(other, THREE) == before

    def test_a_name_outranks_the_voice_and_teaches_nothing_wrong(self, race):
        table = race(known=["Ada"])
        calls(table, "Ada", "Ben, album")
        assert table["scores"]["Ben"] == 1
        assert not table.home.voices.knows("Ben")

    def test_a_voice_alone_never_costs_a_card(self, race):
        table = race()
        calls(table, "Ben", "album")
        table.deal()
        assert "No card lost" in calls(table, "Ben", "apple")
        calls(table, "Ben", "album")
        assert table["scores"]["Ben"] == 1
        calls(table, "Ben", "Ben, apple")
        assert table["scores"]["Ben"] == 0

    def test_another_voice_costs_the_holder_of_the_floor_nothing(self, race):
        table = race()
        calls(table, "Ben", "album")
        table.deal()
        table.type("Ben")
        calls(table, "Ada", "apple")
        assert table["scores"]["Ben"] == 1

    @pytest.mark.parametrize("cards", ["T E N A M bookend", "T E N X Z neither A M bookend"])
    def test_the_last_card_and_a_word_that_may_be_talk_are_asked_about(self, race, cards):
        assert "Whose?" in calls(race(cards=cards), "Ben", "album")

    @pytest.mark.parametrize(
        ("voice", "mending"),
        [
            ("Cleo", ["no, that was me"]),
            ("Ada", ["no, that was Cleo"]),
            ("Ben", ["no, that was me", "Cleo"]),
        ],
    )
    def test_a_wrong_guess_is_mended(self, race, voice, mending):
        table = race()
        calls(table, "Ben", "album")
        for words in mending:
            calls(table, voice, words)
        assert table.said == "Sorry. Album was Cleo's. Cleo has 1 and Ben has 0."
        assert table.game_state.answers == ((2, "album"),)
        table.type("undo")
        assert table["scores"] == {"Ada": 0, "Ben": 1, "Cleo": 0}

    def test_mending_teaches_the_voice(self, race):
        table = race(known=["Ada", "Ben"])
        calls(table, "Ben", "album")
        table.type("that was Cleo")
        assert table.home.voices.knows("Cleo")

    def test_between_two_it_can_only_have_been_the_other(self, race):
        table = race(players=("Ada", "Ben"))
        calls(table, "Ben", "album")
        table.say("no, that was me")
        assert table["scores"] == {"Ada": 1, "Ben": 0}

    def test_mended_under_a_vote_the_right_people_are_asked(self, race):
        table = race()
        assert calls(table, "Ben", "alblum").startswith("Alblum, Ben.")
        calls(table, "Ada", "no, that was me")
        assert table.game_state.table.ballot.voters == (1, 2)
        table.type("yes", "yes")
        assert table["scores"]["Ada"] == 1

    def test_a_call_under_the_wrong_name_is_mended_and_the_voice_with_it(self, race):
        table = race(known=[])
        calls(table, "Ada", "Ben, album")
        table.type("no, that was Ada")
        assert table["scores"]["Ada"] == 1
        assert list(map(table.home.voices.knows, THREE)) == [True, False, False]

    def test_a_mended_game_is_saved_but_no_voice_is(self, race, home):
        table = race(home=home)
        calls(table, "Ben", "album")
        calls(table, "Cleo", "no, that was me")
        table.close()
        assert ScriptedTable(home=home, resume=True)["scores"]["Cleo"] == 1
        assert not (home / "voices.json").exists()

    def test_at_a_microphone_it_asks_for_lines_once_claims_pile_up(self, race):
        table = race(known=[])
        table.session.use_a_microphone()
        for name, word in (("Ada", "album"), ("Ben", "atom")):
            table.deal()
            calls(table, name, word)
            calls(table, name, name)
        assert "Let me learn your voices" in table.said
        table.say("skip", "skip", "skip")
        table.deal()
        calls(table, "Cleo", "Cleo, alarm")
        assert table["phase"] == "deal"


class TestNonchalant:
    @pytest.fixture
    def table(self, nonchalant):
        table = nonchalant(players=FOUR, all_letters_free=True)
        table.type("ready", "ready")
        teach(table.home.voices, *FOUR)
        return table

    def test_a_bare_letter_in_another_voice_is_asked_about(self, table):
        assert calls(table, "Ben", "K") == "Kilo. Was that you, Ada?"
        table.say("no")
        assert "K" in table["available"]
        calls(table, "Ben", "K")
        table.say("yes")
        assert "K" not in table["available"]

    @pytest.mark.parametrize(("voice", "words"), [("Ada", "K"), ("Ben", "cover K")])
    def test_the_players_own_letter_or_a_whole_move_is_not(self, table, voice, words):
        calls(table, voice, words)
        assert "K" not in table["available"]

    def test_turns_teach_the_voices(self, nonchalant):
        table = nonchalant(all_letters_free=True)
        table.type("ready", "ready")
        calls(table, "Ada", "K")
        assert (table.home.voices.knows("Ada"), table.home.voices.knows("Ben")) == (True, False)

    def test_votes_are_called_in_any_order(self, table):
        table.type("z", "challenge", "blirp")
        calls(table, "Dan", "no")
        assert table.game_state.table.ballot.votes == {3: False}
        assert "Whose vote" in calls(table, "Ada", "yes")
        assert "0 for, 2 against" in calls(table, "Cleo", "no")


class TestTheTablesSay:
    def test_one_line_each_and_skipping_is_fine(self, race):
        table = race(known=[], deal=False)
        assert "Ada, " in calls(table, "Ada", "learn our voices")
        began = table.moment
        assert "Ben, " in calls(table, "Ada", SENTENCES[0])
        assert calls(table, "Ada", SENTENCES[1], moment=began) == ""
        assert "Just Ben, please" in calls(table, "Ada", SENTENCES[2])
        assert "Cleo, " in calls(table, "Ben", SENTENCES[0])
        assert "That's everyone" in calls(table, "Cleo", "skip")
        assert list(map(table.home.voices.knows, THREE)) == [True, True, False]

    def test_an_introduction_teaches_but_a_list_of_names_does_not(self):
        table = ScriptedTable()
        table.type("noggin")
        calls(table, "Ada", "Ben and Cleo")
        calls(table, "Ada", "I'm Ada")
        assert list(map(table.home.voices.knows, THREE)) == [True, False, False]

    def test_a_renamed_player_keeps_their_voice(self, race):
        table = race()
        table.type("rename Ben to Benjy")
        assert calls(table, "Ben", "album").startswith("Album, Benjy.")

    def test_remembered_on_request_and_forgotten(self, race, home):
        table = race(home=home)
        table.type("remember our voices")
        assert not (home / "voices.json").exists()
        table.type("yes")
        assert ScriptedTable(home=home).home.voices.knows("Ben")
        assert table.say("forget our voices", confidence=0.6).endswith("forget all your voices?")
        table.say("yes")
        assert not (home / "voices.json").exists()
        assert "Whose?" in calls(table, "Ben", "album")

    def test_the_setting_turns_it_all_off(self, race):
        table = race()
        table.type("know voices off")
        assert not table.session.context_at(None).voiceprints
        assert "Whose?" in calls(table, "Ben", "album")
        assert "know voices on" in table.type("learn our voices")


class TestWeightyMoves:
    def test_a_faint_yes_concedes_nothing_until_it_is_said_again(self, nonchalant):
        table = nonchalant()
        table.say("b", "challenge", "I give up")
        assert table.say("yes", confidence=0.7) == "Is that a yes, or a no?"
        assert table["scores"]["Ben"] == 0
        table.say("yes", confidence=0.7)
        assert table["scores"]["Ben"] == 1

    def test_a_faint_challenge_is_asked_about(self, nonchalant):
        table = nonchalant()
        table.say("b")
        assert table.say("challenge", confidence=0.7) == "Do you want to challenge?"
        table.say("yes", confidence=0.7)
        assert table["phase"] == "answer"
