"""The host never goes silent on a player who is awaited, and never joins in the table's talk."""

import logging

import pytest

from host.dialogue.voice_learner import VoiceLearner
from host.policy import Attribution, Evidence
from host.understanding.meaning import TABLE_TALK, Intent
from tests.support.evidence import meant
from tests.support.scripted_table import ScriptedTable

THREE = ("Ada", "Ben", "Cleo")
LISTENING = Intent("listening", kind="question")


@pytest.fixture
def table():
    return ScriptedTable("nonchalant", THREE, seed=3, taught=True)


def mumble(table, text="jean", probability=0.99, intent=TABLE_TALK, **facts):
    """The words and the sound that it gets."""
    return table.hear(meant(intent, probability, text, **facts)), table.log[-1].cue


def test_a_sound_then_the_shortest_way_then_another_and_then_only_the_sound(table):
    assert [mumble(table) for _ in range(4)] == [
        ("", "unclear"),
        ("I didn't get that. Just say cover and one letter.", "unclear"),
        (
            'I didn\'t get that. Try a word for the letter, as in "cover B as in banana". '
            "Or type the letter, and press Enter.",
            "unclear",
        ),
        ("", "unclear"),
    ]


@pytest.mark.parametrize(
    ("moves", "second", "third"),
    [
        (["cover P", "challenge"], "Just say your word", "Try spelling it"),
        (["cover P", "challenge", "blurg"], 'Just say "yes" or "no"', '"allow it"'),
        (["cover P", "challenge", "drill"], "Just say one letter on the card", "as in mother"),
        (["quit"], 'Just say "yes" or "no". Stop for now?', "type it"),
    ],
)
def test_the_advice_suits_what_is_awaited(table, moves, second, third):
    table.type(*moves)
    _, (advice, _), (more, _) = (mumble(table) for _ in range(3))
    assert second in advice
    assert third in more


def test_in_set_up_each_step_counts_afresh():
    table = ScriptedTable()
    assert [mumble(table)[0] for _ in range(2)][1].endswith("Just say Nonchalant or Noggin.")
    table.type("noggin")
    assert mumble(table) == ("", "unclear")
    assert "Just say your names" in mumble(table)[0]
    table.mean(Intent("names", "Ada, Ben"), Intent("head_count", "3"))
    assert [mumble(table)[0] for _ in range(2)][1].endswith(f"a word or two. {table['prompt']}")


def test_each_turn_counts_afresh(table):
    mumble(table)
    table.say("cover P")
    assert mumble(table) == ("", "unclear")


def test_what_was_plainly_for_the_host_counts_too(table):
    assert table.hear(Evidence(unintelligible=True)) == "Say that again?"
    assert table.say("Host, the purple dishwasher sings").endswith("cover and one letter.")


@pytest.mark.parametrize(
    "how",
    [
        {"text": "of a knee then", "probability": 0.3},
        {"text": "I'd like the fourth one if I may", "intent": Intent("cover", "D", chance=0.2)},
    ],
)
def test_unsure_or_half_understood_words_are_a_miss(table, how):
    assert mumble(table, **how) == ("", "unclear")


def test_so_is_a_move_that_breaks_off(table):
    assert (table.say("I'll cover the"), table.log[-1].cue) == ("", "unclear")


def test_so_is_a_sentence_said_again_or_by_a_lone_player(table):
    words = "the one after the last one"
    assert [mumble(table, words)[1] for _ in range(2)] == [None, "unclear"]
    assert mumble(ScriptedTable("nonchalant", ["Ada"], bots=1), words)[1] == "unclear"


def test_conversation_gets_nothing(table):
    talk = ["Anyone want tea?", "wow", "nice one", "um", "yeah", "I saw your sister on Tuesday"]
    assert [(table.say(words), table.log[-1].cue) for words in talk] == [("", None)] * len(talk)


@pytest.mark.parametrize("facts", [{"speech": 0.3}, {"over_the_host": True}, {"overlapping": True}])
def test_nor_does_noise_or_what_may_be_an_echo(table, facts):
    assert mumble(table, **facts) == ("", None)


def test_nor_does_somebody_elses_voice(table, monkeypatch):
    monkeypatch.setattr(VoiceLearner, "attribute", lambda *_: Attribution({"Ada": 0, "Ben": 1}))
    assert mumble(table) == ("", None)
    table.type("cover P")
    assert mumble(table) == ("", "unclear")


def test_in_a_vote_any_voter_is_awaited(monkeypatch):
    table = ScriptedTable("nonchalant", (*THREE, "Dev"), seed=3)
    table.type("cover P", "challenge", "blurg")
    only_dev = Attribution({**dict.fromkeys(THREE, 0), "Dev": 1})
    monkeypatch.setattr(VoiceLearner, "attribute", lambda *_: only_dev)
    assert mumble(table) == ("", "unclear")


def test_nor_anything_while_nobody_is_awaited(table):
    table.type("pause")
    thinking, dealing = (ScriptedTable(game, live=True) for game in ("nonchalant", "noggin"))
    assert [mumble(one) for one in (table, thinking, dealing)] == [("", None)] * 3


class TestDidYouHearMe:
    def test_gets_what_was_last_heard_and_what_is_awaited_every_time(self, table):
        table.say("cover P")
        mumble(table, "Cover the knee.")
        for _ in range(2):
            assert table.mean(LISTENING) == (
                "Yes, I'm listening. The last thing I heard at the table was: Cover the knee. "
                "I'm waiting for Ben to cover a letter, or challenge."
            )

    @pytest.mark.parametrize(
        ("moves", "awaited"), [(["pause"], "Say resume to carry on."), (["quit"], "Yes or no?")]
    )
    def test_in_a_pause_or_under_a_question(self, table, moves, awaited):
        table.type(*moves)
        phase = table["phase"]
        assert table.mean(LISTENING).endswith(awaited)
        assert table["phase"] == phase

    def test_before_anything_was_said(self):
        said = ScriptedTable().mean(LISTENING)
        assert said == "Yes, I'm listening. I've heard nothing else so far. Nonchalant or Noggin?"

    def test_never_tells_what_a_phone_sent(self, table):
        table.type("how do you spell zebra", seat="Ben", private=True)
        assert "zebra" not in table.mean(LISTENING)
        assert "zebra" not in table.type("are you listening", seat="Cleo", private=True)

    def test_the_words_are_neither_saved_nor_logged(self, tmp_path, caplog):
        caplog.set_level(logging.DEBUG)
        table = ScriptedTable("nonchalant", home=tmp_path)
        table.say("I saw your sister on Tuesday")
        assert "sister" in table.mean(LISTENING)
        table.type("cover Z")
        table.close()
        kept = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
        assert kept
        assert "sister" not in "".join([*kept, caplog.text])
