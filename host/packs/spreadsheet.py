"""The spreadsheet layouts: a category to a row, an answer to a row, or a category to a column."""

import csv
import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from host.packs.labels import label_key
from host.packs.plain_text import headings
from host.packs.rows import (
    COLON,
    LineError,
    Row,
    is_remark,
    looks_like_label,
    looks_like_title,
    split_answers,
    stands_apart,
    tidy,
)

_SEPARATORS = "\t;,|"
_HEADER_WITHIN = 10
_LABEL_HEADER = re.compile(r"(?:category|topic|label|prompt)(?: name| label)?")
_ANSWER_HEADER = re.compile(r"(?:\w+ )?(?:answer|example|member|word)(?: ?\d+| optional| s)?")
_SURNAME_HEADER = re.compile(r"(?:surname|last name)(?: only)?")
_OTHER_HEADER = re.compile(r"note|comment|card|round|item|number|no|id|author|difficulty")
_YES = frozenset({"yes", "y", "true", "1", "x"})
_ASIDE = re.compile(r'"[^"]*"|\([^()]*\)')


class _Record(NamedTuple):
    line: int
    cells: list[str]


def separator_of(lines: Sequence[str], from_spreadsheet: bool) -> str | None:
    """What parts the cells, or None for the plain layout."""
    content = [line for line in lines if not is_remark(line)]
    for line in content[:_HEADER_WITHIN]:
        for separator in _SEPARATORS:
            if separator in line and _label_column(line.split(separator)) is not None:
                return separator
    starts = content if from_spreadsheet else headings(lines)
    votes = Counter(_first_separator(line) for line in starts)
    bare, colons = votes.pop(None, 0), votes.pop(":", 0)
    best, count = votes.most_common(1)[0] if votes else (",", 0)
    if colons and colons >= count:
        return None
    if from_spreadsheet:
        return best if count or any('"' in line for line in content) else None
    # In a text file of bare labels, the odd comma is a part of its label.
    return best if count and (best != "," or count >= bare) else None


def _first_separator(line: str) -> str | None:
    text = _ASIDE.sub("x", line.strip(" "))
    if colon := COLON.search(text):
        text = text[: colon.start()]
    if "\t" in text:
        return "\t"
    found = re.search("[;,|]", text)
    return found[0] if found else ":" if colon else None


def sheet_rows(lines: Sequence[str], separator: str, known: Container[str]) -> list[Row]:
    records = _without_margin(list(_records(lines, separator)))
    for index, record in enumerate(records[:_HEADER_WITHIN]):
        if (column := _label_column(record.cells)) is not None:
            return _under_header(record.cells, column, records[index + 1 :])
    if _has_title(records, known):
        records = _without_margin(records[1:])
    if _is_by_column(records, known):
        return _by_column(records)
    return [_row(line, cells[0], cells[1:]) for line, cells in records]


def _records(lines: Sequence[str], separator: str) -> Iterator[_Record]:
    opens_quote = re.compile(rf'(?:^|{re.escape(separator)}) *"(?:[^"]|"")*$')
    numbered = enumerate(lines, start=1)
    for number, line in numbered:
        if is_remark(line):
            continue
        parts = [line]
        still_open = line.count('"') % 2 == 1 and bool(opens_quote.search(line))
        while still_open and (following := next(numbered, None)):
            parts.append(following[1])
            still_open = following[1].count('"') % 2 == 0
        strict = still_open or len(parts) > 1
        reader = csv.reader(
            ["\n".join(parts)], delimiter=separator, skipinitialspace=True, strict=strict
        )
        try:
            yield _Record(number, next(reader))
        except csv.Error as error:
            cause = "a quotation mark is never closed" if strict else "a cell is too long"
            raise LineError(number, cause) from error


def _without_margin(records: list[_Record]) -> list[_Record]:
    """Drop the columns on the left that are empty, or that only number the rows."""
    margin = min((_first_word(cells) for _, cells in records if _has_word(cells)), default=0)
    return [_Record(line, cells[margin:] or [""]) for line, cells in records]


def _has_word(cells: Sequence[str]) -> bool:
    return any(char.isalpha() for cell in cells for char in cell)


def _first_word(cells: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(cells) if _has_word([cell]))


def _label_column(cells: Sequence[str]) -> int | None:
    """Where the labels are, if these cells are a header."""
    keys = [label_key(cell) for cell in cells]
    column = next((i for i, key in enumerate(keys) if _LABEL_HEADER.fullmatch(key)), None)
    if column is None:
        return 0 if keys[1:2] in (["answer"], ["answer 1"]) else None
    alone = sum(map(bool, keys)) == 1
    named = any(_ANSWER_HEADER.fullmatch(key) or _OTHER_HEADER.fullmatch(key) for key in keys)
    return column if named or (keys[column] == "category" and (alone or column == 0)) else None


def _under_header(header: Sequence[str], column: int, records: Sequence[_Record]) -> list[Row]:
    keys = [label_key(cell) for cell in header]
    surnames = {i for i, key in enumerate(keys) if _SURNAME_HEADER.fullmatch(key)}
    named = {i for i, key in enumerate(keys) if _ANSWER_HEADER.fullmatch(key)}
    others = {i for i, key in enumerate(keys) if key and (named or _OTHER_HEADER.fullmatch(key))}
    skipped = ({*range(column + 1)} | surnames | others) - named
    rows = []
    for line, cells in records:
        if [label_key(cell) for cell in cells[: len(keys)]] == keys:
            continue
        label = "".join(cells[column : column + 1])
        row = _row(line, label, [cell for i, cell in enumerate(cells) if i not in skipped])
        row.surnames = any(tidy(cells[i]).casefold() in _YES for i in surnames if i < len(cells))
        rows.append(row)
    return rows


def _row(line: int, label: str, cells: Sequence[str]) -> Row:
    filled = [cell for cell in cells if tidy(cell)]
    if not filled and ":" in label:
        label, *filled = label.split(":", 1)
    answers = split_answers(filled[0]) if len(filled) == 1 else [tidy(cell) for cell in filled]
    return Row(line, tidy(label), answers)


def _has_title(records: Sequence[_Record], known: Container[str]) -> bool:
    rows = [_row(line, cells[0], cells[1:]) for line, cells in records]
    if len(rows) < 2 or rows[0].answers or looks_like_label(rows[0].label, known):
        return False
    return looks_like_title(rows[0].label) or stands_apart(rows, known)


def _is_by_column(records: Sequence[_Record], known: Container[str]) -> bool:
    """Labels run along the first row, and not down the first column."""
    if not records:
        return False
    across = [label for cell in records[0].cells[1:] if (label := tidy(cell))]
    down = [tidy(cells[0]) for _, cells in records[1:]]
    if not down:
        return sum(label_key(label) in known for label in across) * 2 > len(across)
    share = sum(looks_like_label(label, known) for label in across) / max(len(across), 1)
    return share >= 0.5 and sum(looks_like_label(label, known) for label in down) * 4 < len(down)


def _by_column(records: Sequence[_Record]) -> list[Row]:
    top, *below = records
    columns = [[Row(top.line, tidy(label))] for label in top.cells]
    for line, cells in below:
        if _has_word(cells[len(columns) :]):
            raise LineError(line, "there are answers in a column with no category at its top")
        for column, cell in zip(columns, cells, strict=False):
            column.append(_row(line, "", [cell]))
    return [row for column in columns for row in column]
