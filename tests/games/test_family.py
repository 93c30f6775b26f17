"""Children, the coach, teams, and the questions that stand in for a screen."""

import pytest

from host.english.text import letters_of
from host.games.noggin import dealing, examples
from host.games.noggin.judging import fits
from host.phrasing.phrasebook import phrases
from host.referee import Referee
from host.referee.word_lists import entries
from tests.support.scripted_table import ScriptedTable

FOUR = ("Ada", "Ben", "Cy", "Dot")


def fruit(players=FOUR[:2], **options):
    table = ScriptedTable("nonchalant", players, all_letters_free=True, **options)
    table.type("host, the category is a fruit")
    return table


def racing(*first, players=FOUR[:2], **options):
    table = ScriptedTable("noggin", players, **options)
    table.type(*first)
    while table["phase"] == "deal":
        table.type("")
    return table


def an_answer(table):
    return examples.answers(Referee(), table["action"], table["letters"])[0]


class TestChildren:
    def test_one_sentence_sets_a_child_up_for_later_evenings_too(self, home):
        table = ScriptedTable("nonchalant", home=home)
        assert table.type("Ben is seven").startswith(
            "Ben is 7: a head start, no penalties, longer pauses and free clues. For easier"
        )
        table.close()
        assert ScriptedTable("noggin", home=home).game_state.table.is_child(1)

    def test_a_new_name_takes_a_seat_at_set_up(self):
        table = ScriptedTable()
        table.type("noggin", "Ada", "Kit is five")
        assert table["players"] == ["Ada", "Kit"]

    @pytest.mark.parametrize("seed", range(5))
    def test_the_cards_to_come_are_easier_and_as_many(self, seed):
        table = ScriptedTable("noggin", seed=seed)
        before = table.game_state
        assert "Children's level." in table.type("Ben is seven")
        cards, to_come = table.game_state.deck.cards, table.game_state.deck.cards[before.dealt :]
        assert cards[: before.dealt] == before.deck.cards[: before.dealt]
        assert sum(card in dealing.ACTIONS for card in cards) == 21
        assert not {"middle", *"JKUYWFCIO"} & set(to_come)

    def test_a_character_does_for_initials_only_with_a_child(self):
        def verdict(*first):
            table = ScriptedTable("noggin", real_cards=True)
            table.type(*first, "initials, B and L", "Ben, Buzz Lightyear")
            return table["phase"], table["scores"]["Ben"]

        assert (verdict("Ben is seven"), verdict()) == (("deal", 1), ("vote", 0))

    def test_every_character_has_two_initials_and_is_listed_once(self):
        names = [name for _, names in entries("characters.txt") for name in names]
        assert len(set(map(letters_of, names))) == len(names) > 300
        assert [n for n in names if not fits("initials", n[0] + n.split()[-1][0], n)] == []

    def test_a_card_is_explained_in_a_child_s_words(self):
        table = racing("Ben is seven")
        assert "Willy Wonka" in table.type("host, what does initials mean")

    def test_a_call_that_is_held_back_is_told_why(self):
        table = racing("Ben is seven")
        assert table.type(f"Ada, {an_answer(table)}") == (
            "I have that, Ada. First, a head start for Ben."
        )


class TestCoach:
    def test_clues_go_from_vague_to_nearly_the_word(self):
        table = fruit(age="Ben:7")
        assert [table.type("can I have a clue") for _ in range(5)] == [
            "I know one with 5 letters.",
            f"It goes with {' and '.join(Referee().associates('apple')[:2])}.",
            "It starts with A, alpha.",
            *["It starts A, P, P."] * 2,
        ]
        assert table.session.evening.match.history.sets_record

    def test_a_clue_never_leads_to_a_word_that_has_gone(self):
        table = fruit(age="Ben:7")
        table.type("clue", "cover A")
        assert table.type("clue").startswith("That word has gone")
        assert "A" not in table.type("clue", "clue", "clue").removeprefix("It starts")

    def test_a_grown_up_s_clue_costs_the_record_even_after_a_restart(self, home):
        table = fruit(home=home)
        assert table.type("clue").endswith("With a clue, this game sets no record.")
        assert "record" not in table.type("clue")
        table.close()
        resumed = ScriptedTable(home=home, resume=True).session.evening.match
        assert not resumed.history.sets_record

    def test_the_house_rule_leaves_clues_to_children(self):
        table = fruit(age="Ben:7", clues=False)
        assert "only for children" in table.type("clue", seat="Ada")
        assert "letters" in table.type("clue", seat="Ben")

    def test_on_a_phone_it_is_private_and_holds_nobody_up(self):
        table = racing()
        timer, told = table.session.timer, len(table.log)
        table.type("can I have a clue", seat="Ada", private=True)
        assert {one.private_to for one in table.log[told:]} == {"Ada"}
        assert table.session.timer == timer

    @pytest.mark.parametrize("action", dealing.ACTIONS)
    def test_every_card_has_clues(self, action):
        table = ScriptedTable("noggin", real_cards=True, age="Ben:7")
        table.type(f"{action}, B and T")
        clues = [table.type("I can't think of one") for _ in range(4)]
        assert len(set(clues)) >= 3
        assert "starts" in clues[-1]

    @pytest.mark.parametrize(
        ("question", "reply"),
        [
            ("how do you spell ice cream", "Ice: I, C, E. Cream: C, R, E, A, M."),
            ("does snow have an O in it", "Yes, snow has O: S, N, O, W."),
            ("is there an A in snow", "No, snow has no A: S, N, O, W."),
            ("what's an adjective", "Adjective: a describing word, like big, red or noisy."),
        ],
    )
    def test_questions_about_words(self, question, reply):
        assert fruit().type(question) == reply

    def test_that_is_the_last_word_said_in_public_by_the_host_too(self):
        table = fruit()
        table.type("spell melon", seat="Ada", private=True)
        assert table.type("what does that mean").startswith("Fruit: ")
        table.type("cover Q", "challenge", "I give up", "yes", "what would have worked")
        assert table.type("what does that mean").startswith("Apple: ")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("what did Ada cover", "Ada has covered Q and X."),
        ("who covered the Z", "Ben covered Z, zulu."),
        ("how many points is the E worth", "DEF: 3 points."),
        ("what are the cards worth", "VWX and YZ: 1 point."),
        ("who has the most cards", "Ada holds PQR and VWX, worth 3. Ben holds YZ, worth 1."),
        ("how long is left", "No clock is running. 9 rounds to finish."),
        ("who is at the table", "Playing: Ada and Ben."),
    ],
)
def test_what_the_page_shows_can_be_asked(question, reply):
    table = fruit()
    table.type("cover Q", "cover Z", "cover X")
    assert table.type(question).endswith(reply)


def test_the_clock_and_the_cards_to_pick_can_be_asked():
    table = fruit(live=True)
    assert table.type("how long is left") == "30 seconds."
    assert table.type("which cards can I pick").startswith(f"Any but {table['list_card']}: ")


class TestTeams:
    def test_a_team_has_one_turn_and_one_score_and_either_speaks(self):
        table = fruit(FOUR)
        table.type("Ada and Ben are a team", "Ben, cover Q", "cover Z", "cover X")
        assert (table["players"], table["turn"]) == (["Team Ada", "Cy", "Dot"], "Team Ada")
        table.type("cover J", seat="Ben", private=True)
        table.type("challenge", "blirp")
        assert table.game_state.table.ballot.voters == (3,)
        table.type("yes")
        assert table["scores"] == {"Team Ada": 4, "Cy": 0, "Dot": 0}

    def test_cards_won_before_are_pooled_and_teammates_do_not_vote(self):
        table = ScriptedTable("noggin", FOUR[:3], real_cards=True)
        table.type("bookend, B and T, Ben, boat", "Ada and Ben are a team")
        assert table["scores"] == {"Team Ada": 1, "Cy": 0}
        table.type("bookend, B and P, Ben, blirp")
        assert table.game_state.table.ballot.voters == (2,)
        table.type("yes")
        assert table["scores"] == {"Team Ada": 2, "Cy": 0}

    def test_a_team_with_nobody_to_play_is_given_a_bot_and_outlasts_the_game(self, home):
        table = fruit(home=home)
        table.type("Ben and Ada are a team")
        assert (table["teams"], len(table["bots"])) == ({"Team Ben": ["Ben", "Ada"]}, 1)
        table.close()
        table = ScriptedTable(home=home, resume=True)
        table.type("finish now", "yes", "the other game")
        assert (table["game"], sorted(table["teams"]["Team Ben"])) == ("noggin", ["Ada", "Ben"])

    def test_a_winner_who_joins_a_team_takes_the_pick_along(self):
        table = fruit(FOUR[:3])
        table.type("cover Q", "cover Z", "challenge", "melon", "Ada and Ben are a team")
        assert (table["phase"], table["turn"]) == ("pick", "Team Ada")

    def test_teams_are_made_at_set_up_and_can_be_unmade(self):
        table = ScriptedTable()
        table.type("noggin", "Ada and Ben are a team", "Cy and Dot are a team", "start")
        assert table["players"] == ["Team Ada", "Team Cy"]
        table.type("no teams")
        assert table["players"] == list(FOUR)


@pytest.mark.parametrize(
    "breaths", [["Bookend, B and T, Ada, boat"], ["Bookend, B and T", "Ada, boat"]]
)
def test_a_real_card_and_its_answer_in_one_breath(breaths):
    table = ScriptedTable("noggin", real_cards=True)
    table.say(*breaths, moment=table.moment)
    assert table["scores"] == {"Ada": 1, "Ben": 0}


def test_a_bot_is_named_once_and_calls_only_what_the_table_would_know():
    table, referee = ScriptedTable("noggin", (), bots=2), Referee()
    calls = [one for one in table.log if one.event == "called" and one.voice]
    assert all(sum(map(one.say.count, table["players"])) == 1 for one in calls)
    won = [words for _, words in table.game_state.answers]
    assert len(won) > 10
    known = [any(examples.are_familiar(referee, a, w) for a in ("initials", "middle")) for w in won]
    assert all(known)


def test_an_age_given_at_a_table_of_bots_is_asked_about():
    table = ScriptedTable("nonchalant", players=(), bots=2, live=True)
    assert table.type("Marlow is seven") == phrases("family")["who"]
