"""From a pack file to its categories, or to an error that names the line and the cause."""

import re
from collections.abc import Container, Iterable
from pathlib import Path

from host.english.numbers import spelled_out
from host.english.text import fold, letters_of
from host.errors import HostError
from host.packs.outline import outline_rows
from host.packs.pack import CARDS, LIST_LENGTH, Category, label_key
from host.packs.plain_text import plain_rows
from host.packs.rows import LineError, Row, split_answers
from host.packs.spreadsheet import separator_of, sheet_rows
from host.packs.wording import split_brackets, with_last_parted
from host.packs.workbook import is_workbook, sheets
from host.system.files import decode, read_bytes

VERSION = 1
MAX_BYTES = 256 * 1024
MAX_CATEGORIES = len(CARDS) * LIST_LENGTH
MAX_LENGTH = 80
"""Of a label or an answer, in characters."""
SHEET_SUFFIXES = (".csv", ".tsv")

_VERSION_LINE = re.compile(
    r"(?:wordhost )?(?:pack )?version(?:[\s\":=,;]+v?(\d+)(?:[.,]\d+)?|\"?\s*[:=](.*))",
    re.IGNORECASE,
)
_EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
_OTHER_FORMAT = re.compile(r'\s*(?:PK\x03|%PDF|\{\\rtf|<[?!a-z]|[\[{]\s*[{"])')
_SURNAME_MARK = re.compile(r"\s*[(\[](?:sur|last )names?(?: only)?[)\]]", re.IGNORECASE)
_NO_ANSWER = frozenset({"n/a", "etc", "etc.", "and so on", "and so on."})


def read_categories(path: Path, known: Container[str] = ()) -> tuple[Category, ...]:
    """The file's own categories, in its order. `known` label keys help to tell the layout."""
    data = read_bytes(path, MAX_BYTES)
    try:
        if is_workbook(data):
            rows = [row for sheet in sheets(path, data) for row in _sheet_rows(_body(sheet), known)]
        else:
            rows = _text_rows(path, data, known)
        categories = _gather(rows)
    except LineError as error:
        raise HostError(f"{path}, {error}.") from error
    if not categories:
        raise HostError(f"{path} has no categories; write one on each line.")
    return categories


def _text_rows(path: Path, data: bytes, known: Container[str]) -> list[Row]:
    glimpse = decode(path, data, errors="replace")
    if "\0" in glimpse or _OTHER_FORMAT.match(glimpse):
        raise HostError(f"{path} is not plain text, CSV or .xlsx; save it as one of those.")
    lines = _body(decode(path, data).split("\n"))
    if rows := outline_rows(lines, known):
        return rows
    separator = separator_of(lines, path.suffix.lower() in SHEET_SUFFIXES)
    return sheet_rows(lines, separator, known) if separator else plain_rows(lines, known)


def _sheet_rows(lines: list[str], known: Container[str]) -> list[Row]:
    return outline_rows(lines, known) or sheet_rows(lines, "\t", known)


def _body(lines: list[str]) -> list[str]:
    """The lines, with those about the file itself checked and left blank."""
    body = []
    for number, line in enumerate(lines, start=1):
        version = _VERSION_LINE.fullmatch(" ".join(line.split()).strip(' ",;'))
        if version:
            _check_version(number, version[1] or version[2].strip())
        body.append("" if version or _EXCEL_HINT.fullmatch(line.strip()) else line)
    return body


def _check_version(line: int, version: str) -> None:
    if not version.isdecimal() or len(version) > 9 or int(version) < 1:
        raise LineError(line, f"the version must be a number, such as {VERSION}")
    if int(version) > VERSION:
        raise LineError(
            line,
            f"this pack is version {version}, from a newer wordhost; "
            f"this one reads up to version {VERSION}",
        )


def _gather(rows: Iterable[Row]) -> tuple[Category, ...]:
    """One category for each label, however many rows its answers take."""
    gathered: dict[str, Row] = {}
    current = None
    for row in rows:
        bracketed = ""
        if row.label:
            label, marks = _SURNAME_MARK.subn("", row.label)
            if not row.answers:
                label, bracketed = split_brackets(label.strip())
            _check_length(row.line, "category", label)
            if not letters_of(label):
                cause = f'the category "{label}" has no letters from A to Z; spell it out'
                raise LineError(row.line, cause)
            current = gathered.setdefault(label_key(label), Row(row.line, label.strip()))
            current.surnames |= row.surnames or marks > 0
            if len(gathered) > MAX_CATEGORIES:
                cause = f"a pack holds at most {MAX_CATEGORIES} categories; start another here"
                raise LineError(row.line, cause)
        answers = list(filter(_is_answer, row.answers or split_answers(bracketed)))
        if answers and current is None:
            raise LineError(row.line, "there are answers but no category before them")
        if current is not None:
            current.answers += _checked(row.line, with_last_parted(current.label, answers))
    return tuple(Category(row.label, _once(row.answers), row.surnames) for row in gathered.values())


def _is_answer(cell: str) -> bool:
    return any(char.isalnum() for char in cell) and cell.casefold() not in _NO_ANSWER


def _checked(line: int, answers: list[str]) -> list[str]:
    for answer in answers:
        _check_length(line, "answer", answer)
        if not letters_of(spelled_out(answer)):
            raise LineError(line, f'the answer "{answer}" has no letters from A to Z; spell it out')
    return answers


def _check_length(line: int, kind: str, text: str) -> None:
    if len(text) > MAX_LENGTH:
        cause = f'the {kind} "{text[:30]}..." is longer than {MAX_LENGTH} characters'
        raise LineError(line, cause)


def _once(answers: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for answer in answers:
        first.setdefault(fold(answer), answer)
    return tuple(first.values())
