import pytest

from host import sounds


def test_a_word_has_each_of_its_listed_readings():
    assert set(sounds.pronunciations("Read")) == {("R", "EH", "D"), ("R", "IY", "D")}


@pytest.mark.parametrize(("word", "same"), [("neighbourly", "neighborly"), ("Café", "cafe")])
def test_british_spellings_and_accents_are_looked_up(word, same):
    assert sounds.in_dictionary(word)
    assert sounds.pronunciations(word) == sounds.pronunciations(same)


def test_a_phrase_is_its_words_in_order():
    assert ("S", "IY", "L", "AY", "AH", "N") in sounds.pronunciations("sea lion")


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        ("blorp", "B L AO R P"),
        ("snabe", "S N EY B"),
        ("knoppish", "N AA P IH SH"),
        ("phlight", "F L AY T"),
        ("xiu", "SH UW"),
        ("oluwaseun", "OW L UW W AA S UW N"),
    ],
)
def test_an_unknown_word_is_guessed(word, reading):
    assert not sounds.in_dictionary(word)
    assert tuple(reading.split()) in sounds.pronunciations(word)


@pytest.mark.parametrize("word", ["eee", "hhh", "aeh", "zz", "q'q", "x1"])
def test_any_word_with_letters_has_a_sound(word):
    assert sounds.pronunciations(word)
    assert all(sounds.pronunciations(word))


@pytest.mark.parametrize("text", ["", " ", "42", "?!"])
def test_what_has_no_letters_has_no_sound(text):
    assert sounds.pronunciations(text) == sounds.homophones(text) == ()


def test_homophones_are_the_other_spellings():
    assert {"pair", "pare"} <= set(sounds.homophones("Pear"))
    assert "pear" not in sounds.homophones("Pear")
    assert "flower" in sounds.homophones("flour")
    assert sounds.homophones("elephant") == ()
