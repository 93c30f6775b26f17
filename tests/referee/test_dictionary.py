import pytest

from host.referee import family_safe

REAL = """geese children ran running happiest colour color colours realised organize café naïve
    x-ray x-rays mother-in-law don't selfie selfies the because Monday aardvarks"""
NOT_REAL = "blorp recieve sheeps childs runned beautifuler apple-ham arm1 zzzq"


@pytest.mark.parametrize("word", REAL.split())
def test_real_words(referee, word):
    assert referee.is_word(word)


@pytest.mark.parametrize("word", [*NOT_REAL.split(), "Paris", "", "two words", "日本"])
def test_what_is_no_word(referee, word):
    assert not referee.is_word(word)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Arms", "arm"),
        ("museums and art", "art museum"),
        ("geese", "a goose"),
        ("berries", "berry"),
        ("boxes", "box"),
        ("horses", "horse"),
        ("women", "woman"),
        ("colours", "color"),
        ("Café", "cafe"),
        ("x-ray", "xray"),
    ],
)
def test_repeats(referee, one, other):
    assert referee.repeat_key(one) == referee.repeat_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("news", "new"), ("boss", "bos"), ("arm", "ram"), ("was", "wa")]
)
def test_not_repeats(referee, one, other):
    assert referee.repeat_key(one) != referee.repeat_key(other)


def test_a_definition_gives_the_everyday_sense(referee):
    assert "fruit" in referee.define("lemons")
    assert "covering" in referee.define("armour")


def test_a_category_picks_the_sense_to_define(referee):
    assert "burrowing" in referee.define("mole", "a mammal")


def test_definitions_are_short_and_decent(referee):
    assert referee.define("blorp") is None
    assert referee.define("bastards") is None
    assert "prostitute" not in referee.define("tart")
    lengths = [len((referee.define(word) or "").split()) for word in referee.everyday_words()[:100]]
    assert min(lengths) > 0
    assert max(lengths) <= 20


def test_the_family_filter_sees_through_endings_and_leaves_innocent_words():
    assert not any(map(family_safe.is_safe, ["bitches", "shitting", "fellatio", "silly bastard"]))
    assert all(map(family_safe.is_safe, ["assassin bug", "grape", "peacock", "classic"]))


def test_everyday_words_are_many_and_real(referee):
    words = referee.everyday_words()
    assert len(words) > 3000
    assert all(map(referee.is_word, words[::20]))
