"""Files whose layout leaves their meaning open, and whose words settle it."""

import io
import zipfile

import openpyxl
import pytest

from host.cli import main
from host.errors import HostError
from host.packs.installed import add_pack, own_categories
from host.packs.pack import Category
from host.referee import Referee

DOGS_AND_TOWNS = {"Dog breeds": ("poodle", "beagle"), "Welsh towns": ("Cardiff",)}


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", ["ours.txt", "ours.csv"])
@pytest.mark.parametrize(
    "label",
    [
        "a big, scary animal",
        "a small, round, green vegetable",
        "something red, round and shiny",
        "Tall, thin things",
        "a book, film or play",
        "Books, films and plays",
        "a city, but not a capital",
        "something you do at 7:30",
        "a number from 1 - 10",
        "a person (living or dead)",
        "a country (not France, not Spain)",
        "a place (real, imaginary)",
    ],
)
def test_a_label_keeps_its_own_punctuation(read, label, name):
    assert read(label, name) == {label: ()}
    assert read(f"{label}\nPets", name) == {label: (), "Pets": ()}
    assert read(f"{label}: one\nPets: dog", name) == {label: ("one",), "Pets": ("dog",)}


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("a colour, red, blue", ("red", "blue")),
        ("something sweet, hot chocolate, cake", ("hot chocolate", "cake")),
        ("a meal, pizza, fish and chips", ("pizza", "fish and chips")),
        ("a fruit (apple, pear, plum)", ("apple", "pear", "plum")),
        ("a fruit (apple)", ("apple",)),
        ("a cousin (e.g. Ann or Bob)", ("Ann", "Bob")),
        ("a cousin (for example: Ann, Bob)", ("Ann", "Bob")),
        ("a fruit: apple, pear and plum.", ("apple", "pear", "plum")),
        ("a fruit: apple, pear and plum", ("apple", "pear", "plum")),
        ("a cousin: Ann, Bob, and Cy", ("Ann", "Bob", "Cy")),
        ("a cousin: Ann, Bob or Cy etc.", ("Ann", "Bob", "Cy")),
        ("a meal: pizza, fish and chips.", ("pizza", "fish and chips")),
        ("a food: pizza, steak and chips", ("pizza", "steak and chips")),
        ("a cartoon: Bluey, Tom and Jerry", ("Bluey", "Tom and Jerry")),
        ("a film: Up, Beauty and the Beast.", ("Up", "Beauty and the Beast")),
        ("a film: Up, Monsters Inc.", ("Up", "Monsters Inc.")),
        ("a film: Jaws, 1917, Up", ("Jaws", "1917", "Up")),
        ("a film:1917", ("1917",)),
    ],
)
def test_answers_on_the_line_of_their_label(read, line, answers):
    label = " ".join(line.replace(",", " ").replace(":", " ").split()[:2])
    assert read(line) == {label: answers}


@pytest.mark.parametrize(
    "text",
    [
        "## Dog breeds\n- poodle\n- beagle\n## Welsh towns\n- Cardiff",
        "# Ours\n\n## Dog breeds\n\npoodle, beagle\n\n## Welsh towns\n\nCardiff",
        "# Dog breeds\n* poodle\n* beagle\n\n# Welsh towns\n* Cardiff",
        "Dog breeds\n----------\npoodle\nbeagle\n\nWelsh towns\n---\nCardiff",
        "**Dog breeds**\npoodle\nbeagle\n**Welsh towns:**\nCardiff",
        "[Dog breeds]\npoodle\nbeagle\n[Welsh towns]\nCardiff",
        "Dog breeds\npoodle\nbeagle\n\nWelsh towns\nCardiff",
        "Family game night\n\nDog breeds\npoodle\nbeagle\n\n\nWelsh towns\nCardiff\n",
        "Dog breeds\npoodle, beagle\n\nWelsh towns\nCardiff",
        "Dog breeds\npoodle\nbeagle\nWelsh towns\nCardiff",
    ],
)
def test_answers_beneath_a_heading(read, text):
    assert read(text) == DOGS_AND_TOWNS


@pytest.mark.parametrize("heading", ["## Dog breeds", "# Dog breeds", "Dog breeds"])
@pytest.mark.parametrize("bullet", ["- ", ""])
def test_one_heading_alone(read, heading, bullet):
    text = f"{heading}\n{bullet}poodle\n{bullet}beagle"
    assert read(text) == {"Dog breeds": ("poodle", "beagle")}


@pytest.mark.parametrize(
    "text",
    [
        "## Round one\n- Teachers\n- a dog\n## Round two\n- Minecraft\n- Cousins",
        "# Ada's\nTeachers\na dog\n# Ben's\nMinecraft\nCousins",
        "Teachers\na dog\n\nMinecraft\nCousins",
        "Family game night\nTeachers\na dog\nMinecraft\nCousins",
    ],
)
def test_headings_and_gaps_may_only_group_the_categories(read, text):
    assert read(text) == dict.fromkeys(["Teachers", "a dog", "Minecraft", "Cousins"], ())


@pytest.mark.parametrize("title", ["", "Family game night,,\n", "The Okafors,,\n"])
def test_a_category_to_a_column(read, title):
    text = f"{title}Pokemon,Teachers,Cousins\nPikachu,Mr Bell,Ann\nEevee,,Bob"
    assert read(text, "ours.csv") == {
        "Pokemon": ("Pikachu", "Eevee"),
        "Teachers": ("Mr Bell",),
        "Cousins": ("Ann", "Bob"),
    }


@pytest.mark.parametrize("title", ["", "Family game night,,\n", "Christmas 2026\n"])
def test_a_category_to_a_row(read, title):
    text = f"{title}Vegetables,peas,beans\nPokemon,Pikachu,Eevee"
    expected = {"Vegetables": ("peas", "beans"), "Pokemon": ("Pikachu", "Eevee")}
    assert read(text, "ours.csv") == expected


@pytest.mark.parametrize(
    "text",
    [
        'Timestamp,Category,Answers\n1/2/2026 9:30:01,Dog breeds,"poodle, beagle"\n'
        "1/2/2026 9:31:07,Welsh towns,Cardiff",
        "Timestamp,Email Address,Your name,What category would you like?,Some answers for it\n"
        '2026/01/02 9:30:01 am GMT,a@example.org,Ada,Dog breeds,"poodle, beagle"\n'
        "2026/01/02 9:31:07 am GMT,b@example.org,Ben,Welsh towns,Cardiff",
        "ID;Start time;Name;Your idea;Examples\n1;1/2/26 9:30;Ada;Dog breeds;poodle, beagle\n"
        "2;1/2/26 9:31;Ben;Welsh towns;Cardiff",
        "Timestamp,Category 1,Answers 1,Category 2,Answers 2\n"
        "1/2/2026 9:30:01,Dog breeds,poodle;beagle,Welsh towns,Cardiff",
        "Timestamp,Dog breeds,Welsh towns\n1/2/26 9:30,poodle,Cardiff\n1/2/26 9:31,beagle,",
    ],
)
def test_the_replies_to_a_form(read, text):
    assert read(text, "ours.csv") == DOGS_AND_TOWNS


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "answer", ["crème brûlée", "café", "jalapeño", "Gran\u2019s pie", "rösti", "McÉwan"]
)
def test_an_8_bit_file_is_refused_with_the_line_and_the_cure(read, answer, encoding):
    text = f"Pets,dog\ra dish,{answer},pie\r"
    with pytest.raises(HostError, match=r"ours\.csv, line 2: .* save the file again as UTF-8"):
        read(text.encode(encoding), "ours.csv")
    assert read(text, "ours.csv")["a dish"] == (answer, "pie")


@pytest.mark.parametrize(
    "sheets",
    [
        [[["Dog breeds", "poodle", "beagle"], [], ["Welsh towns", "Cardiff"]]],
        [[["Dog breeds", "Welsh towns"], ["poodle", "Cardiff"], ["beagle"]]],
        [[["Category", "Answers"], ["Dog breeds", "poodle\nbeagle"], ["Welsh towns", "Cardiff"]]],
        [[["Dog breeds"], ["poodle"], ["beagle"]], [["Welsh towns", "Cardiff"]]],
    ],
)
def test_a_workbook(read, sheets):
    assert read(workbook(*sheets), "ours.xlsx") == DOGS_AND_TOWNS


def test_a_workbook_is_kept_and_its_numbers_are_answers(tmp_path):
    (tmp_path / "ours.xlsx").write_bytes(workbook([["a family favourite", "Jaws", 1917.0]]))
    add_pack(str(tmp_path / "ours.xlsx"))
    assert own_categories("ours")[1][0].answers == ("Jaws", "1917")
    verdict = Referee().member("nineteen seventeen", Category("a family favourite"))
    assert verdict.verdict == "yes"


def test_a_workbook_that_is_cut_short_or_vast_is_refused(read):
    with pytest.raises(HostError, match="is a damaged workbook"):
        read(workbook([["Pets"]])[:-40], "ours.xlsx")
    vast = io.BytesIO()
    with zipfile.ZipFile(vast, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("xl/workbook.xml", " " * 9_000_000)
    with pytest.raises(HostError, match="more than the limit of 8 MB"):
        read(vast.getvalue(), "ours.xlsx")


def test_check_says_where_it_is_in_doubt(tmp_path, capsys):
    (tmp_path / "ours.txt").write_text("Hogwarts\na cousin: Ann, Bob and Cy")
    assert main(["packs", "check", str(tmp_path / "ours.txt")]) == 0
    printed = capsys.readouterr().out
    assert 'If "Hogwarts" is the title' in printed
    assert '"Bob and Cy" is read as one answer' in printed


@pytest.mark.parametrize(
    "text",
    [
        "Things in a shed\nLondon\nDisney\nChristmas",
        "## Easy\nPokemon\nMinecraft\n## Hard\nShakespeare\nLego",
        "Sports\nMusic\nHistory\n\nMovies\nScience\nGeography",
    ],
)
def test_categories_that_are_one_name_or_subject_stay_categories(read, text):
    assert list(read(text)) == [line for line in text.split("\n") if line[:1].isalpha()]


def test_plural_answers_in_the_first_row_do_not_turn_a_sheet_round(read):
    text = "Snacks,crisps,nuts\nLego,brick,plate"
    assert read(text, "ours.csv") == {"Snacks": ("crisps", "nuts"), "Lego": ("brick", "plate")}


def test_headings_and_colons_may_share_a_file(read):
    assert read("Welsh towns: Cardiff\n## Dog breeds\n- poodle\n- beagle") == DOGS_AND_TOWNS


def test_a_comment_above_answers_that_run_on_is_no_heading(read):
    text = "Dog breeds: poodle,\n# more to come\n    beagle\nWelsh towns: Cardiff"
    assert read(text) == DOGS_AND_TOWNS
