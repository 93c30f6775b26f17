"""A home with 8-bit files, which earlier releases read by guessing."""

import errno

import openpyxl
import pytest

from host.cli import main, upgrade
from host.games import house_rules
from host.packs.installed import own_categories
from host.settings import Settings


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
    assert "Ours.CSV is now UTF-8" in capsys.readouterr().err


def test_settings_still_read(home):
    home.mkdir()
    (home / "settings.toml").write_bytes('[extra_time]\r\n"Zoë" = "double"\r\n'.encode("cp1252"))
    assert main(["settings"]) == 0
    assert Settings(house_rules(), home / "settings.toml").values == {
        "extra_time": {"Zoë": "double"}
    }


def test_other_files_are_left_alone(packs, capsys):
    (packs / "added.txt").write_text("a dish: café", encoding="utf-8")
    (packs / "wide.txt").write_text("a dish: café", encoding="utf-16")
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

    (packs / "ours.txt").write_text("a dish: café", encoding="cp1252")
    with monkeypatch.context() as patch:
        patch.setattr(upgrade, "write_atomically", full)
        assert main(["packs", "check", "ours"]) == 2
    assert main(["packs", "check", "ours"]) == 0
    assert answers("ours") == ("café",)
