"""The same evidence, with different things at stake and the dialogue in different states."""

import pytest

from host.policy import Evidence, Reason, Situation, Stakes, decide
from host.understanding.meaning import Context, Doubt, Intent
from tests.support.evidence import meant

TURN = Context("nonchalant", "turn", ("Ada", "Ben"))
MOVE, LETTER = Intent("move", "far"), Intent("move", "K", bare=True)
MENDED, GUESSED = MOVE.doubted(Doubt.WORDS), Intent("move", "far", chance=0.5)


def reason(evidence, stakes=Stakes.UNDOABLE, **situation):
    return decide(evidence, Situation(TURN, {"move": stakes}, **situation)).reason


def typed(intent):
    return meant(intent, 1, spoken=False)


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        (meant(MOVE), Reason.CLEAR),
        (meant(MENDED), Reason.UNCLEAR),
        (meant(MOVE, 0.4), Reason.UNCLEAR),
        (meant(GUESSED), Reason.MAY_BE_TALK),
        (meant(Intent("move", chance=0.1)), Reason.TABLE_TALK),
        (meant(Intent("move", chance=0.1, addressed=True)), Reason.OWED_A_REPLY),
        (typed(Intent("move", chance=0.1)), Reason.OWED_A_REPLY),
        (Evidence(), Reason.NO_WORDS),
        (Evidence(unintelligible=True), Reason.UNINTELLIGIBLE),
        (meant(Intent("repeat", chance=0.5)), Reason.INTERRUPTION),
    ],
)
def test_each_kind_of_evidence_has_its_reason(evidence, expected):
    assert reason(evidence) is expected


@pytest.mark.parametrize(
    ("intent", "confidence", "alone", "amid_talk"),
    [
        (Intent("move", loose=True), 0.47, Reason.CLEAR, Reason.MORE_TALK),
        (Intent("move", loose=True), 0.7, Reason.CLEAR, Reason.CLEAR),
        (Intent("move", loose=True, chance=0.7), 0.9, Reason.MAY_BE_TALK, Reason.MORE_TALK),
        (Intent("move", loose=True, addressed=True), 0.4, Reason.UNCLEAR, Reason.UNCLEAR),
        (LETTER, 0.4, Reason.UNCLEAR, Reason.MORE_TALK),
        (MOVE, 0.4, Reason.UNCLEAR, Reason.UNCLEAR),
    ],
)
def test_amid_table_talk_a_doubtful_guess_is_more_of_it(intent, confidence, alone, amid_talk):
    assert reason(meant(intent, confidence)) is alone
    assert reason(meant(intent, confidence, amid_talk=True)) is amid_talk


@pytest.mark.parametrize("stakes", Stakes)
def test_what_cannot_be_taken_back_needs_the_most_evidence_once(stakes):
    is_high = stakes in (Stakes.REVEALS, Stakes.FINAL)
    assert reason(meant(MOVE, 0.6), stakes) is (Reason.HIGH_STAKES if is_high else Reason.CLEAR)
    assert reason(meant(MOVE, 0.6), stakes, has_checked=True) is Reason.CLEAR
    assert reason(meant(MOVE, 0.9), stakes) is Reason.CLEAR


@pytest.mark.parametrize("stakes", Stakes)
def test_only_what_is_harmless_is_done_in_spite_of_doubt(stakes):
    doubtful = typed(MENDED), typed(GUESSED), meant(MENDED), meant(Intent("move", chance=0.7))
    actions = {reason(one, stakes) for one in doubtful}
    assert {one.action for one in actions} == {"act" if stakes is Stakes.HARMLESS else "ask"}


def test_what_is_harmless_is_left_alone_if_it_was_more_likely_talk():
    assert reason(meant(Intent("move", chance=0.4)), Stakes.HARMLESS) is Reason.TABLE_TALK


@pytest.mark.parametrize("stakes", Stakes)
def test_a_question_changes_nothing_even_if_it_is_asked_again(stakes):
    expected = Reason.CLEAR if stakes is Stakes.HARMLESS else Reason.MAY_BE_A_QUESTION
    assert reason(meant(Intent("move", "far", kind="question")), stakes, offered=MOVE) is expected


def test_a_guess_that_is_made_again_was_meant():
    assert reason(meant(GUESSED), offered=MOVE) is Reason.SAID_AGAIN
    assert reason(meant(GUESSED), offered=Intent("move", "near")) is Reason.MAY_BE_TALK


def test_a_game_is_left_only_the_doubts_that_it_checks_and_only_in_speech():
    checked = {"move": Doubt.WORDS}
    assert reason(meant(MENDED), checked=checked) is Reason.GAME_CHECKS
    assert reason(meant(GUESSED), checked=checked) is Reason.MAY_BE_TALK
    assert reason(typed(MENDED), checked=checked) is Reason.UNCLEAR


def test_a_bare_move_in_the_wrong_voice_is_asked_about():
    assert reason(meant(LETTER), not_the_speakers=["move"]) is Reason.ANOTHER_VOICE
    assert reason(meant(MOVE), not_the_speakers=["move"]) is Reason.CLEAR


def test_any_speech_answers_a_call_for_it_unless_it_began_before():
    talk = meant(Intent("none"))
    assert reason(talk, wants_any_speech=True) is Reason.ANY_SPEECH
    assert reason(talk, wants_any_speech=True, before_the_question=True) is Reason.LAST_ANSWER
