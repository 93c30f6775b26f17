"""When an utterance is over, and the order in which the session gets them."""

import pytest

from host.audio.messages import NotSpeech, SpeechBegan
from host.dialogue.inputs import Typed
from host.loop.turn_taking import end_silence
from host.understanding import Context
from tests.support.evidence import heard, understood
from tests.support.simulated_loop import at_first_turn


def challenged(**settings):
    loop = at_first_turn(**settings)
    for words in ("cover Q", "challenge"):
        loop.type(words)
        loop.settle()
    return loop


def test_a_whole_command_is_answered_without_waiting_for_more():
    loop = at_first_turn()
    loop.say("cover B")
    loop.wait(0.36)
    assert "B" not in loop.state["available"]
    assert loop.screen.captions == ["cover B"]


@pytest.mark.parametrize("opening", ["oh", "kay"])
def test_talk_that_begins_like_a_letter_covers_nothing(opening):
    loop = at_first_turn()
    loop.doubts[opening] = heard(opening, loop.session.context_at(None), finished=0.5)
    loop.say(opening)
    loop.say("come on", after=0.25)
    loop.settle()
    assert loop.screen.captions == []


@pytest.mark.parametrize(("finished", "taken"), [(0.05, "cover B no wait D"), (0.95, "cover B")])
def test_the_host_waits_for_a_speaker_who_sounds_unfinished(finished, taken):
    loop = at_first_turn()
    loop.doubts["cover B"] = heard("cover B", loop.session.context_at(None), finished=finished)
    loop.say("cover B")
    loop.wait(1)
    loop.say("no wait D")
    loop.settle()
    assert loop.screen.captions[0] == taken


def test_table_talk_is_neither_answered_nor_captioned():
    loop = at_first_turn()
    played = list(loop.played)
    loop.say("anyone want tea")
    loop.settle()
    assert (loop.played, loop.screen.captions) == (played, [])


@pytest.mark.parametrize(("lull", "is_answered"), [(1, False), (5, True)])
def test_a_scrap_of_a_conversation_is_not_taken_for_a_missed_move(lull, is_answered):
    loop = at_first_turn()
    played = list(loop.played)
    loop.say("we went to the seaside last week", 2)
    loop.wait(lull)
    loop.say("Wednesday")
    loop.wait(3)
    assert (loop.played != played) is is_answered


def test_failed_tries_do_not_keep_a_conversation_going():
    loop = at_first_turn()
    played = list(loop.played)
    loop.say("we went to the seaside last week", 2)
    for _ in range(2):
        loop.wait(2.5)
        loop.say("cup of vector", 1.5)
    loop.wait(3)
    assert loop.played != played


def test_a_pause_after_the_verb_does_not_lose_the_letter():
    loop = at_first_turn(strict=True)
    loop.say("cover")
    loop.wait(1.5)
    loop.say("bravo")
    loop.settle()
    assert "B" not in loop.state["available"]


def test_a_player_may_begin_to_cover_and_think_better_of_it():
    loop = at_first_turn()
    loop.say("cover")
    loop.wait(1)
    loop.say("letters left")
    loop.settle()
    assert loop.screen.shown[-1].event == "left"
    assert len(loop.state["available"]) == 26


@pytest.mark.parametrize("recognition_takes", [0.1, 3])
@pytest.mark.parametrize(
    ("first", "pause", "second"),
    [("my word is", 2, "melon"), ("ice", 0.5, "cream"), ("fish", 1.2, "hook")],
)
def test_a_pause_does_not_end_an_answer(first, pause, second, recognition_takes):
    loop = challenged()
    loop.recognition_takes = recognition_takes
    loop.say(first)
    loop.wait(pause)
    loop.say(second)
    loop.settle()
    assert loop.screen.captions == [f"{first} {second}"]


@pytest.mark.parametrize(("slower", "first_taken"), [("Ada", "fish hook"), ("Ben", "fish")])
def test_extra_time_lengthens_that_players_pauses(slower, first_taken):
    loop = challenged(extra_time={slower: "double"})
    loop.say("fish")
    loop.wait(2.4)
    loop.say("hook")
    loop.settle()
    assert loop.screen.captions[0] == first_taken


@pytest.mark.parametrize(("words", "waits"), [(2, True), (1, False)])
def test_a_call_in_a_race_waits_only_while_it_is_short_of_words(words, waits):
    race = Context("noggin", "race", ("Ada", "Ben"), answer_words=words, racing=True)
    assert (end_silence(understood("Ben, elephant", race), race) > 1.2) == waits


def test_no_and_then_the_right_word_is_one_correction():
    loop = challenged()
    loop.say("melon")
    loop.settle()
    loop.say("no")
    loop.wait(0.5)
    loop.say("lemon")
    loop.settle()
    assert loop.screen.captions == ["melon", "no lemon"]


def test_a_far_quieter_voice_is_not_part_of_the_command():
    loop = at_first_turn()
    loop.say("cover B")
    loop.say("anyone want tea", after=0.1, level=-40)
    loop.settle()
    assert loop.screen.captions == ["cover B"]


def test_speech_and_typing_are_taken_in_the_order_in_which_they_began():
    loop = at_first_turn()
    loop.recognition_takes = 0.8
    loop.begin_saying("cover B")
    loop.post(Typed("cover K"), after=0.3)
    loop.begin_saying("cover Z", after=0.9)
    loop.wait(30)
    assert loop.state["held"] == {"Ada": ["ABC", "YZ"], "Ben": ["JKL"]}


def test_speech_is_kept_while_the_recognizer_loads():
    loop = at_first_turn()
    loop.recognition_takes = 8
    loop.say("cover B")
    loop.settle()
    assert "B" not in loop.state["available"]


def test_typing_does_not_wait_for_talk_to_end():
    loop = at_first_turn()
    loop.post(SpeechBegan(loop.now))
    loop.post(NotSpeech(), after=10)
    loop.wait(0.5)
    loop.type("cover B")
    loop.wait(2.1)
    assert "B" not in loop.state["available"]


def test_talk_that_outruns_the_recognizer_leaves_no_long_backlog():
    loop = at_first_turn()
    loop.recognition_takes = 3
    for _ in range(120):
        loop.say("so I told her about it", seconds=0.5)
        loop.wait(0.5)
    loop.recognition_takes = 0.2
    loop.say("cover B")
    loop.wait(6)
    assert "B" not in loop.state["available"]


def test_a_loud_room_is_mentioned_once_when_it_makes_the_host_ask_again():
    loop = at_first_turn()
    loop.doubts["B"] = heard({"B": 0.55, "D": 0.4}, loop.session.context_at(None), noisy=True)
    remarks = []
    for _ in range(4):
        loop.say("B")
        loop.settle()
        remarks.append(loop.said.count("clearer as words"))
        loop.type("neither")
        loop.settle()
    assert remarks == [0, 1, 1, 1]
