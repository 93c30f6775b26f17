"""Rulings on spelling, digits, people and links, as `wordhost judge` gives them."""

import shutil

import pytest

from host import models
from host.cli import main
from host.english.numbers import spelled_out
from host.english.text import ALPHABET
from host.games.noggin import judging as noggin
from host.games.nonchalant.judging import rule
from host.packs.pack import Category
from host.referee import Referee

RULEBOOK = {
    "describe": "Amazing Magician, Muscly Arm, Metal Armour",
    "bookend": "Arm, Magma, Album, Mega",
    "neither": "Bin, Shoe, Pony",
    "association": "Ambulance + Medicine, Memory + Amnesia, Animal + Mammal, Art + Museum",
    "middle": "Lamb, Armadillo, Smash, Organisms",
    "initials": "Anthony Mackie, Muhammad Ali, Angela Merkel",
    "disassociation": "Meteor + Amp, Ant + Moped, Moon + Apple, Mole + Apron",
}


def without(letters):
    return "".join(letter for letter in ALPHABET if letter not in letters)


@pytest.mark.parametrize("action", RULEBOOK)
def test_every_example_in_the_rulebook_needs_no_vote(referee, action):
    verdicts = {
        noggin.rule(referee, one, action, "AM").verdict for one in RULEBOOK[action].split(", ")
    }
    assert verdicts == {"yes"}


@pytest.mark.parametrize(
    ("heard", "label", "gone", "stands_as"),
    [
        ("gray", "a colour", "A", "grey"),
        ("grey", "a colour", "E", "gray"),
        ("plow", "something on a farm", "W", "plough"),
        ("doughnuts", "a dessert", "GH", "donuts"),
        ("whiskey", "a drink", "E", "whisky"),
    ],
)
def test_a_spoken_word_stands_in_any_of_its_spellings(referee, heard, label, gone, stands_as):
    verdict = rule(referee, heard, Category(label), without(gone), spoken=True)
    assert (verdict.verdict, verdict.answer) == ("yes", stands_as)


def test_neither_a_typed_word_nor_a_mere_homophone_is_respelled(referee):
    assert rule(referee, "gray", Category("a colour"), without("A")).check == "letters"
    assert rule(referee, "pear", Category("a fruit"), without("E"), spoken=True).check == "letters"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("42", "forty-two"),
        ("7up", "seven up"),
        ("1984", "nineteen eighty-four"),
        ("1,984", "one thousand nine hundred eighty-four"),
        ("20th Century", "twentieth Century"),
        ("22nd", "twenty-second"),
        ("007", "zero zero seven"),
    ],
)
def test_digits_are_spelled_out(written, words):
    assert spelled_out(written) == words


def test_digits_use_the_letters_of_their_words(referee, said):
    assert rule(referee, "42", Category("a number"), ALPHABET).verdict == "yes"
    assert rule(referee, "7 Up", Category("a drink"), ALPHABET).verdict == "yes"
    assert said(rule(referee, "7 Up", Category("a drink"), without("V"))) == "V is gone."
    assert noggin.rule(referee, "50 Cent", "initials", "FC").verdict == "yes"


def test_a_capital_makes_no_name_of_a_t_shirt_and_mars_is_also_chocolate(referee):
    assert [referee.word(one).verdict for one in ("T-shirt", "U-turn", "x-ray")] == ["yes"] * 3
    assert rule(referee, "Mars", Category("a chocolate bar"), ALPHABET).verdict == "yes"


@pytest.mark.parametrize(
    "label", ["a footballer", "authors", "painters", "someone famous", "a pop star", "a TV chef"]
)
def test_any_category_of_people_checks_the_surname_only(referee, label):
    assert rule(referee, "Lionel Messi", Category(label), without("LON")).check != "letters"
    assert rule(referee, "Lionel Messi", Category(label), without("S")).check == "letters"


@pytest.mark.parametrize(
    "label", ["a relative", "a kind of doctor", "a job", "a cartoon character"]
)
def test_a_category_of_kinds_of_people_checks_every_word(referee, label):
    assert rule(referee, "great aunt", Category(label), without("G")).check == "letters"


@pytest.mark.parametrize("word", ["mulatto", "golliwogs", "hottentot", "polack"])
def test_no_slur_is_defined(referee, word):
    assert referee.define(word) is None


def test_a_model_with_lost_bytes_is_named(tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(models.require("minilm"), tmp_path / "models" / "minilm")
    with (folder / "model_quantized.onnx").open("r+b") as file:
        file.seek(5_000_000)
        file.write(bytes(1_000_000))
    monkeypatch.setenv("WORDHOST_MODELS", str(folder.parent))
    referee = Referee()
    assert rule(referee, "hammer", Category("a dessert"), ALPHABET).verdict != "yes"
    assert referee.trouble().key == "referee.damaged_model"
    assert referee.trouble() is None
    main(["models"])
    assert "minilm: damaged" in capsys.readouterr().out
