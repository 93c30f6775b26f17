import pytest

from host.games.noggin import judging
from host.referee import word_lists

ONE_WORD_EXAMPLES = {
    "bookend": "Arm, Magma, Album, Mega",
    "neither": "Bin, Shoe, Pony",
    "middle": "Lamb, Armadillo, Smash, Organisms",
}
PAIR_EXAMPLES = {
    "describe": "Amazing Magician, Muscly Arm, Metal Armour",
    "association": "Ambulance Medicine, Memory Amnesia, Animal Mammal, Art Museum",
    "disassociation": "Meteor Amp, Ant Moped, Moon Apple, Mole Apron",
}
NAME_EXAMPLES = {"initials": "Anthony Mackie, Muhammad Ali, Angela Merkel"}


def each(rows):
    return [(answer, action) for action, row in rows.items() for answer in row.split(", ")]


def rule(referee, action, answer, spoken=False):
    words = answer.split()
    return judging.rule(referee, answer, action, words[0][0] + words[-1][0], spoken)


@pytest.mark.parametrize(("answer", "action"), each(ONE_WORD_EXAMPLES))
def test_the_printed_one_word_examples_stand(referee, answer, action):
    assert judging.rule(referee, answer, action, "AM").verdict == "yes"


def test_nearly_all_the_other_printed_examples_stand(referee):
    calls = each(PAIR_EXAMPLES | NAME_EXAMPLES)
    verdicts = [judging.rule(referee, answer, action, "AM").verdict for answer, action in calls]
    assert "no" not in verdicts
    assert verdicts.count("yes") >= 11


def test_no_printed_pair_is_on_our_lists():
    listed = set(map(frozenset, word_lists.associations() + word_lists.descriptions()))
    assert listed.isdisjoint(frozenset(pair.lower().split()) for pair, _ in each(PAIR_EXAMPLES))


@pytest.mark.parametrize(
    ("action", "answer"), [("neither", "recieve"), ("association", "ant blorp")]
)
def test_an_unknown_word_goes_to_the_table(referee, action, answer):
    verdict = judging.rule(referee, answer, action, "AB")
    assert (verdict.verdict, verdict.check, verdict.known) == ("unsure", "word", False)


def test_a_name_is_not_plainly_a_word(referee, said):
    verdict = judging.rule(referee, "Paris", "bookend", "PS")
    assert (verdict.verdict, said(verdict)) == ("unsure", "I only know Paris as a name.")


@pytest.mark.parametrize(
    "pair", ["dogs kennels", "harbor boat", "volcano magma", "sonnet poet", "wasabi sushi"]
)
def test_linked_words(referee, pair):
    assert rule(referee, "association", pair).verdict == "yes"
    assert rule(referee, "disassociation", pair).verdict == "no"


@pytest.mark.parametrize("pair", ["giraffe stapler", "chimney yoghurt", "glacier sock"])
def test_unconnected_words(referee, pair):
    assert rule(referee, "disassociation", pair).verdict == "yes"
    verdict = rule(referee, "association", pair)
    assert (verdict.verdict, verdict.check) == ("no", "meaning")


@pytest.mark.parametrize("pair", ["bread knife", "pillow fight", "penguin fridge"])
def test_a_weak_link_is_not_refused_and_wins_no_disassociation(referee, pair):
    assert rule(referee, "association", pair).verdict != "no"
    assert rule(referee, "disassociation", pair).verdict != "yes"


def test_a_word_is_not_linked_to_itself(referee, said):
    assert said(rule(referee, "association", "cat cats")) == "That is the same word twice."


def test_a_compound_can_be_one_side_of_a_pair(referee):
    assert judging.rule(referee, "ice cream and vanilla", "association", "IV").verdict == "yes"
    assert judging.rule(referee, "idle cream vanilla", "association", "IV").check == "letters"


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ("grumpy badger", "yes"),
        ("badger grumpy", "yes"),
        ("taller trees", "yes"),
        ("barking dog", "yes"),
        ("copper teapot", "yes"),
        ("happy people", "yes"),
        ("venomous cobra", "yes"),
        ("angry mushroom", "unsure"),
        ("sleepy brick", "unsure"),
        ("hot cold", "unsure"),
        ("cat dog", "unsure"),
        ("quickly ran", "no"),
        ("because those", "no"),
    ],
)
def test_describe(referee, pair, expected):
    verdict = rule(referee, "describe", pair)
    assert (verdict.verdict, verdict.check) == (expected, "meaning")


@pytest.mark.parametrize("name", ["Zorb Quuxley", "Sherlock Holmes"])
def test_an_unknown_or_fictional_name_goes_to_the_table(referee, name):
    verdict = rule(referee, "initials", name)
    assert (verdict.verdict, verdict.known) == ("unsure", False)


def test_wordnet_adds_people_from_history(referee):
    assert rule(referee, "initials", "Christiaan Huygens").verdict == "yes"


@pytest.mark.parametrize(
    ("heard", "action", "letters", "meant"),
    [
        ("night", "bookend", "KT", "knight"),
        ("center", "bookend", "CE", "centre"),
        ("rain bow", "bookend", "RW", "rainbow"),
        ("night castle", "association", "KC", "knight castle"),
        ("Kate Blanchett", "initials", "CB", "Cate Blanchett"),
    ],
)
def test_a_homophone_counts_when_spoken_and_not_when_typed(referee, heard, action, letters, meant):
    verdict = judging.rule(referee, heard, action, letters, spoken=True)
    assert (verdict.verdict, verdict.answer) == ("yes", meant)
    assert judging.rule(referee, heard, action, letters).check == "letters"


def test_a_homophone_must_be_a_real_word(referee):
    assert judging.rule(referee, "brown", "bookend", "BE", spoken=True).verdict == "no"
