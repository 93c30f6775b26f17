import pytest

from host.games.noggin import examples, judging
from host.games.noggin.judging import ANSWER_WORDS


@pytest.mark.parametrize("letters", ["AM", "TS", "EE", "KP"])
@pytest.mark.parametrize("action", ANSWER_WORDS)
def test_each_answer_stands_and_none_repeats(referee, action, letters):
    answers = examples.answers(referee, action, letters)
    assert {judging.rule(referee, answer, action, letters).verdict for answer in answers} == {"yes"}
    assert len(set(map(referee.repeat_key, answers))) == len(answers)
    assert examples.answers(referee, action, letters[::-1]) == answers


def test_no_answer_is_made_up_where_there_is_none(referee):
    assert examples.answers(referee, "bookend", "JJ") == ()


@pytest.mark.parametrize(
    ("letters", "unfit"), [("FK", "fuck"), ("SX", "sex"), ("BH", "bitch"), ("NI", "nazi")]
)
def test_answers_are_family_safe(referee, letters, unfit):
    assert unfit not in examples.answers(referee, "bookend", letters)


@pytest.mark.parametrize(
    ("piles", "words"), [("ATC", ("cat",)), ("TAC", ("act",)), ("EXS", ()), ("AT", ())]
)
def test_three_letter_words_read_clockwise_from_any_pile(referee, piles, words):
    assert examples.three_letter_words(referee, piles) == words
