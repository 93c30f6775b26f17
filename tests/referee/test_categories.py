from dataclasses import replace

import pytest

from host.english import labels
from host.english.text import ALPHABET
from host.games.nonchalant.judging import rule as rule_on_word
from host.packs.pack import Category
from host.referee.categories.topics import topic_index, topic_of
from host.referee.categories.verdicts import on_member
from host.referee.encoder import installed_encoder


def rule(referee, label, answer):
    return rule_on_word(referee, answer, Category(label), ALPHABET)


@pytest.mark.parametrize(
    ("available", "reason"), [("INPR", "T and U are gone."), ("INPRT", "U is gone.")]
)
def test_letters_come_first_and_are_named(referee, said, available, reason):
    verdict = rule_on_word(referee, "a turnip", Category("a planet"), available)
    assert (verdict.verdict, verdict.check, said(verdict)) == ("no", "letters", reason)
    assert verdict.answer == "turnip"


@pytest.mark.parametrize(
    "answer", ["Crème Brûlées", "creme brulee", "the ice-cream", "icecream", "savory tarts"]
)
def test_a_listed_answer_stands_in_any_form(referee, answer):
    category = Category("zorb", ("crème brûlée", "ice cream", "savoury tart"))
    assert rule_on_word(referee, answer, category, ALPHABET).verdict == "yes"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Fruits", "a kind of fruit"),
        ("things you might find in the kitchen", "something in a kitchen"),
        ("body parts", "a part of the body"),
        ("a color", "colours"),
    ],
)
def test_a_label_may_be_worded_in_many_ways(one, other):
    assert topic_index().find(one) is topic_index().find(other) is not None


def test_like_labels_are_kept_apart():
    assert len({labels.key(one) for one in ("a car", "a part of a car", "things in a car")}) == 3


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        ("a fruit", "medlar"),
        ("a fruit", "green apples"),
        ("a fruit or vegetable", "leek"),
        ("a country", "Kiribati"),
        ("crustaceans", "barnacle"),
        ("a knot", "bowline"),
        ("a yellow fruit", "banana"),
        ("firearms", "musket"),
    ],
)
def test_answers_beyond_the_lists_stand(referee, label, answer):
    assert rule(referee, label, answer).verdict == "yes"


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        ("a vegetable", "lamp"),
        ("a vegetable", "bureaucracy"),
        ("crustaceans", "piano"),
        ("a country", "banana"),
        ("a month", "Monday"),
        ("a fruit", "fruits"),
    ],
)
def test_plain_misfits_are_refused(referee, label, answer):
    verdict = rule(referee, label, answer)
    assert (verdict.verdict, verdict.check) == ("no", "meaning")


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        ("a fruit", "carrot"),
        ("a fruit", "apple pie"),
        ("a yellow fruit", "strawberry"),
        ("a shade of blue", "green"),
        ("a citrus fruit", "peach"),
        ("a citrus fruit", "medlar"),
        ("a brass instrument", "clarinet"),
        ("a brass instrument", "oboe"),
        ("a root vegetable", "lettuce"),
        ("a venomous snake", "python"),
        ("a big cat", "tabby"),
        ("something grey", "blood"),
        ("a capital city", "Sydney"),
        ("a country", "Paris"),
        ("a negative emotion", "cheerful"),
        ("a unit of length", "kilogram"),
    ],
)
def test_a_lookalike_gets_no_yes(referee, label, answer):
    assert rule(referee, label, answer).verdict != "yes"


@pytest.mark.parametrize(
    "label", ["a film", "an anagram of a fruit", "an animal that can't fly", "blorps"]
)
def test_what_meaning_cannot_settle_goes_to_the_table(referee, label):
    assert rule(referee, label, "chair").verdict == "unsure"


@pytest.mark.parametrize(("label", "answer"), [("a unit of time", "score")])
def test_with_no_list_a_weak_guess_at_no_goes_to_the_table(label, answer):
    unseen = replace(topic_of(Category(label)), members=(), complete=False, unstudied=True)
    verdict = on_member(answer, unseen, installed_encoder())
    assert (verdict.verdict, verdict.leaning, verdict.stands_unvoted) == ("unsure", "no", False)


@pytest.mark.parametrize(
    ("label", "right", "wrong"),
    [
        ("a 4-letter word", "lamp", "elephant"),
        ("Five letter words", "table", "lamp"),
        ("a word with 3 letters", "cat", "lamp"),
        ("ends in -ing", "singing", "singer"),
        ("a word ending in tion", "station", "stationer"),
        ("Something that ends in 'er'", "hammer", "nail"),
        ("starts with B", "ball", "tall"),
        ("things beginning with the letter A", "anchor", "banana"),
        ("a word that starts with a vowel", "egg", "leg"),
        ("has a double letter", "kettle", "pot"),
        ("a word with double O", "moon", "kettle"),
        ("a word with a Z in it", "lazy", "idle"),
        ("a word without the letter E", "lamp", "kettle"),
        ("a palindrome", "level", "lever"),
        ("a two-syllable word", "table", "banana"),
        ("rhymes with cat", "hat", "dog"),
        ("a word that rhymes with bear", "repair", "bear"),
        ("rhymes with table", "label", "tablet"),
        ("a 4-letter word that starts with B and ends in T", "boat", "beast"),
        ("an animal that starts with B", "badger", "otter"),
        ("a five-letter fruit", "melon", "banana"),
    ],
)
def test_spelling_and_sound_are_decided_exactly(referee, label, right, wrong):
    verdicts = [rule(referee, label, answer) for answer in (right, wrong)]
    assert [(one.verdict, one.is_a_guess) for one in verdicts] == [("yes", False), ("no", False)]
    offered = referee.members(Category(label))
    assert {rule(referee, label, answer).verdict for answer in offered} == {"yes"}


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        ("a 5-letter word", "blorp"),
        ("rhymes with ring", "walking"),
        ("rhymes with door", "paw"),
        ("something that ends in tears", "argument"),
        ("a word that starts with B or C", "cat"),
        ("a word that doesn't start with B", "cat"),
        ("a word that starts with a silent letter", "knee"),
        ("a word with 4 letters or more", "elephant"),
    ],
)
def test_what_the_lexicon_cannot_settle_goes_to_the_table(referee, label, answer):
    assert rule(referee, label, answer).verdict == "unsure"


def test_the_right_letter_does_not_make_the_right_kind(referee):
    assert rule(referee, "an animal that starts with B", "banana").verdict != "yes"


def test_an_unknown_answer_goes_to_the_table(referee):
    verdict = rule(referee, "a fruit", "blorpberry")
    assert (verdict.verdict, verdict.check, verdict.known) == ("unsure", "word", False)


def test_a_name_category(referee):
    authors = Category("a novelist", ("Austen", "Stephen King"), surnames=True)
    assert rule_on_word(referee, "Jane Austen", authors, "AENSTU").verdict == "yes"
    assert rule_on_word(referee, "King", authors, "GIKN").verdict == "yes"
    assert rule_on_word(referee, "teapot", authors, ALPHABET).known is False


@pytest.mark.parametrize(
    ("heard", "label", "meant"),
    [("a pair", "a fruit", "pear"), ("night", "a chess piece", "knight"), ("pair", "zorb", "pair")],
)
def test_the_category_picks_the_spelling(referee, heard, label, meant):
    assert referee.spelling_for(heard, Category(label)) == meant


def test_the_letters_never_pick_the_spelling(referee):
    verdict = rule_on_word(referee, "pair", Category("a fruit"), "AIPR", spoken=True)
    assert (verdict.verdict, verdict.check, verdict.answer) == ("no", "letters", "pear")


@pytest.mark.parametrize("label", ["a fruit", "a crime", "crustaceans"])
def test_members_stand_and_are_decent(referee, label):
    members = referee.members(Category(label))
    assert len(members) >= 8
    assert {rule(referee, label, member).verdict for member in members} == {"yes"}
    assert not {"rape", "murder"} & set(members)


def test_a_categorys_own_answers_come_first():
    assert topic_of(Category("a fruit", ("sloe", "fig"))).members[:2] == ("sloe", "fig")
