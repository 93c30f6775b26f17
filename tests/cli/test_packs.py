import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from host.cli import main
from host.packs import load_pack

MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"


@pytest.fixture
def packs(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Our Night.csv").write_text("Category\nMoons,Titan,Rhea\nBad jokes", encoding="utf-16")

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
    assert [path.read_text().split("\n")[1:] for path in (home / "packs").iterdir()] == [
        ["version: 1", "Puns:", ""]
    ]


def test_a_shipped_pack_is_never_replaced(packs):
    status, message = packs("add", "Our Night.csv", "--name", "Hard", "--replace")
    assert (status, "comes with wordhost" in message) == (2, True)


def test_a_name_cannot_leave_the_packs_folder(packs, home):
    packs("add", "Our Night.csv", "--name", "../saves/x")
    assert [path.name for path in (home / "packs").iterdir()] == ["saves-x.txt"]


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


ROUNDS = "Round 1: Knots, Herbs\nRound 2: Lakes"


def add_on_a_terminal(typed):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "host", "packs", "add", str(Path("ours.txt").resolve())]
    os.write(ours, typed.encode())
    done = subprocess.run(
        command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=MANUAL.parents[1], timeout=60
    )
    os.write(theirs, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    return done.returncode, shown.decode()


@pytest.mark.parametrize(("typed", "asked"), [("yes\n7\n2\n2\n", 2), ("2 all\n", 1)])
def test_on_a_terminal_add_asks_and_shows_the_result(packs, typed, asked):
    Path("ours.txt").write_text(ROUNDS)
    status, shown = add_on_a_terminal(typed)
    assert (status, shown.count(": what is")) == (0, asked)
    assert '2: only a heading over categories such as "Knots"' in shown
    assert packs("check", "ours")[1].replace("\n", "\r\n") in shown
    assert "It has 3 categories" in shown


def test_with_no_answer_nothing_is_added(packs, home):
    Path("ours.txt").write_text(ROUNDS)
    status, shown = add_on_a_terminal("\x04")
    assert (status, "nothing was added" in shown) == (2, True)
    status, message = packs("add", "ours.txt")
    assert (status, message.startswith('ours.txt, line 1: "Round 1" may be')) == (2, True)
    assert not home.exists()


def test_check_names_a_line_that_might_be_meant_otherwise(packs):
    Path("ours.txt").write_text("Herbs: dill\nCousins: Ann, Bob and Cy")
    status, message = packs("check", "ours.txt")
    assert (status, 'Line 2: "Bob and Cy" may be several answers' in message) == (0, True)


def test_a_big_pack_is_shown_whole(packs):
    Path("ours.txt").write_text("".join(f"topic {number}\n" for number in range(300)))
    assert "with 300 categories" in packs("add", "ours.txt")[1]
    assert "topic 299. No answers listed.\nEach game deals 81" in packs("check", "ours")[1]


def test_a_file_dropped_in_later_is_not_guessed_at_and_can_be_added_where_it_lies(packs, home):
    packs("add", "Our Night.csv")
    dropped = home / "packs" / "ours.csv"
    dropped.write_text(ROUNDS)
    assert re.search(r"ours: cannot be played.*line 1: .* may be", packs()[1])
    dropped.write_text("Knots\nHerbs")
    assert packs("add", str(dropped))[0] == 0
    assert dropped.with_name("ours.csv.original").read_text() == "Knots\nHerbs"
    assert "It has 2 categories" in packs("check", str(dropped))[1]


def test_a_stored_pack_can_be_edited(packs, home):
    packs("add", "Our Night.csv")
    with (home / "packs" / "our-night.txt").open("a") as file:
        file.write("Herbs: dill, mint\nKnots\n")
    assert "our-night: 4 categories" in packs()[1]
