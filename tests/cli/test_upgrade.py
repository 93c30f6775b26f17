"""A home with files that earlier releases read by guessing."""

import errno

import openpyxl
import pytest

from host.cli import main
from host.games import house_rules
from host.packs import installed
from host.packs.installed import own_categories
from host.packs.reading import read_categories
from host.settings import Settings

DOGS = "Dog breeds/poodle/beagle; Welsh towns/Cardiff"
RELEASED = [
    ("ours.txt", "Dog breeds: poodle, beagle\r\nWelsh towns - Cardiff", DOGS),
    ("ours.txt", "Family game night\n\nDog breeds\npoodle\nbeagle\n\nWelsh towns\nCardiff", DOGS),
    ("ours.txt", "Dog breeds\npoodle\nbeagle\nWelsh towns\nCardiff", DOGS),
    ("ours.txt", "## Dog breeds\n- poodle\n- beagle\n## Welsh towns\n- Cardiff", DOGS),
    ("ours.txt", "Dog breeds (poodle, beagle)\nWelsh towns (e.g. Cardiff)", DOGS),
    ("ours.csv", "Dog breeds,Welsh towns\npoodle,Cardiff\nbeagle", DOGS),
    ("ours.tsv", "Dog breeds\tpoodle\nDog breeds\tbeagle\nWelsh towns\tCardiff", DOGS),
    ("ours.csv", "Timestamp,Dog breeds,Welsh towns\n1/2/26,poodle,Cardiff\n1/2/26,beagle,", DOGS),
    (
        "ours.csv",
        'Timestamp,Name,Your idea,Examples\n1/2/26,Ada,Knots,"reef, hitch"',
        "Knots/reef/hitch",
    ),
    ("ours.txt", "## Easy\nPokemon\nLego\n## Hard\nShakespeare", "Pokemon; Lego; Shakespeare"),
    ("ours.txt", "Sports\nMusic\nHistory\n\nArt\nScience", "Sports; Music; History; Art; Science"),
    ("ours.txt", "Boxing Day\n1. Pokemon\n2. Lego", "Pokemon; Lego"),
    ("ours.txt", "1. Pokemon\n\n2. Lego\n\n3. Knots", "Pokemon; Lego; Knots"),
    (
        "ours.txt",
        "a big, scary animal\nBooks, films and plays",
        "a big, scary animal; Books, films and plays",
    ),
    ("ours.txt", "a fruit: fig, pear and plum", "a fruit/fig/pear/plum"),
    ("ours.txt", "a meal: pie, fish and chips.", "a meal/pie/fish and chips"),
    ("ours.txt", "Round 1:\nKnots\nHerbs", "Round 1/Knots/Herbs"),
    ("ours.txt", "Herbs: dill mint sage", "Herbs/dill mint sage"),
    ("ours.csv", "Knots,Hard\nHerbs,Easy", "Knots/Hard; Herbs/Easy"),
    ("ours.csv", "Tema;Svar\nHerbs;dill, mint", "Tema/Svar; Herbs/dill/mint"),
    ("ours.csv", "Category,Level,Notes\nKnots,Hard,fun", "Knots/Hard"),
]
"""Each with the reading that it had when it was stored, right or wrong."""


@pytest.fixture
def packs(home):
    (home / "packs").mkdir(parents=True)
    return home / "packs"


def answers(name):
    return own_categories(name)[1][0].answers


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "answer", ["crème brûlée", "café", "jalapeño", "Gran\u2019s pie", "rösti", "Zürich", "McÉwan"]
)
def test_a_pack_that_was_dropped_in_still_reads(packs, capsys, answer, encoding):
    data = f"a dish,{answer},pie\r".encode(encoding)
    (packs / "Ours.CSV").write_bytes(data)
    assert main(["packs"]) == 0
    assert answers("ours") == (answer, "pie")
    assert (packs / "Ours.CSV.original").read_bytes() == data
    assert "Ours.CSV is now in the plain form" in capsys.readouterr().err


def test_settings_still_read(home):
    home.mkdir()
    (home / "settings.toml").write_bytes('[extra_time]\r\n"Zoë" = "double"\r\n'.encode("cp1252"))
    assert main(["settings"]) == 0
    assert Settings(house_rules(), home / "settings.toml").values == {
        "extra_time": {"Zoë": "double"}
    }


@pytest.mark.parametrize(("name", "text", "reading"), RELEASED, ids=[case[1] for case in RELEASED])
def test_a_stored_pack_reads_as_it_did(packs, capsys, name, text, reading):
    (packs / name).write_bytes(text.encode())
    assert main(["packs", "check", "ours"]) == 0
    assert f"{name} is now in the plain form" in capsys.readouterr().err
    stored = read_categories(packs / "ours.txt")
    assert "; ".join("/".join((each.label, *each.answers)) for each in stored) == reading
    assert {file.name for file in packs.iterdir()} == {"ours.txt", f"{name}.original"}
    assert (packs / f"{name}.original").read_bytes() == text.encode()


def test_a_workbook_keeps_every_sheet_and_no_other_file_is_lost(packs):
    book = openpyxl.Workbook()
    book.active.append(["Read this first"])
    book.create_sheet().append(["Our knots", "reef", "bowline"])
    book.save(packs / "ours.xlsx")
    (packs / "ours.txt").write_text("hidden by the workbook")
    (packs / "ours.txt.original").write_text("older still")
    before = {file.read_bytes() for file in packs.iterdir()}
    main(["packs"])
    assert [each.label for each in own_categories("ours")[1]] == ["Read this first", "Our knots"]
    assert before < {file.read_bytes() for file in packs.iterdir()}


def test_files_that_could_not_be_played_are_left_alone(packs, capsys):
    (packs / "newer.txt").write_text("version: 2\nPets")
    (packs / "long.txt").write_text("".join(f"topic {number}\n" for number in range(90)))
    (packs / "list.json").write_text('["Pets"]')
    (packs / "notes.doc").write_text("café", encoding="cp1252")
    openpyxl.Workbook().save(packs / "book.xlsx")
    before = {file: file.read_bytes() for file in packs.iterdir()}
    main(["packs"])
    assert {file: file.read_bytes() for file in packs.iterdir()} == before
    assert capsys.readouterr().err == ""


def test_a_file_that_comes_later_is_not_guessed_at(packs, capsys):
    (packs / "ours.txt").write_text("Pets")
    main(["packs"])
    (packs / "later.txt").write_text("a composer: Dvořák", encoding="cp1250")
    main(["packs"])
    assert "later.txt, line 1: an accent or sign is not in UTF-8" in capsys.readouterr().out


def test_a_full_disk_only_puts_it_off(packs, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space")

    (packs / "ours.txt").write_text("a dish:\ncafé", encoding="cp1252")
    with monkeypatch.context() as patch:
        patch.setattr(installed, "write_atomically", full)
        assert main(["packs", "check", "ours"]) == 0
        assert answers("ours") == ("café",)
    assert main(["packs", "check", "ours"]) == 0
    assert read_categories(packs / "ours.txt")[0].answers == ("café",)
