"""When an utterance is over, and the order in which the session gets them."""

import pytest

from host.audio.messages import NotSpeech, SpeechBegan
from host.inputs import Typed
from host.intents.meaning import Heard, Intent
from tests.support.stage import at_first_turn


def challenged():
    stage = at_first_turn()
    for words in ("cover Q", "challenge"):
        stage.type(words)
        stage.settle()
    return stage


def test_a_whole_command_is_answered_without_waiting_for_more():
    stage = at_first_turn()
    stage.say("cover B")
    stage.wait(0.36)
    assert "B" not in stage.state["available"]
    assert stage.screen.captions == ["cover B"]


def test_talk_that_begins_like_a_letter_covers_nothing():
    stage = at_first_turn()
    stage.say("oh")
    stage.say("come on", after=0.25)
    stage.settle()
    assert stage.screen.captions == []


def test_table_talk_is_neither_answered_nor_captioned():
    stage = at_first_turn()
    played = list(stage.played)
    stage.say("anyone want tea")
    stage.settle()
    assert (stage.played, stage.screen.captions) == (played, [])


def test_a_pause_after_the_verb_does_not_lose_the_letter():
    stage = at_first_turn(strict=True)
    stage.say("cover")
    stage.wait(1.5)
    stage.say("bravo")
    stage.settle()
    assert "B" not in stage.state["available"]


def test_a_player_may_begin_to_cover_and_think_better_of_it():
    stage = at_first_turn()
    stage.say("cover")
    stage.wait(1)
    stage.say("letters left")
    stage.settle()
    assert stage.screen.captions == ["letters left"]


@pytest.mark.parametrize("recognition_takes", [0.1, 3])
@pytest.mark.parametrize(
    ("first", "pause", "second"), [("my word is", 2, "melon"), ("ice", 0.5, "cream")]
)
def test_a_pause_does_not_end_an_answer(first, pause, second, recognition_takes):
    stage = challenged()
    stage.recognition_takes = recognition_takes
    stage.say(first)
    stage.wait(pause)
    stage.say(second)
    stage.settle()
    assert stage.screen.captions == [f"{first} {second}"]


def test_no_and_then_the_right_word_is_one_correction():
    stage = challenged()
    stage.say("melon")
    stage.settle()
    stage.say("no")
    stage.wait(0.5)
    stage.say("lemon")
    stage.settle()
    assert stage.screen.captions == ["melon", "no lemon"]


def test_a_far_quieter_voice_is_not_part_of_the_command():
    stage = at_first_turn()
    stage.say("cover B")
    stage.say("anyone want tea", after=0.1, level=-40)
    stage.settle()
    assert stage.screen.captions == ["cover B"]


def test_speech_and_typing_are_taken_in_the_order_in_which_they_began():
    stage = at_first_turn()
    stage.recognition_takes = 0.8
    stage.begin_saying("cover B")
    stage.post(Typed("cover K"), after=0.3)
    stage.begin_saying("cover Z", after=0.9)
    stage.wait(30)
    assert stage.state["held"] == {"Ada": ["ABC", "YZ"], "Ben": ["JKL"]}


def test_speech_is_kept_while_the_recognizer_loads():
    stage = at_first_turn()
    stage.recognition_takes = 8
    stage.say("cover B")
    stage.settle()
    assert "B" not in stage.state["available"]


def test_typing_does_not_wait_for_talk_to_end():
    stage = at_first_turn()
    stage.post(SpeechBegan(stage.now))
    stage.post(NotSpeech(), after=10)
    stage.wait(0.5)
    stage.type("cover B")
    stage.wait(2.1)
    assert "B" not in stage.state["available"]


def test_talk_that_outruns_the_recognizer_leaves_no_long_backlog():
    stage = at_first_turn()
    stage.recognition_takes = 3
    for _ in range(120):
        stage.say("so I told her about it", seconds=0.5)
        stage.wait(0.5)
    stage.recognition_takes = 0.2
    stage.say("cover B")
    stage.wait(6)
    assert "B" not in stage.state["available"]


def test_a_loud_room_is_mentioned_once_when_it_makes_the_host_ask_again():
    stage = at_first_turn()
    options = (Intent("cover", "B", bare=True), Intent("cover", "D", bare=True))
    stage.doubts["B"] = Heard("B", "ask", options[0], options=options, noisy=True)
    remarks = []
    for _ in range(4):
        stage.say("B")
        stage.settle()
        remarks.append(stage.said.count("clearer as words"))
        stage.type("neither")
        stage.settle()
    assert remarks == [0, 1, 1, 1]
