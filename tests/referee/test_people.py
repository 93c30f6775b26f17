import random
from itertools import combinations

import pytest

from host.games.noggin import judging
from host.referee.people import is_famous, with_initials
from host.referee.word_lists import DATA

LISTS = DATA / "people"


def listed(pattern="*"):
    lines = [
        line
        for path in sorted(LISTS.glob(f"{pattern}.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]
    return [line for line in lines if not line.startswith("#")]


def test_thousands_of_names_each_listed_once_and_each_found():
    names = listed()
    assert len(set(names)) == len(names) > 7000
    assert [name for name in names if not is_famous(name)] == []


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("PENELOPE  CRUZ", "Penélope Cruz"),
        ("daniel day lewis", "Daniel Day-Lewis"),
        ("Leonardo Di Caprio", "Leonardo DiCaprio"),
        ("Shaquille ONeal", "Shaquille O'Neal"),
        ("JK Rowling", "J. K. Rowling"),
        ("Samuel Jackson", "Samuel L. Jackson"),
        ("John Fitzgerald Kennedy", "John F. Kennedy"),
        ("Barack Hussein Obama", "Barack Obama"),
        ("Robert Downey", "Robert Downey Jr"),
        ("Dr. Martin Luther King, Junior", "Martin Luther King Jr"),
        ("Prime Minister Winston Churchill", "Winston Churchill"),
        ("Lady Gaga", "Lady Gaga"),
        ("St Patrick", "Saint Patrick"),
        ("King Henry the Eighth", "Henry VIII"),
        ("King Richard the 3rd", "Richard III"),
    ],
)
def test_a_name_however_it_is_written(said, name):
    assert is_famous(said) == name


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("Shawn Connery", "Sean Connery"),
        ("Kate Blanchet", "Cate Blanchett"),
        ("Keira Nightly", "Keira Knightley"),
        ("Mohammed Ali", "Muhammad Ali"),
        ("Arnold Schwarzeneger", "Arnold Schwarzenegger"),
        ("Sir Steven Hawking", "Stephen Hawking"),
    ],
)
def test_a_misspelling_counts_only_when_spoken(heard, name):
    assert is_famous(heard, spoken=True) == name
    assert is_famous(heard) is None


@pytest.mark.parametrize(
    "name",
    ["Tom Banks", "Harry Potter", "John Q. Kennedy", "Hanks", "Sir", "", "?!", "7", "Tom " * 200],
    ids=lambda name: name[:20],
)
def test_not_famous(name):
    assert is_famous(name, spoken=True) is None


def test_made_up_names_seldom_pass_even_by_ear():
    chance = random.Random(1)
    names = listed()
    pairs = [name.split() for name in names if name.count(" ") == 1]
    mixed = {f"{chance.choice(pairs)[0]} {chance.choice(pairs)[1]}" for _ in range(500)}
    made_up = mixed - set(names)
    assert sum(bool(is_famous(name, spoken=True)) for name in made_up) <= len(made_up) / 100


def test_initials_in_either_order_best_known_first():
    assert with_initials("AM") == with_initials("ma")
    assert with_initials("AM")[0] == "Muhammad Ali"
    assert "Robert Downey Jr" in with_initials("RD")
    assert with_initials("") == with_initials("A") == ()


def test_every_suggestion_keeps_the_letter_rule_and_may_be_said():
    never_said = set(listed("notorious") + listed("sensitive"))
    assert is_famous("adolf hitler") in never_said
    for pair in map("".join, combinations("ABCDEFGHIJKLMNOPRSTW", 2)):
        names = with_initials(pair)
        assert names, pair
        assert never_said.isdisjoint(names)
        assert [name for name in names if not judging.fits("initials", pair, name)] == []
