import random

import pytest

from host.english.text import ALPHABET
from host.games.noggin import judging
from host.games.noggin.judging import fits, violation


@pytest.mark.parametrize(
    ("action", "letters", "answer"),
    [
        ("bookend", "TS", "sweet"),
        ("bookend", "EE", "eagle"),
        ("bookend", "AD", "and"),
        ("bookend", "CE", "a café"),
        ("neither", "ST", "lemon"),
        ("middle", "OO", "spoon"),
        ("middle", "ST", "tasty"),
        ("describe", "BT", "a tall building"),
        ("association", "CO", "ox and cart"),
        ("association", "SS", "sun + sand"),
        ("disassociation", "BL", "lemon plus a bus"),
        ("initials", "JE", "Sir Elton John"),
        ("initials", "RD", "Robert Downey Jr."),
        ("initials", "LB", "Ludwig van Beethoven"),
        ("initials", "EZ", "Émile Zola"),
    ],
)
def test_calls_that_keep_the_rule(action, letters, answer):
    assert fits(action, letters, answer)


@pytest.mark.parametrize(
    ("action", "letters", "answer", "reason"),
    [
        ("bookend", "AM", "mango", "Mango ends in O."),
        ("bookend", "AM", "drum", "Drum starts with D."),
        ("bookend", "AM", "madam", "Madam ends in M."),
        ("bookend", "AM", "am", "Am has fewer than three letters."),
        ("bookend", "AM", "apple jam", "This card needs one word."),
        ("neither", "AM", "lamp", "Lamp has A and M in it."),
        ("neither", "EO", "café", "Café has E in it."),
        ("middle", "AM", "map", "Map has no M in the middle."),
        ("middle", "OO", "stop", "Stop has only one O in the middle."),
        ("describe", "AM", "amazing", "This card needs two words."),
        ("association", "AM", "ant apple", "Both words start with A."),
        ("association", "AA", "ant moth", "Moth starts with M."),
        ("disassociation", "AM", "a m", "A is too short to be a word."),
        ("initials", "AM", "Madonna", "This card needs a first name and a last name."),
        ("initials", "AM", "Tom Hanks", "Tom Hanks has the initials T and H."),
    ],
)
def test_a_refusal_says_why(referee, said, action, letters, answer, reason):
    verdict = judging.rule(referee, answer, action, letters)
    assert (verdict.verdict, verdict.check, said(verdict)) == ("no", "letters", reason)


def test_one_word_rules_agree_with_their_plain_statement():
    chance = random.Random(1)
    for _ in range(1500):
        word = "".join(chance.choices(ALPHABET[:4], k=chance.randint(3, 6)))
        x, y = chance.choices(ALPHABET[:4], k=2)
        inside = word[1:-1]
        expected = {
            "bookend": (word[0], word[-1]) in ((x, y), (y, x)),
            "neither": x not in word and y not in word,
            "middle": x in inside and y in inside.replace(x, "", 1),
        }
        assert {action: violation(action, x + y, word) is None for action in expected} == expected
