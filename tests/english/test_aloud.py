"""In the tables, "|" parts the sentences."""

import pytest

from host.english import pronunciation
from host.english.aloud import respelled, sentences
from host.english.romanisation import romanised

CHANGED = {
    "World War II": "World War Two",
    "world war i stands.": "world war one stands.",
    "Henry VIII had six wives": "Henry the Eighth had six wives",
    "Elizabeth I stands. Ben.": "Elizabeth the First stands.|Ben.",
    "Louis XIV's palace": "Louis the Fourteenth's palace",
    "WWII ended on Sept. 2": "World War Two ended on September 2",
    "King Zog I": "King Zog the First",
    "Rocky II, III and IV": "Rocky Two, Three and Four",
    "Super Bowl XL": "Super Bowl Forty",
    "an IV drip, size XL": "an I.V drip, size X.L",
    "The U.S. Open is on.": "The U.S Open is on.",
    "J. K. Rowling. Ben.": "J.K Rowling.|Ben.",
    "Tolkien and C. S. Lewis": "Tolkien and C.S Lewis",
    "John F. Kennedy": "John F Kennedy",
    "F. Scott Fitzgerald": "F Scott Fitzgerald",
    "Pearl S. Buck": "Pearl S Buck",
    "Georges St-Pierre": "Georges Saint-Pierre",
    "T. rex": "T rex",
    "Fruit, e.g. apples, etc. Ben.": "Fruit, for example apples, et cetera.|Ben.",
    "No. 10 Downing St. Right?": "Number 10 Downing Street.|Right?",
    "Mt Everest": "Mount Everest",
    "Mt. St. Helens": "Mount Saint Helens",
    "St. John St. is long": "Saint John Street is long",
    "Wall St Journal": "Wall Street Journal",
    "Ask Dr. Who on Mulholland Dr.": "Ask Doctor Who on Mulholland Drive.",
    "Martin Luther King Jr. Day": "Martin Luther King Junior Day",
    "Prof. Plum vs. Ms. Scarlet": "Professor Plum versus Miz Scarlet",
    "R&B in the 1980s": "R and B in the nineteen eighties",
    "1 kg, 6 ft, 50% or £3 million": "1 kilogram, 6 feet, 50 percent or 3 million pounds",
    "李明 holds 2.": "Li Ming holds 2.",
}
ONLY_CUT = [
    "V, W and X are out.",
    "Cover T.|Ben.",
    "Cover X.|Mary Jane.",
    "A, alpha.|M, mike.",
    "B.|eigh.|Go!",
    "B.|T.",
    "R.|Ada holds 2.|Ben.",
    "Gone: V, W and X.|R.|Ben.",
    "Malcolm X.|Ben.",
    "Vitamin C.|Ada.",
    "Mel B.|Right?",
    "MIX, DC and a CD",
    "Xi Jinping, Liv and Vi",
    "The book I read is the part I like.|Tell Mary I said so.|I'm in.",
    "An X-ray of a V-neck",
    "U.S. cities",
    "Made in the U.S.|It is big.",
    "No.|3 points to Ben.",
    "DR Congo",
    "Ave Maria",
    "Zoë has 2.5 points.",
]


@pytest.mark.parametrize(
    ("text", "said"), [*CHANGED.items(), *((one.replace("|", " "), one) for one in ONLY_CUT)]
)
def test_text_is_read_as_a_person_would_and_only_once(text, said):
    assert sentences(text) == said.split("|")
    assert [again for one in said.split("|") for again in sentences(one)] == said.split("|")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("王小红", "Wang Xiao Hong"),
        ("민수", "Min Su"),
        ("さくら", "Sakura"),
        ("Ольга", "Olga"),
        ("ЮЛИЯ", "Yuliya"),
        ("Ελένη", "Eleni"),
        ("نور", "Nur"),
        ("محمد", "Mahamad"),
        ("שרה", "Sarah"),
        ("முருகன்", "Murukan"),
        ("Nguyễn", "Nguyen"),
        ("Zoë 🙂", "Zoë 🙂"),
    ],
)
def test_a_name_in_any_script_can_be_said(name, said):
    assert romanised(name) == said


def test_such_a_name_sounds_as_it_is_said():
    assert pronunciation.name_distance("lee ming", "李明") == 0
    assert pronunciation.sound_alike("Ольга", "Olga")


def test_only_whole_names_are_respelled_and_each_once():
    spellings = {"Don": "Dawn", "Dawn": "Dorn", "Don Jo": "Don Yo", "(a|b)": r"\1"}
    text = "Don't don it, Don. Donna, Dawn's, Don Jo, (a|b)."
    assert respelled(text, spellings) == r"Don't don it, Dawn. Donna, Dorn's, Don Yo, \1."
