import io
import zipfile

import openpyxl
import pytest

from host.errors import HostError
from host.packs.installed import add_pack, own_categories
from host.packs.pack import Category
from host.referee import Referee

HEADED = [["Category", "Answers"], ["Knots", "reef\nbowline"], [], ["Herbs", "dill"]]
BOTH = {"Knots": ("reef", "bowline"), "Herbs": ("dill",)}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "notes",
    [
        [["Put your ideas on the other sheet."], ["One to a row, please."]],
        [["How to fill it in"], ["Category", "what the host says"], ["Answers", "optional"]],
    ],
)
def test_a_header_shows_which_sheet_is_the_pack(read, notes):
    assert read(workbook(Notes=notes, Ours=HEADED), "ours.xlsx") == BOTH
    assert read(workbook(Ours=HEADED, Notes=notes), "ours.xlsx") == BOTH


def test_with_no_header_a_sheet_may_be_notes(read):
    book = workbook(Notes=[["Put your ideas on the other sheet."]], Ours=[["Knots"], ["Herbs"]])
    with pytest.raises(HostError, match=r'"Notes" may be a sheet of notes .* or a sheet of categ'):
        read(book, "ours.xlsx")
    ways = {"Notes": "notes", "Ours": "categories"}
    assert list(read(book, "ours.xlsx", lambda doubt: ways[doubt.text])) == ["Knots", "Herbs"]


def test_every_sheet_with_a_header_is_read(read):
    assert read(workbook(One=HEADED[:2], Two=HEADED[::3]), "ours.xlsx") == BOTH


def test_a_cell_is_one_category_whatever_its_commas(read):
    book = workbook(Ours=[["Knots"], ["Red, white, blue"]])
    assert list(read(book, "ours.xlsx")) == ["Knots", "Red, white, blue"]


def test_its_numbers_are_answers(tmp_path):
    rows = [["Category"], ["a family favourite", "Jaws", 1917.0]]
    (tmp_path / "ours.xlsx").write_bytes(workbook(Ours=rows))
    add_pack(str(tmp_path / "ours.xlsx"))
    assert own_categories("ours")[1][0].answers == ("Jaws", "1917")
    verdict = Referee().member("nineteen seventeen", Category("a family favourite"))
    assert verdict.verdict == "yes"


def test_a_workbook_that_is_cut_short_or_vast_is_refused(read):
    with pytest.raises(HostError, match="is a damaged workbook"):
        read(workbook(Ours=[["Pets"]])[:-40], "ours.xlsx")
    vast = io.BytesIO()
    with zipfile.ZipFile(vast, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("xl/workbook.xml", " " * 9_000_000)
    with pytest.raises(HostError, match="more than the limit of 8 MB"):
        read(vast.getvalue(), "ours.xlsx")
