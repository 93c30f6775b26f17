"""What the views and the speaker get when players talk over the host."""

import pytest

from host.audio.messages import BadSignal
from host.dialogue.inputs import EndOfInput, Interrupt
from host.policy import weigh
from tests.support.evidence import heard
from tests.support.simulated_loop import SimulatedLoop, at_first_turn


def reading_the_rules(**settings):
    loop = at_first_turn(**settings)
    loop.type("rules")
    loop.wait(0.5)
    loop.played.clear()
    return loop


def reading_a_prompt():
    """In Noggin, at the first sentence of an announcement that ends with the go tone."""
    loop = SimulatedLoop("noggin", verbosity="brief")
    loop.until(lambda: loop.session.context_at(None).phase == "race" and loop.playing)
    return loop


def test_an_announcement_is_shown_when_its_sound_begins():
    loop = at_first_turn()
    loop.type("rules")
    asked = loop.now
    loop.post(BadSignal("clipping"))
    loop.settle()
    assert loop.screen.times[-2] - asked < 0.1
    assert loop.screen.times[-1] - asked > 5


def test_stop_holds_the_host_as_it_begins_and_then_drops_the_rest():
    loop = reading_the_rules()
    loop.begin_saying("stop")
    loop.wait(0.12)
    assert loop.held
    loop.wait(5)
    assert (loop.playing, loop.played) == (None, [])


def test_a_word_over_the_host_that_might_be_stop_is_taken_for_it():
    loop = reading_the_rules()
    loop.doubts["star"] = heard({"star": 0.7, "stop": 0.1}, loop.session.context_at(None))
    for _ in range(2):
        loop.say("star")
        loop.settle()
    assert [one.event for one in loop.screen.shown[-2:]] == ["hush", "unclear"]


def misheard(loop, decision, *texts):
    """A player says something that the recognizer can only guess at, likeliest first."""
    context, likeliest = loop.session.context_at(None), 0.55 if decision == "act" else 0.4
    loop.doubts["blur"] = heard({texts[0]: likeliest} | dict.fromkeys(texts[1:], 0.01), context)
    assert weigh(loop.doubts["blur"], context).action == decision
    loop.say("blur")
    return loop.settle().screen.shown[-1]


@pytest.mark.parametrize(
    ("decision", "texts"),
    [
        ("ask", ("B", "Be quiet")),
        ("ask", ("Y", "Wait", "Quiet")),
        ("act", ("Score", "Stop")),
        ("act", ("Host, start", "Oscar star", "Ask star", "Host, stop")),
        ("act", ("Host. Start", "Host star", "Most star")),
    ],
)
def test_a_blurred_stop_is_obeyed_over_the_host_and_only_then(decision, texts):
    loop = reading_the_rules()
    assert misheard(loop, decision, *texts).event == "hush"
    assert loop.played == []
    assert misheard(loop, decision, *texts).event != "hush"


@pytest.mark.parametrize(
    ("decision", "texts", "reply"),
    [
        ("act", ("Host, marmalade", "Host, a star"), "didn't understand"),
        ("act", ("cover B", "stop"), "B, bravo."),
        ("ask", ("B", "D"), "?"),
    ],
)
def test_other_speech_over_the_host_keeps_its_meaning(decision, texts, reply):
    loop = reading_the_rules()
    loop.screen.shown.clear()
    misheard(loop, decision, *texts)
    assert reply in loop.said


def test_after_table_talk_the_host_carries_on():
    loop = reading_the_rules()
    loop.say("anyone want tea")
    loop.settle()
    assert " ".join(loop.played) in loop.said
    assert len(loop.played) > 3


def test_at_a_chatty_table_the_host_stops_giving_way_but_still_obeys_stop():
    loop = reading_the_rules()
    holds = []
    for _ in range(4):
        loop.say("anyone want tea")
        holds.append(loop.held)
        loop.wait(0.7)
    assert holds == [True, True, True, False]
    loop.say("stop")
    loop.wait(0.4)
    assert loop.playing is None


def test_a_long_speech_holds_the_host_only_briefly():
    loop = reading_the_rules()
    loop.begin_saying("and another thing", seconds=8)
    loop.wait(2.2)
    assert not loop.held


def test_a_move_cuts_off_stale_speech():
    loop = reading_the_rules()
    loop.say("cover B")
    loop.settle()
    assert "B, bravo." in loop.played[:2]


def test_a_move_that_began_before_the_host_spoke_cuts_off_nothing():
    loop = at_first_turn()
    loop.recognition_takes = 0.6
    loop.begin_saying("cover B")
    loop.begin_saying("Ben, cover K", after=0.7)
    loop.wait(20)
    assert loop.played.index("B, bravo.") < loop.played.index("Ben.") < loop.played.index("K.")


def test_interrupted_speech_is_still_shown_once():
    loop = reading_the_rules()
    loop.post(BadSignal("clipping"))
    loop.post(Interrupt(), after=0.1)
    loop.settle()
    assert loop.played == []
    assert loop.said.count("too loud") == loop.said.count("highest total") == 1


def test_a_private_answer_is_shown_at_once_unspoken_and_cuts_off_nothing():
    loop = reading_the_rules()
    loop.type("is R free", seat="Ada", private=True)
    assert loop.screen.shown[-1].private_to == "Ada"
    assert loop.playing
    loop.settle()
    assert not any("free" in sentence for sentence in loop.played)


def test_a_prompt_is_shown_only_with_the_go_tone():
    loop = reading_a_prompt()
    loop.until(lambda: loop.state["phase"] == "race")
    assert loop.playing == "<go>"


def test_interrupting_a_prompt_still_sounds_the_tone():
    loop = reading_a_prompt()
    loop.post(Interrupt())
    loop.wait(0.1)
    assert (loop.playing, loop.state["phase"]) == ("<go>", "race")


def test_hushing_what_comes_before_a_prompt_does_not_rob_the_table_of_it():
    loop = reading_a_prompt().settle()
    loop.type("pass")
    loop.until(lambda: loop.screen.shown[-1].event == "passed" and loop.playing)
    loop.played.clear()
    loop.post(Interrupt())
    loop.settle()
    assert len(loop.played) > 1
    assert loop.played[-1] == "<go>"


def test_a_call_before_the_tone_is_too_early_and_the_others_still_hear_the_prompt():
    whole, loop = reading_a_prompt().settle(), reading_a_prompt()
    loop.say("Ada, album")
    loop.settle()
    assert loop.played[: len(whole.played)] == whole.played
    assert "early" in loop.said


@pytest.mark.parametrize(("words", "obeyed"), [("challenge", False), ("cover B", True)])
def test_what_may_be_echo_is_dropped_if_the_host_was_saying_it(words, obeyed):
    loop = reading_the_rules()
    loop.say(words, maybe_echo=True)
    loop.settle()
    assert loop.screen.captions == [words] * obeyed


def test_the_end_of_input_cuts_the_host_short_and_the_loop_ends_after_goodbye():
    loop = reading_the_rules()
    loop.post(EndOfInput())
    loop.until(lambda: loop.controller.done)
    assert loop.played[-1] == "Goodbye."
    assert len(loop.played) <= 2
    assert loop.playing is None


def test_volume_and_speed_follow_the_settings_at_once():
    loop = at_first_turn()
    loop.session.settings.change("volume", 0.5)
    loop.session.settings.change("speed", 2)
    loop.type("whose turn")
    asked = loop.now
    loop.settle()
    assert loop.volume == 0.5
    assert loop.now - asked < 0.9


def test_an_echo_that_is_garbled_into_a_call_to_the_host_gets_no_reply():
    loop = at_first_turn()
    loop.doubts["blur"] = heard({"host, purple dishwasher": 0.2}, loop.session.context_at(None))
    loop.say("blur", maybe_echo=True)
    assert "unclear" not in [one.event for one in loop.settle().screen.shown]
    loop.say("blur")
    assert "unclear" in [one.event for one in loop.settle().screen.shown]
