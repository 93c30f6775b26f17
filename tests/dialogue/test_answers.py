"""A question is answered, from the rules in force and the state, and never carried out."""

import re
from functools import cache

import pytest

from host import understanding
from host.games import all_games
from host.games.noggin import judging as noggin_judging
from host.games.nonchalant import judging as nonchalant_judging
from host.packs import find_category
from host.phrasing.phrasebook import phrases
from host.referee import Referee
from host.understanding.meaning import Context, Intent
from tests.support.phases import every_phase
from tests.support.scripted_table import ScriptedTable

GAMES = tuple(all_games())
FILES = ("common", *GAMES)
FOUR = ("Ada", "Ben", "Cleo", "Dev")
KEYS = """
    about games which_game player_count how_start how_to_win scoring game_length tie who_starts
    time_limit passing penalty repeats plurals proper_nouns odd_words short_words several_words
    spelling voting referee how_dispute how_correct how_undo how_pause how_quit how_join how_leave
    how_rename how_teams how_bots bot_cheats how_children how_clues how_volume how_settings
    real_cards blind phones sounds knows_voices privacy typing wake_word who_are_you
    last_winner last_points last_answer turn_order vote_subject waiting
    covering how_challenge challenge_result whom_to_challenge bluffing change_word say_word no_word
    letter_twice own_letters taking_cards card_values no_card list_card picking surnames
    how_new_category how_answer buzzing same_time second_go letter_order both_letters which_letters
    action_cards celebrity stealing the_pot
""".split()  # noqa: SIM905
OF_THE_STATE = KEYS[KEYS.index("last_winner") : KEYS.index("waiting") + 1]
NO_ANSWER = "Sorry, I have no answer to that."
# What each phrase that an answer puts in a player's mouth must mean.
TO_SAY = {
    "add_bot": ["add a bot"],
    "age": ["Ada is seven"],
    "answer": ["Ada, apple"],
    "challenge": ["challenge"],
    "clue": ["give me a clue"],
    "come_back": ["Ada is back"],
    "concede": ["I give up"],
    "cover": ["cover bravo", "cover B as in banana"],
    "dispute": ["I object"],
    "finish": ["Finish now"],
    "hand_to_bot": ["a bot plays for Ada"],
    "help": ["help"],
    "join": ["Kit wants to join"],
    "learn_voices": ["learn our voices"],
    "letters": ["letters"],
    "letters_left": ["what letters are left"],
    "more_time": ["more time"],
    "new_category": ["new category"],
    "no": ["no", "no way"],
    "overrule": ["overrule"],
    "pass": ["pass"],
    "pause": ["pause"],
    "pick": ["M as in mother"],
    "quit": ["quit"],
    "rate": ["speak faster", "speak slower"],
    "ready": ["ready"],
    "reclaim": ["that was me"],
    "redo": ["Redo"],
    "rematch": ["rematch"],
    "rename": ["rename Ada to Kit"],
    "repeat": ["repeat"],
    "restart": ["restart"],
    "resume": ["resume"],
    "rules": ["rules", "what does bookend mean"],
    "set": [
        *("clues on", "change your voice", "real cards on", "real cards off"),
        *("know voices on", "short game"),
    ],
    "settings": ["settings"],
    "sit_out": ["Ada sits out"],
    "sound_check": ["sound check"],
    "start": ["start"],
    "team": ["Ada and Ben are a team"],
    "undo": ["undo"],
    "volume": ["louder", "quieter"],
    "yes": ["yes", "allow it"],
}
referee = cache(Referee)


def ask(table, key, kind="question", **slots):
    return table.mean(Intent("question", key, slots=slots, kind=kind))


def seated(game, **settings):
    return ScriptedTable(game, FOUR, seed=3 if game == "nonchalant" else 2, **settings)


def race(table):
    while table["phase"] != "race":
        table.type("")
    return table


def quoted(file):
    texts = (one for one in phrases(f"answers/{file}").values() if isinstance(one, str))
    found = (words for text in texts for words in re.findall(r'"([^"]+)"', text))
    return {words.format(example="Ada", partner="Ben") for words in found}


class TestEveryQuestion:
    def test_has_an_answer_at_every_moment_and_changes_nothing(self, tmp_path):
        for table in every_phase(tmp_path):
            evening, live, table.live = table.session.evening, table.live, True
            before = evening.state, evening.dialogue, evening.lobby, dict(evening.settings)
            for key in KEYS:
                for slots in ({}, {"player": "Ben"}, {"topic": "bookend"}):
                    said = ask(table, key, **slots)
                    assert said, (key, table["phase"])
                    assert not re.search(rf"{NO_ANSWER}|None|\[|  ", said), (key, table["phase"])
            evening, table.live = table.session.evening, live
            assert (evening.state, evening.dialogue, evening.lobby, evening.settings) == before

    @pytest.mark.parametrize("game", GAMES)
    def test_has_an_answer_under_every_house_rule(self, game):
        flipped = {
            key: not one.default if isinstance(one.default, bool) else 0
            for key, one in ScriptedTable().home.settings.options.items()
            if isinstance(one.default, bool) or (key.endswith("_time") and one.default)
        }
        for key, value in flipped.items():
            table = ScriptedTable(game, live=True, **{key: value})
            assert [one for one in KEYS if NO_ANSWER in ask(table, one)] == []

    @pytest.mark.parametrize("file", FILES)
    def test_is_answered_in_two_sentences_at_most(self, file):
        book = phrases(f"answers/{file}")
        answers = {key: book[key] for key in book if key.split()[0] in KEYS}
        assert [key for key, text in answers.items() if len(re.findall(r"\. ", text)) > 1] == []

    @pytest.mark.parametrize("file", FILES)
    def test_has_its_special_cases_before_the_plain_one(self, file):
        keys = list(phrases(f"answers/{file}"))
        assert [
            key for at, key in enumerate(keys) if " if " in key and key.split()[0] in keys[:at]
        ] == []


class TestWhatPlayersAreToldToSay:
    def test_is_all_listed_here(self):
        listed = {words for some in TO_SAY.values() for words in some}
        assert set().union(*map(quoted, FILES)) == listed

    @pytest.mark.parametrize(
        ("intent", "words"), [(name, words) for name, some in TO_SAY.items() for words in some]
    )
    def test_is_understood(self, intent, words):
        for file in (file for file in FILES if words in quoted(file)):
            games = GAMES if file == "common" else [file]
            for game in games:
                moments = (
                    Context(game, phase, ("Ada", "Ben")) for phase in understanding.phases(game)
                )
                meant = (understanding.understand(words, one) for one in moments)
                assert any(one.name == intent and not one.doubts for one in meant), game


class TestNumbers:
    @pytest.mark.parametrize("short", [False, True])
    def test_the_length_of_a_game_is_what_is_dealt(self, short):
        table, brief = seated("nonchalant", short=short), seated("nonchalant", short=True)
        rounds = table.game_state.cards.rounds
        assert f" {rounds} rounds" in ask(table, "how_to_win")
        named = set(map(int, re.findall(r"\d+", ask(table, "game_length"))))
        assert named == {rounds, brief.game_state.cards.rounds}
        table, brief = seated("noggin", short=short), seated("noggin", short=True)
        named = set(map(int, re.findall(r"\d+", ask(table, "game_length"))))
        assert named == {table.game_state.deck.actions, brief.game_state.deck.actions}

    def test_the_shortest_words_are_those_that_the_judge_takes(self):
        one, pair = map(int, re.findall(r"\d+", ask(seated("noggin"), "short_words")))
        fits = noggin_judging.fits
        assert [fits("neither", "QZ", "b" * n) for n in (one - 1, one)] == [False, True]
        pairs = [fits("describe", "BT", f"{'b' * n} top") for n in (pair - 1, pair)]
        assert pairs == [False, True]

    def test_no_other_figure_is_written_into_an_answer(self):
        written = {
            key.split()[0]
            for file in FILES
            for key, text in phrases(f"answers/{file}").items()
            if isinstance(text, str) and re.search(r"\d", text)
        }
        assert written == {"how_to_win", "game_length", "short_words", "no_card"}

    def test_a_winner_with_no_card_scores_the_round_number(self):
        table = seated("nonchalant")
        table.type("cover P", "challenge", "I give up", "yes")
        assert table["scores"]["Ben"] == 1
        assert ask(table, "last_points").startswith(
            "Ben won the round holding no card, so scored the round number: 1."
        )

    @pytest.mark.parametrize(
        ("game", "settings", "key", "words"),
        [
            ("nonchalant", {}, "player_count", "From 2 to 8 can play."),
            ("noggin", {}, "player_count", "From 1 to 8 can play."),
            ("nonchalant", {}, "time_limit", "You get 30 seconds"),
            ("nonchalant", {"think_time": 45}, "time_limit", "You get 45 seconds"),
            ("nonchalant", {"age": "Ben:7"}, "time_limit", "You get 60 seconds"),
            ("nonchalant", {"think_time": 0}, "time_limit", "No, there's no clock."),
            ("nonchalant", {"answer_clock": True}, "time_limit", "10 seconds to begin"),
            ("nonchalant", {}, "penalty", "No, nobody loses points."),
            ("nonchalant", {"loser_pays": True}, "penalty", "Yes, whoever loses"),
            ("nonchalant", {"card_value": "ABC:5"}, "card_values", "from 1 to 5 points"),
            ("nonchalant", {}, "list_card", "M, N and O"),
            ("nonchalant", {"all_letters_free": True}, "list_card", "its letters stay in"),
            ("nonchalant", {"first_holder_keeps": True}, "taking_cards", "nobody can take it"),
            ("noggin", {"buzz_time": 6}, "buzzing", "6 seconds"),
            ("noggin", {"no_penalties": "Ben"}, "penalty", "nothing for Ben"),
            ("noggin", {"naming": "name_first"}, "how_answer", "say your name and then"),
            ("noggin", {"take_turns": True}, "second_go", "No,"),
            ("noggin", {"real_cards": True}, "real_cards", "your own cards: you tell me"),
        ],
    )
    def test_an_answer_follows_the_rules_in_force(self, game, settings, key, words):
        assert words in ask(seated(game, live=True, **settings), key)

    def test_and_follows_a_change_in_mid_game(self):
        table = seated("nonchalant")
        table.type("loser pays on")
        assert ask(table, "penalty").startswith("Yes")


class TestClaimsAboutWords:
    @pytest.mark.parametrize(
        ("letters", "word", "verdict"),
        [
            ("CS", "cats", "yes"),
            ("WD", "walked", "yes"),
            ("LN", "London", "unsure"),
            ("BR", "bonjour", "unsure"),
            ("TT", "t-shirt", "yes"),
            ("CR", "colour", "yes"),
            ("CR", "color", "yes"),
            ("RC", "color", "yes"),
        ],
    )
    def test_noggin(self, letters, word, verdict):
        assert noggin_judging.rule(referee(), word, "bookend", letters).verdict == verdict

    @pytest.mark.parametrize(
        ("word", "free", "verdict"),
        [
            ("bananas", "ABNS", "yes"),
            ("bananas", "ABN", "no"),
            ("the kiwi fruit", "FIKRTUW", "yes"),
        ],
    )
    def test_nonchalant(self, word, free, verdict):
        ruled = nonchalant_judging.rule(referee(), word, find_category("fruit"), free)
        assert ruled.verdict == verdict


class TestWhichGame:
    def test_with_none_chosen_each_answers(self):
        said = ask(ScriptedTable(), "tie")
        assert re.fullmatch(
            r"In Nonchalant: .*best single round.* In Noggin: .*sudden death.*", said
        )

    def test_the_topic_says_which(self):
        for table in (ScriptedTable(), seated("nonchalant")):
            assert ask(table, "tie", topic="noggin").startswith("A tie goes to sudden death")

    def test_a_question_that_only_one_game_has_is_about_that_game(self):
        for table in (ScriptedTable(), seated("nonchalant")):
            assert ask(table, "the_pot").startswith("In Noggin: The pot holds")

    def test_a_card_is_explained_before_any_game(self):
        table = ScriptedTable()
        assert ask(table, "about", topic="bookend").startswith("Bookend. A word that starts")
        assert table.mean(Intent("rules", "bookend")).startswith("Bookend. A word that starts")

    @pytest.mark.parametrize("game", [None, *GAMES])
    def test_a_game_is_never_looked_up_in_the_dictionary(self, game):
        table = ScriptedTable(game)
        assert table.mean(Intent("define", "Noggin")).startswith("Noggin is a word race")
        assert table.mean(Intent("define", "nonchalant")).startswith("Nonchalant is a bluffing")
        for words in ("What is Noggin?", "host, what is a noggin", "what does noggin mean"):
            assert "head" not in table.type(words)

    def test_nor_is_a_part_of_it(self):
        assert seated("noggin").mean(Intent("define", "the pot")).startswith("The pot holds")
        assert seated("nonchalant").mean(Intent("define", "pot")).startswith("Pot: ")


class TestTheStateOfPlay:
    def test_a_round_of_nonchalant(self):
        table = seated("nonchalant")
        table.type("cover P", "challenge", "drill")
        assert ask(table, "last_winner") == (
            "Ada won round 1, for 2 points. Ada was challenged, and drill stood."
        )
        assert ask(table, "last_points").startswith(
            "Ada won the round holding PQR, worth 2 points."
        )
        assert ask(table, "last_answer") == "Ada's word was drill, in round 1."
        assert ask(table, "last_points", player="Cleo") == "Cleo hasn't won or lost anything yet."
        assert ask(table, "waiting") == "I'm waiting for Ada to pick the next card."

    def test_a_card_of_noggin_won_lost_and_won_with_the_pot(self):
        table = race(seated("noggin"))
        table.type("Ada, boat")
        assert ask(table, "last_winner") == "Ada won the card, with boat."
        race(table).type("Ada, frog")
        assert (
            ask(table, "last_points") == "Ada lost a card to the pot, for frog. Frog has G in it."
        )
        table.type("Cleo, pencil")
        assert ask(table, "last_points") == (
            "Cleo won the card with pencil, and also the pot, which had 1 card in it."
        )
        assert ask(table, "last_points", player="Ada").startswith("Ada lost a card")
        assert ask(table, "last_answer", player="Ada") == "Ada said frog."

    def test_what_was_undone_or_is_disputed_is_not_won(self):
        table = race(seated("noggin"))
        table.type("Ada, boat", "I object")
        assert ask(table, "last_winner").startswith("We're voting on whether Ada's answer")
        assert "because the last verdict was disputed" in ask(table, "last_points")
        table.type("undo")
        assert ask(table, "last_winner") == "Ada won the card, with boat."

    def test_a_correction_is_the_reason_for_a_score(self):
        table = race(seated("noggin"))
        table.type("Ada, boat")
        table.mean(Intent("reclaim", "Ben"))
        assert ask(table, "last_winner") == "Ben won the card, with boat."
        assert ask(table, "last_points", player="Ada").startswith("Ada went from 1 to 0,")
        assert ask(table, "last_points").startswith("Ben went from 0 to 1,")
        table = seated("nonchalant")
        table.mean(Intent("add_points", "Cleo", slots={"count": "2"}))
        assert ask(table, "last_points") == (
            "Cleo went from 0 to 2, because the table corrected the score."
        )

    def test_a_vote(self):
        table = race(seated("noggin"))
        assert ask(table, "vote_subject") == "There's no vote just now."
        table.type("Ada, blorpt")
        assert ask(table, "vote_subject").startswith(
            "We're voting on whether Ada's answer, blorpt, counts for Bookend."
        )
        assert ask(table, "waiting") == "I'm waiting for Ben, Cleo and Dev to vote, yes or no."

    def test_the_order_of_turns_leaves_out_whoever_is_away(self):
        table = seated("nonchalant")
        table.type("Cleo sits out", "cover P")
        assert ask(table, "turn_order") == (
            "It's Ben's turn, and Dev is next. The order is Ada, Ben and Dev."
        )
        assert ask(table, "turn_order", player="Dev").startswith("Ada comes after Dev, and Ben")
        assert ask(seated("noggin"), "turn_order").startswith("There are no turns")

    def test_a_bots_words_stay_secret(self):
        table = ScriptedTable("nonchalant", ["Ada"], bots=1, seed=3, bot_strength="hard")
        bot, secrets = table["bots"][0], table.game_state.round.recalled[1]
        said = " ".join(ask(table, key, player=bot) for key in OF_THE_STATE).lower()
        assert secrets
        assert [word for word in secrets if re.search(rf"\b{word.lower()}\b", said)] == []

    def test_a_call_that_is_held_back_stays_secret(self):
        table = race(seated("noggin", head_start="Ben"))
        table.live = True
        table.type("boat", seat="Ada", private=True)
        assert table["scores"]["Ada"] == 0
        assert "boat" not in " ".join(ask(table, key, player="Ada") for key in KEYS).lower()

    def test_who_is_playing_in_set_up(self):
        table = ScriptedTable()
        assert table.mean(Intent("players")).startswith("I have no players yet.")
        table.type("nonchalant", "Ada and Ben")
        assert table.mean(Intent("players")).startswith("So far: Ada and Ben.")


class TestNeverCarriedOut:
    @pytest.fixture
    def table(self):
        table = seated("nonchalant")
        table.type("cover P")
        return table

    @pytest.mark.parametrize("spoken", [True, False])
    @pytest.mark.parametrize(
        ("name", "words"),
        [("undo", 'Say "undo"'), ("pause", 'Say "pause"'), ("challenge", 'say "challenge"')],
    )
    def test_a_request_put_as_a_question_is_told_how(self, table, name, words, spoken):
        before = table.game_state
        assert words in table.mean(Intent(name, kind="question"), spoken=spoken)
        assert (table.game_state, table["phase"]) == (before, "turn")

    def test_or_is_offered_however_often_it_is_asked(self, table):
        for _ in range(2):
            assert table.mean(Intent("sit_out", "Cleo", kind="question")) == "Is Cleo sitting out?"
        assert table["away"] == []
        table.say("yes")
        assert table["away"] == ["Cleo"]

    def test_to_say_that_one_is_blind_gets_a_reassurance(self):
        table = ScriptedTable()
        table.type("noggin")
        assert ask(table, "blind", kind="report").startswith("Nothing needs the screen")
        assert (table["players"], table.home.settings.values) == ([], {})

    def test_the_host_says_when_it_has_no_answer_or_cannot_help(self, table):
        assert ask(table, "other").startswith(NO_ANSWER)
        assert ask(table, "a key of tomorrow").startswith(NO_ANSWER)
        assert table.mean(Intent("unknown", kind="question")).startswith(NO_ANSWER)
        assert table.mean(Intent("unknown")).startswith("Sorry, I can't do that.")
        assert table.mean(Intent("unknown", chance=0.5)) == ""
