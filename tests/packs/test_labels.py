import pytest

from host.packs import label_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a fruit", "FRUITS"),
        ("a country", "countries"),
        ("a movie", "the movies"),
        ("a kind of boat", "types of boats"),
        ("a breed of dog", "breeds of dogs"),
        ("something in a kitchen", "Things in a kitchen."),
        ("a US state", "U.S. states"),
        ("a girl's name", "girls\u2019 names"),
        ("an illness", "illnesses"),
        ("a cheese", "cheeses"),
        ("a sandwich", "sandwiches"),
        ("a knife", "knives"),
        ("a superhero", "superheroes"),
        ("a bus", "buses"),
        ("a café", "cafes"),
    ],
)
def test_the_same_category(one, other):
    assert label_key(one) == label_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("a plane", "a plan"), ("an animal", "a zoo animal"), ("a", "the")]
)
def test_different_categories(one, other):
    assert label_key(one) != label_key(other)
