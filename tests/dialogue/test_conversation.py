from string import Formatter

import pytest

from host import understanding
from host.games import all_games
from host.phrasing.lines import line
from host.phrasing.phrasebook import phrases
from host.system import paths
from tests.support.evidence import meaning
from tests.support.scripted_table import ScriptedTable

B_OR_D = {"B": 0.55, "D": 0.4}


@pytest.fixture
def table():
    return ScriptedTable("nonchalant", all_letters_free=True)


def test_table_talk_gets_no_reply_but_typing_and_host_always_do(table):
    assert table.say("anyone want tea") == ""
    assert table.log[-1].event == "ignored"
    things = "cover and a letter, challenge or letters left."
    assert table.say("host, anyone want tea").endswith(things)
    assert table.type("qwerty uiop").endswith(things)


def test_a_huge_line_is_refused(table):
    assert "too long" in table.type("b " * 500_000)
    assert table["turn"] == "Ada"


@pytest.mark.parametrize(
    ("reply", "letter"), [("delta", "D"), ("the first one", "B"), ("tango", "T")]
)
def test_a_close_call_is_asked_about(table, reply, letter):
    assert table.half_hear(B_OR_D) == "Bravo or delta?"
    assert table["phase"] == "confirm"
    table.say(reply)
    assert (len(table["available"]), letter in table["available"]) == (25, False)


def test_an_unanswered_question_lapses_and_changes_nothing(table):
    table.half_hear({"B": 0.6})
    table.wait()
    assert (table["phase"], len(table["available"])) == ("turn", 26)


def test_a_private_question_stays_private_while_the_host_is_asking_one(table):
    table.half_hear(B_OR_D)
    assert table.type("is r free", seat="Ben", private=True) == "R: free."
    assert (table.log[-1].private_to, table["phase"]) == ("Ben", "confirm")


def test_no_misheard_as_now_is_not_taken_for_a_corrected_word(table):
    assert "again" in table.say("b", "challenge", "fig", "Now.")


def test_repeat_says_the_last_thing_again(table):
    said = table.type("cover b")
    table.say("anyone want tea")
    assert table.type("repeat") == table.type("repeat") == said


def test_repeat_does_not_replay_an_earlier_move():
    assert ScriptedTable("nonchalant", verbosity="brief").type("k", "x", "repeat") == "X. Ada."


def test_lessons_are_for_the_first_game_only(home):
    table = ScriptedTable("nonchalant", home=home)
    assert "keep it secret" in table.said
    table.type("finish now", "yes")
    assert "keep it secret" not in table.type("rematch")
    table.close()
    assert "keep it secret" not in ScriptedTable("nonchalant", home=home).said
    assert "keep it secret" in ScriptedTable("nonchalant", home=home, verbosity="full").said


def test_quit_is_confirmed(table):
    table.say("quit", "no")
    assert not table.session.finished
    table.say("quit", "yes")
    assert table.session.finished


def test_a_pause_stops_the_clock_and_the_moves():
    table = ScriptedTable("nonchalant", live=True)
    table.say("pause", "cover b")
    assert (table["phase"], table.session.timer) == ("paused", None)
    assert "Round 1 of 9" in table.say("carry on")
    assert table["phase"] == "think"


def test_a_fault_does_not_end_a_players_pause(table):
    notice = line("session.problem", text="The microphone.")
    assert table.session.suspend(notice)[-1].state["phase"] == "paused"
    assert table.session.carry_on(notice)[-1].state["phase"] == "turn"
    table.type("pause")
    table.session.suspend(notice)
    assert table.session.carry_on(notice)[-1].state["phase"] == "paused"


def test_a_word_is_spelled_and_defined(table):
    assert table.type("spell cat") == "Cat: C, A, T."
    assert table.log[-1].spoken == "cat: C, eigh, T."
    assert "fruit" in table.type("define melon")


class TestUndo:
    def test_it_says_what_it_took_back_and_goes_any_number_of_steps(self, table):
        table.type("b", "d")
        assert "Undone: Ben covered D" in table.type("undo")
        assert "Undone: Ada covered B" in table.type("undo")
        assert "nothing to undo" in table.type("undo")
        table.type("redo", "redo")
        assert table["held"] == {"Ada": ["ABC"], "Ben": ["DEF"]}

    def test_it_takes_back_the_bots_replies_too(self):
        table = ScriptedTable("nonchalant", ["Ada"], bots=2)
        before = table.game_state
        table.type("cover z", "host, undo")
        assert table.game_state == before

    def test_going_past_a_revealed_word_is_confirmed_and_sets_no_record(self, table):
        history = table.session.evening.match.history
        assert "no record" in table.type("b", "challenge", "bob", "undo")
        table.type("no")
        assert (table["phase"], history.sets_record) == ("pick", True)
        table.type("undo", "yes")
        assert (table["phase"], history.sets_record) == ("answer", False)

    def test_a_misheard_letter_is_mended_in_one_breath(self, table):
        table.say("b", "no, I said D")
        assert table["held"] == {"Ada": ["DEF"], "Ben": []}

    def test_two_undone_covers_bring_an_offer_of_strictness(self, table):
        assert "strict" not in table.say("b", "undo")
        assert "strict mode on" in table.say("b", "undo")
        assert table.say("strict mode on", "b") == ""
        assert table.say("cover b").startswith("B, bravo.")


class TestSeats:
    def test_a_newcomer_joins_at_the_next_round(self, table):
        table.type("Kit wants to join", "b", "d")
        assert (table["turn"], table["scores"]["Kit"]) == ("Ada", 0)
        table.type("challenge", "dad", "flip z", "b", "d")
        assert table["turn"] == "Kit"

    def test_sitting_out_and_coming_back(self):
        table = ScriptedTable("nonchalant", ["Ada", "Ben", "Kit"], all_letters_free=True)
        table.type("Ada sits out", "b", "d")
        assert (table["turn"], table["away"]) == ("Ben", ["Ada"])
        assert "too few" in table.type("Ben sits out")
        table.type("Ada is back", "e", "f")
        assert table["turn"] == "Ada"

    def test_a_new_name_keeps_the_cards(self, table):
        table.type("b", "rename Ada to Kit")
        assert table["held"] == {"Kit": ["ABC"], "Ben": []}
        assert "both be called" in table.type("rename Kit to Ben")

    def test_a_bot_takes_a_seat_and_gives_it_back(self, table):
        table.type("a bot plays for Ada")
        assert (table["bots"], table["turn"]) == (["Ada"], "Ben")
        table.type("Ada is back")
        assert table["bots"] == []

    def test_an_absent_player_never_freezes_the_table(self):
        table = ScriptedTable("nonchalant", ["Ada", "Ben", "Kit"], all_letters_free=True)
        table.type("skip Ada", "z", "challenge", "blirp")
        assert (table["phase"], table["turn"]) == ("vote", "Ada")
        table.type("skip Ada", "skip Kit")
        assert table["round"] == 2

    def test_an_unknown_name_is_named(self, table):
        assert "Nobody here is called Zoe" in table.type("skip Zoe")


class TestTheEvening:
    def test_a_rematch_has_a_new_starter_and_unseen_categories(self, table):
        first = table["category"]
        assert "Tonight: " in table.type("finish now", "yes")
        table.type("rematch")
        assert table["players"] == ["Ben", "Ada"]
        assert all(first != items[0].label for items in table.game_state.cards.lists)

    def test_the_other_game_keeps_the_table(self, table):
        table.type("finish now", "yes", "noggin")
        assert (table["game"], set(table["players"])) == ("noggin", {"Ada", "Ben"})

    def test_records_against_the_bots_last(self, home):
        for played in (1, 2):
            table = ScriptedTable(
                "noggin", ["Ada"], bots=1, home=home, short=True, bot_strength="hard"
            )
            while not table["winners"]:
                table.type("")
            assert f"Ada has won 0 of {played} against hard bots" in table.said
            table.close()

    @pytest.mark.parametrize("undo", [False, True])
    def test_a_vote_is_remembered_unless_it_was_undone(self, home, undo):
        def offer_blirp():
            table = ScriptedTable(
                "nonchalant", ["Ada", "Ben", "Kit"], home=home, all_letters_free=True
            )
            table.type("z", "challenge", "blirp")
            return table

        table = offer_blirp()
        table.type("yes", *["undo"] * undo)
        table.close()
        table = offer_blirp()
        assert table["phase"] == ("vote" if undo else "pick")
        table.type("forget the votes", "yes")
        table.close()
        assert offer_blirp()["phase"] == "vote"


@pytest.mark.parametrize("game", all_games())
def test_every_phase_has_help_and_its_suggestions_are_understood(game):
    own = set(understanding.phases(game)) - {"setup", "confirm", "paused", "over"}
    assert {f"help_{phase}" for phase in own} <= phrases(game).keys()
    for phase, suggestions in phrases(game)["suggestions"].items():
        context = understanding.Context(game, phase, ("Ada", "Ben"))
        for text in suggestions:
            assert meaning(text, context, typed=True).name not in ("none", "answer")


def test_every_phrase_is_a_sound_template():
    def templates(phrase):
        if isinstance(phrase, str):
            return [phrase]
        parts = phrase.values() if isinstance(phrase, dict) else phrase
        return [one for part in parts for one in templates(part)]

    folder = paths.shipped("grammars") / "en" / "say"
    for path in folder.rglob("*.yaml"):
        for template in templates(phrases(path.relative_to(folder).with_suffix("").as_posix())):
            assert all(
                name is None or name.isidentifier() for _, name, *_ in Formatter().parse(template)
            )
