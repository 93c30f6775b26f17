import pytest

from host.referee.letters import ANSWER_WORDS
from host.referee.lexicon import family_safe


@pytest.mark.parametrize("letters", ["AM", "TS", "EE", "KP"])
@pytest.mark.parametrize("action", ANSWER_WORDS)
def test_each_answer_stands_and_none_repeats(referee, action, letters):
    answers = referee.answers(action, letters)
    assert {referee.action(answer, action, letters).verdict for answer in answers} == {"yes"}
    assert len(set(map(referee.repeat_key, answers))) == len(answers)
    assert referee.answers(action, letters[::-1]) == answers


def test_no_answer_is_made_up_where_there_is_none(referee):
    assert referee.answers("bookend", "JJ") == ()


@pytest.mark.parametrize(
    ("letters", "unfit"), [("FK", "fuck"), ("SX", "sex"), ("BH", "bitch"), ("NI", "nazi")]
)
def test_answers_are_family_safe(referee, letters, unfit):
    assert unfit not in referee.answers("bookend", letters)


def test_decency_sees_through_endings_and_leaves_innocent_words():
    assert not any(map(family_safe.is_safe, ["bitches", "shitting", "fellatio", "silly bastard"]))
    assert all(map(family_safe.is_safe, ["assassin bug", "grape", "peacock", "classic"]))


@pytest.mark.parametrize(
    ("piles", "words"), [("ATC", ("cat",)), ("TAC", ("act",)), ("EXS", ()), ("AT", ())]
)
def test_three_letter_words_read_clockwise_from_any_pile(referee, piles, words):
    assert referee.three_letter_words(piles) == words


def test_everyday_words_are_many_and_real(referee):
    words = referee.everyday_words()
    assert len(words) > 3000
    assert all(map(referee.is_word, words[::20]))
