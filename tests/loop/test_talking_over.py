"""What the views and the speaker get when players talk over the host."""

import pytest

from host.audio.messages import BadSignal
from host.inputs import EndOfInput, Interrupt
from host.intents.meaning import Heard
from tests.support.stage import Stage, at_first_turn


def reading_the_rules(**settings):
    stage = at_first_turn(**settings)
    stage.type("rules")
    stage.wait(0.5)
    stage.played.clear()
    return stage


def reading_a_prompt():
    """In Noggin, at the first sentence of an announcement that ends with the go tone."""
    stage = Stage("noggin", verbosity="brief")
    stage.until(lambda: stage.session.context_at(None).phase == "race" and stage.playing)
    return stage


def test_an_announcement_is_shown_when_its_sound_begins():
    stage = at_first_turn()
    stage.type("rules")
    asked = stage.now
    stage.post(BadSignal("clipping"))
    stage.settle()
    assert stage.screen.times[-2] - asked < 0.1
    assert stage.screen.times[-1] - asked > 5


def test_stop_holds_the_host_as_it_begins_and_then_drops_the_rest():
    stage = reading_the_rules()
    stage.begin_saying("stop")
    stage.wait(0.12)
    assert stage.held
    stage.wait(5)
    assert (stage.playing, stage.played) == (None, [])


def test_a_word_over_the_host_that_might_be_stop_is_taken_for_it():
    stage = reading_the_rules()
    stage.doubts["star"] = Heard("star", "ignore", alternatives=("star", "stop"))
    for _ in range(2):
        stage.say("star")
        stage.settle()
    assert [one.event for one in stage.screen.shown[-2:]] == ["hush", "ignored"]


def test_after_table_talk_the_host_carries_on():
    stage = reading_the_rules()
    stage.say("anyone want tea")
    stage.settle()
    assert " ".join(stage.played) in stage.said
    assert len(stage.played) > 3


def test_at_a_chatty_table_the_host_stops_giving_way_but_still_obeys_stop():
    stage = reading_the_rules()
    holds = []
    for _ in range(4):
        stage.say("anyone want tea")
        holds.append(stage.held)
        stage.wait(0.7)
    assert holds == [True, True, True, False]
    stage.say("stop")
    stage.wait(0.4)
    assert stage.playing is None


def test_a_long_speech_holds_the_host_only_briefly():
    stage = reading_the_rules()
    stage.begin_saying("and another thing", seconds=8)
    stage.wait(2.2)
    assert not stage.held


def test_a_move_cuts_off_stale_speech():
    stage = reading_the_rules()
    stage.say("cover B")
    stage.settle()
    assert "B, bravo." in stage.played[:2]


def test_a_move_that_began_before_the_host_spoke_cuts_off_nothing():
    stage = at_first_turn()
    stage.recognition_takes = 0.6
    stage.begin_saying("cover B")
    stage.begin_saying("cover K", after=0.7)
    stage.wait(20)
    assert stage.played.index("B, bravo.") < stage.played.index("Ben.") < stage.played.index("K.")


def test_interrupted_speech_is_still_shown_once():
    stage = reading_the_rules()
    stage.post(BadSignal("clipping"))
    stage.post(Interrupt(), after=0.1)
    stage.settle()
    assert stage.played == []
    assert stage.said.count("too loud") == stage.said.count("highest total") == 1


def test_a_private_answer_is_shown_at_once_unspoken_and_cuts_off_nothing():
    stage = reading_the_rules()
    stage.type("is R free", seat="Ada", private=True)
    assert stage.screen.shown[-1].private_to == "Ada"
    assert stage.playing
    stage.settle()
    assert not any("free" in sentence for sentence in stage.played)


def test_a_prompt_is_shown_only_with_the_go_tone():
    stage = reading_a_prompt()
    stage.until(lambda: stage.state["phase"] == "race")
    assert stage.playing == "<go>"


def test_interrupting_a_prompt_still_sounds_the_tone():
    stage = reading_a_prompt()
    stage.post(Interrupt())
    stage.wait(0.1)
    assert (stage.playing, stage.state["phase"]) == ("<go>", "race")


def test_hushing_what_comes_before_a_prompt_does_not_rob_the_table_of_it():
    stage = reading_a_prompt().settle()
    stage.type("pass")
    stage.until(lambda: stage.screen.shown[-1].event == "passed" and stage.playing)
    stage.played.clear()
    stage.post(Interrupt())
    stage.settle()
    assert len(stage.played) > 1
    assert stage.played[-1] == "<go>"


def test_a_call_before_the_tone_is_too_early_and_the_others_still_hear_the_prompt():
    whole, stage = reading_a_prompt().settle(), reading_a_prompt()
    stage.say("Ada, album")
    stage.settle()
    assert stage.played[: len(whole.played)] == whole.played
    assert "early" in stage.said


@pytest.mark.parametrize(("words", "obeyed"), [("challenge", False), ("cover B", True)])
def test_what_may_be_echo_is_dropped_if_the_host_was_saying_it(words, obeyed):
    stage = reading_the_rules()
    stage.say(words, maybe_echo=True)
    stage.settle()
    assert stage.screen.captions == [words] * obeyed


def test_the_end_of_input_cuts_the_host_short_and_the_loop_ends_after_goodbye():
    stage = reading_the_rules()
    stage.post(EndOfInput())
    stage.until(lambda: stage.conductor.done)
    assert stage.played[-1] == "Goodbye."
    assert len(stage.played) <= 2
    assert stage.playing is None


def test_volume_and_speed_follow_the_settings_at_once():
    stage = at_first_turn()
    stage.session.settings.change("volume", 0.5)
    stage.session.settings.change("speed", 2)
    stage.type("whose turn")
    asked = stage.now
    stage.settle()
    assert stage.volume == 0.5
    assert stage.now - asked < 0.9
