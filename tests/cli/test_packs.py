import re
from pathlib import Path

import pytest

from host.cli import main
from host.packs import load_pack

MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"


@pytest.fixture
def packs(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Our Night.csv").write_text("Moons,Titan,Rhea\nBad jokes", encoding="utf-16")

    def run(*arguments):
        status = main(["packs", *arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_list(packs):
    assert packs() == (
        0,
        "everyday: 81 categories. The default.\nchildren: 81 categories.\nhard: 81 categories.\n",
    )


def test_the_manuals_examples_are_read_as_it_says(packs):
    text, table, report = re.findall(r"```(?:text|csv)\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    for name, content in [("family.txt", text), ("family.csv", table)]:
        Path(name).write_text(content, encoding="utf-8")
        assert packs("check", name) == (0, report)


def test_check_warns_of_a_category_that_every_card_spoils(packs):
    Path("ours.txt").write_text("Keys: abcdefghijklm, nopqrstuvwxyz, adgjmpsvy")
    assert "Only 1 with ABC out." in packs("check", "ours.txt")[1]


def test_an_added_pack_is_listed_and_played_by_name(packs):
    assert packs("add", "Our Night.csv") == (
        0,
        "Added our-night, with 2 categories. Play it with: wordhost play --pack our-night\n",
    )
    assert "our-night: 2 categories. Yours" in packs("list")[1]
    assert load_pack("our-night").lists == load_pack("Our Night.csv").lists


def test_add_overwrites_only_when_told_to(packs, home):
    packs("add", "Our Night.csv")
    Path("our-night.txt").write_text("Puns")
    status, message = packs("add", "our-night.txt")
    assert (status, "--replace" in message) == (2, True)
    assert "our-night: 2 categories" in packs()[1]
    assert packs("add", "our-night.txt", "--replace")[0] == 0
    assert [path.read_text() for path in (home / "packs").iterdir()] == ["Puns"]


def test_a_shipped_pack_is_never_replaced(packs):
    status, message = packs("add", "Our Night.csv", "--name", "Hard", "--replace")
    assert (status, "comes with wordhost" in message) == (2, True)


def test_a_name_cannot_leave_the_packs_folder(packs, home):
    packs("add", "Our Night.csv", "--name", "../saves/x")
    assert [path.name for path in (home / "packs").iterdir()] == ["saves-x.csv"]


def test_a_faulty_pack_is_not_added(packs, home):
    Path("ours.txt").write_text("Fruit\n1984")
    status, message = packs("add", "ours.txt")
    assert (status, message.startswith("ours.txt, line 2:")) == (2, True)
    assert not home.exists()


def test_a_home_that_cannot_be_written_is_named(packs, home):
    home.write_text("a file where the folder should be")
    status, message = packs("add", "Our Night.csv")
    assert (status, message.startswith("Cannot write")) == (2, True)


def test_a_newer_pack_is_listed_as_unplayable_and_left_alone(packs, home):
    packs("add", "Our Night.csv")
    newer = home / "packs" / "later.txt"
    newer.write_text("version: 2\nFruit")
    listing = packs()[1]
    assert re.search(r"later: cannot be played.*version 2", listing)
    assert "our-night: 2 categories" in listing
    assert newer.read_text() == "version: 2\nFruit"
