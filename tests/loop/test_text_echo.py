"""With a screen reader in place of the host's voice, the microphone hears the reader."""

import logging

import pytest

from host.loop.text_echo import ScreenReaderFilter
from host.policy import Decision, Evidence, Reason
from host.understanding.meaning import Context
from tests.support.evidence import understood
from tests.support.simulated_loop import at_first_turn

TURN = Context("nonchalant", "turn", ("Ada", "Ben"))


def drops(shown, *heard, at=1.0):
    reader = ScreenReaderFilter()
    reader.shown(shown, now=0)
    utterances = (
        Decision(Reason.CLEAR, Evidence(), one) if isinstance(one, str) else one for one in heard
    )
    return [reader.read_out(one, at, at + 0.5, TURN) for one in utterances]


def test_the_voice_is_off_and_the_cues_stay():
    loop = at_first_turn(screen_reader=True)
    assert loop.played
    assert all(sound.startswith("<") for sound in loop.played)


def test_a_letter_read_out_by_the_screen_reader_is_not_covered():
    loop = at_first_turn(screen_reader=True)
    for words in ("cover B", "undo"):
        loop.type(words)
    loop.say("bravo")
    loop.wait(2)
    assert loop.said.count("B, bravo.") == 2
    assert loop.screen.captions == []
    loop.say("cover bravo")
    loop.settle()
    assert "B" not in loop.state["available"]


@pytest.mark.parametrize("heard", ["P papa", "Ada holds to", "papa. Ada holds 2. Ben"])
def test_any_run_of_clauses_is_dropped_though_slightly_misheard(heard):
    assert drops("P, papa. Ada holds 2. Ben.", heard) == [True]


def test_a_cue_word_that_the_recognizer_wrote_as_its_letter_is_dropped():
    assert drops("Bravo. Right?", understood("B", TURN)) == [True]


def test_a_reply_that_is_only_part_of_a_clause_is_a_players():
    assert drops("Bravo or delta?", "delta") == [False]


def test_the_reader_says_each_thing_once():
    assert drops("Challenge! Ben, your word?", "challenge", "challenge") == [True, False]


def test_words_shown_long_ago_are_a_players():
    assert drops("Challenge!", "challenge", at=10) == [False]


@pytest.mark.parametrize(
    ("screen_reader", "why"), [(True, "the screen reader"), (False, "the host's own echo")]
)
def test_dropped_speech_is_logged_as_ignored_without_its_words(caplog, screen_reader, why):
    loop = at_first_turn(screen_reader=screen_reader)
    loop.type("cover B")
    loop.until(lambda: "B, bravo." in loop.said)
    loop.wait(0.5)
    with caplog.at_level(logging.INFO):
        loop.say("bravo", maybe_echo=not screen_reader)
        loop.wait(2)
    (decided,) = (one for one in caplog.messages if one.startswith("Decided"))
    assert decided.startswith("Decided: ignore, intent cover, confidence ")
    assert decided.endswith(f": it was {why}")
    assert "bravo" not in caplog.text.lower()
