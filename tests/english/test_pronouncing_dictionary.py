import pytest

from host.english import pronunciation


def test_a_word_has_each_of_its_listed_readings():
    assert set(pronunciation.pronunciations("Read")) == {("R", "EH", "D"), ("R", "IY", "D")}


@pytest.mark.parametrize(("word", "same"), [("neighbourly", "neighborly"), ("Café", "cafe")])
def test_british_spellings_and_accents_are_looked_up(word, same):
    assert pronunciation.in_dictionary(word)
    assert pronunciation.pronunciations(word) == pronunciation.pronunciations(same)


def test_a_phrase_is_its_words_in_order():
    assert ("S", "IY", "L", "AY", "AH", "N") in pronunciation.pronunciations("sea lion")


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
    assert not pronunciation.in_dictionary(word)
    assert tuple(reading.split()) in pronunciation.pronunciations(word)


@pytest.mark.parametrize("word", ["eee", "hhh", "aeh", "zz", "q'q", "x1"])
def test_any_word_with_letters_has_a_sound(word):
    assert pronunciation.pronunciations(word)
    assert all(pronunciation.pronunciations(word))


@pytest.mark.parametrize("text", ["", " ", "42", "?!"])
def test_what_has_no_letters_has_no_sound(text):
    assert pronunciation.pronunciations(text) == pronunciation.homophones(text) == ()


def test_homophones_are_the_other_spellings():
    assert {"pair", "pare"} <= set(pronunciation.homophones("Pear"))
    assert "pear" not in pronunciation.homophones("Pear")
    assert "flower" in pronunciation.homophones("flour")
    assert pronunciation.homophones("elephant") == ()
