"""Pack files as people write them, and as editors and spreadsheets save them."""

import json
import random
from pathlib import Path

import pytest

from host.errors import HostError
from host.packs import load_pack
from host.packs.pack import Category
from host.packs.reading import MAX_BYTES, MAX_CATEGORIES, plain_form, read_categories

FIXTURES = Path(__file__).parent / "fixtures"
BOTH = {"Fruit": ("apple", "açaí"), "Pets": ("dog", "guinea pig")}


@pytest.mark.parametrize("name", ["version-1.txt", "version-1.csv"])
def test_a_version_1_pack_opens(name):
    assert read_categories(FIXTURES / name) == (
        Category("a Welsh town", ("Cardiff", "Swansea", "Bangor", "Tenby", "Conwy", "Newport")),
        Category("something in Gran's shed"),
        Category("a snooker player", ("Davis", "Hendry", "O'Sullivan"), surnames=True),
        Category("a café order", ("latte", "crème brûlée", "bacon, egg and chips")),
    )


@pytest.mark.parametrize("name", ["ours.txt", "ours.CSV"])
@pytest.mark.parametrize(
    "text",
    [
        "Fruit: apple, açaí\nPets: dog, guinea pig",
        "  Fruit :apple;açaí;\n\n\n  Pets:\tdog ;  guinea\u00a0pig,,\n",
        "Fruit - apple, açaí\nPets \u2013 dog, guinea pig",
        "1. Fruit: apple, açaí\n2) Pets: dog, guinea pig",
        "Title: Boxing Day\nFruit: apple, açaí\nPets: dog, guinea pig",
        "Fruit:\n  - apple\n  - açaí\nPets:\n  - dog\n  - guinea pig",
        "Fruit: apple, Apple\nPets: dog, guinea pig\nfruits: açaí",
        "Category: Fruit\nAnswers: apple, açaí\nCategory: Pets\nAnswers: dog, guinea pig",
        "Fruit,apple,açaí\nPets,dog,guinea pig",
        "Fruit: apple, açaí.\nPets: dog, and guinea pig, etc.",
        '[{"category": "Fruit", "answers": ["apple", "açaí"]},'
        ' {"category": "Pets", "answers": "dog, guinea pig"}]',
        "Fruit;apple;açaí;;\n;;;;\nPets;dog;guinea pig;;",
        "Fruit\tapple, açaí\nPets\tdog, guinea pig",
        '"Fruit","apple","açaí"\n"Pets", "dog", "guinea pig"',
        'CATEGORY,ANSWERS\nFruit,"apple, açaí"\nPets,dog;guinea pig',
        'Category,Answers\nFruit,"apple\naçaí"\nPets,"dog\nguinea pig"',
        "sep=;\nAda, Ben\n\nCategory;Answer 1;Answer 2\nFruit;apple;açaí\nPets;dog;guinea pig",
        "Name,Answers\nFruit,apple,açaí\nPets,dog,guinea pig",
        "category,answer\nFruit,apple\nPets,dog\nFruit,açaí\nPets,guinea pig",
        "Answers,Notes,Category\napple;açaí,easy,Fruit\ndog;guinea pig,,Pets",
        ",1,Fruit,apple,açaí\n,2,Pets,dog,guinea pig",
        '"Fruit: apple, açaí",,\n"Pets: dog, guinea pig",,',
        "|Category|Answers|\n|---|---|\n|Fruit|apple, açaí|\n|Pets|dog, guinea pig|",
        "```csv\nVersion;1;\nFruit;apple;açaí\nPets;dog;guinea pig\n```",
    ],
)
def test_every_layout_reads_the_same(read, text, name):
    assert read(text, name) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Fruit\n\tapple, açaí\nPets\n\tdog, guinea pig",
        "Fruit: apple,\n    açaí\nPets: dog,\n    guinea pig",
    ],
)
def test_answers_may_stand_beneath_their_label(read, text):
    assert read(text) == BOTH


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_with_any_mark_and_line_ending(read, encoding, newline):
    text = f"Category,Answers{newline}Fruit,apple,açaí{newline}Pets,dog,guinea pig{newline}"
    assert read(text.encode(encoding), "ours.csv") == BOTH


@pytest.mark.parametrize("name", ["ours.txt", "ours.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Pokemon\nFruit\nPets",
        "Pokemon\n Fruit \n\nPets\n",
        "Pokemon\n\nFruit\n\nPets\n",
        "Category\nPokemon\nFruit\nPets",
        "Categories:\nPokemon\nFruit\nPets",
        "Pokemon,,\nFruit,,\nPets,,",
        "1. Pokemon\n\n2. Fruit\n\n3. Pets",
        "1 Pokemon\n2 Fruit\n3 Pets",
        "a) Pokemon\nb) Fruit\nc) Pets",
        "# Ours\n- [ ] Pokemon\n- [x] Fruit\n- [ ] Pets",
        "# easy\nPokemon\nFruit\n\n# hard\nPets",
        "Our categories\n\u2022\tPokemon\n\u2022\tFruit\n\u2022\tPets",
        "ID,Category,Level\n1,Pokemon,Easy\n2,Fruit,Hard\n3,Pets,Easy",
        '["Pokemon", "Fruit", null, "Pets"]',
        '```json\n{"name": "Ours", "categories": [\n"Pokemon", "Fruit", "Pets"]}\n```',
        '[{"id": 1, "Category": "Pokemon"}, {"name": "Fruit"}, {"label": "Pets", "answers": []}]',
    ],
)
def test_answers_are_optional(read, text, name):
    assert read(text, name) == {"Pokemon": (), "Fruit": (), "Pets": ()}


@pytest.mark.parametrize("name", ["ours.txt", "ours.csv"])
@pytest.mark.parametrize(
    "label",
    [
        "Name a fruit",
        "Things that are cold",
        "List three birds",
        "a pack animal",
        "1980s bands",
        "4-letter words",
        "a big, scary animal",
        "Books, films and plays",
        "Films - 1990s",
        "something you do at 7:30",
        "a number from 1 - 10",
        "a person (living or dead)",
        "a country (not France, not Spain)",
        "a tree (e.g. oak)",
        '"Star Wars" characters',
    ],
)
def test_a_label_is_kept_whole(read, label, name):
    assert list(read(f"{label}\nTrees\nPets", name)) == [label, "Trees", "Pets"]
    assert read(f"{label}: one\nPets: dog", name) == {label: ("one",), "Pets": ("dog",)}


@pytest.mark.parametrize("last", ["fish and chips", "Monsters Inc.", "1917", "AC/DC"])
def test_a_last_answer_is_kept_whole(read, last):
    assert read(f"Favourites: pie, {last}") == {"Favourites": ("pie", last)}


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "mac_roman"])
def test_an_8_bit_file_is_refused_with_the_line_and_the_cure(read, encoding):
    with pytest.raises(HostError, match=r"ours\.csv, line 2: .* save the file again as UTF-8"):
        read("Pets,dog\ra dish,rösti,pie\r".encode(encoding), "ours.csv")


@pytest.mark.parametrize("as_text", ["\n".join, json.dumps])
def test_a_published_list_may_be_long(read, as_text):
    labels = [f"topic {number}" for number in range(MAX_CATEGORIES)]
    assert list(read(as_text(labels))) == labels
    with pytest.raises(HostError, match="a pack holds at most 2000 categories"):
        read(as_text([*labels, "one more"]))


def test_the_plain_form_has_one_reading_whatever_it_holds(tmp_path):
    def unasked(doubt):
        raise AssertionError(doubt)

    labels = ["Our categories", "#1 hits", "List 1", "Films: 1990s", 'a 12" record', "Version 2"]
    labels += ["Category", "Answers", "Title", "1. FC players", "Red, white, blue", "Pets"]
    answers = [(), ("fish and chips",), ("a b c",), ("label", "word", "x, y", 'a "b"', "Co.")]
    for listed in answers:
        categories = tuple(Category(one, listed, surnames="e" in one) for one in labels)
        (tmp_path / "ours.txt").write_text(plain_form(categories))
        assert read_categories(tmp_path / "ours.txt", unasked) == categories


@pytest.mark.parametrize("separator", ";\t|")
def test_commas_in_every_row_need_not_be_the_separator(read, separator):
    """`csv.Sniffer` takes them for it."""
    text = "Fruit;apple, açaí\nPets;dog, guinea pig".replace(";", separator)
    assert read(text, "ours.csv") == BOTH


def test_a_column_can_mark_name_categories(tmp_path):
    path = tmp_path / "ours.csv"
    path.write_text("Category,Surnames,Answers\nPoets,yes,Keats\nPets,no,dog")
    assert read_categories(path) == (
        Category("Poets", ("Keats",), surnames=True),
        Category("Pets", ("dog",)),
    )


def test_a_title_above_a_lone_header_is_skipped(read):
    assert read("Quiz night\n\nCategory\nHerbs\nKnots", "ours.csv") == {"Herbs": (), "Knots": ()}


def test_accents_that_are_saved_apart_from_their_letters_are_joined(read):
    assert read("Cafe\u0301s") == {"Caf\xe9s": ()}


def test_control_characters_are_dropped(read):
    assert read("Pe\u200bts\x1b: dog\x07") == {"Pets": ("dog",)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# ours\nversion: 2\nFruit", "line 2: this pack is version 2, from a newer wordhost"),
        ('"version","10",\nFruit,apple', "line 1: this pack is version 10"),
        ("version: two\nFruit", "line 1: the version must be a number"),
        ('Fruit,apple\nPets,"dog\nToys,ball', "line 2: a quotation mark is never closed"),
        ('Fruit,"apple\nPets,"dog"\nToys,"ball', "line 3: a quotation mark is never closed"),
        ("\n: apple, pear", "line 2: there are answers but no category"),
        ("Fruit: fig\nYears: MM,\n    \u5e74", 'line 3: the answer "\u5e74" has no letters'),
        ("Fruit\n" + "very " * 20, 'line 2: the category "very .*" is longer than 80'),
        ("Pets\n" * 60_000, "line 50001: a pack has at most 50000 lines"),
        ('[\n"Pets",\n"Trees" "Fruit"]', "line 3: the JSON is faulty at column 9"),
        ('[\n"Pets",\n"1984"]', 'line 3: the category "1984" has no letters'),
        ("[" * 100_000, "the JSON is nested too deeply"),
        ("# nothing\n\n", "has no categories"),
        (b"PK\x03\x04\x14\x00", "is not plain text, CSV, JSON or .xlsx"),
        (b"%PDF-1.7\n%\xe2\xe3", "is not plain text, CSV, JSON or .xlsx"),
        (r"{\rtf1\ansi Fruit}", "is not plain text, CSV, JSON or .xlsx"),
        ("a" * (MAX_BYTES + 1), "larger than the limit of 1024 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_the_file_the_line_and_the_cause(read, content, message):
    with pytest.raises(HostError, match=rf"ours\.txt.*{message}"):
        read(content)


def mutated(data, chance):
    pieces = [*(bytes([byte]) for byte in b'",;:\t\n\r|#-( 1\x00\xff'), b"category", b"version"]
    for _ in range(chance.randint(1, 8)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 5, 60])
        data = data[:start] + chance.choice([*pieces, b"", data[start:end] * 2]) + data[end:]
    return data


@pytest.mark.parametrize("name", ["version-1.txt", "version-1.csv"])
def test_a_mutated_file_gives_a_whole_pack_or_a_plain_error(name, tmp_path):
    chance, path, opened = random.Random(1), tmp_path / name, 0
    for _ in range(150):
        path.write_bytes(mutated((FIXTURES / name).read_bytes(), chance))
        try:
            pack = load_pack(str(path))
        except HostError:
            continue
        opened += 1
        assert [len(items) for items in pack.lists] == [9] * 9
        assert all(each.label.isprintable() for items in pack.lists for each in items)
    assert 30 < opened < 150
