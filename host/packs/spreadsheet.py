"""Rows of cells: beneath a header, or a category to a row or a column."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from host.packs import rows
from host.packs.ambiguity import Ambiguity, Chooser
from host.packs.pack import label_key
from host.packs.plain_text import text_rows
from host.packs.rows import LineError, Row, is_list, quoted, tidy

_HEADER_WITHIN = 10
_LABELS = re.compile(r"(?:category|topic|label|prompt)(?: name| label)?")
_ANSWERS = re.compile(r"(?:\w+ )?(?:answer|example|member|word)(?: ?\d+| optional| s)?")
_SURNAMES = re.compile(r"(?:surname|last name)(?: only)?")

_Records = dict[int, list[str]]
"""The cells of each row, by its line."""


def separator_of(lines: Sequence[str], from_spreadsheet: bool) -> str | None:
    """What parts the cells, or None for plain text. A comma and a space are prose."""
    content = [line.rstrip() for line in lines if not rows.is_remark(line)]
    starts = [line for line in content if from_spreadsheet or not line.startswith(("  ", "\t"))]
    for line in (line for line in starts[:_HEADER_WITHIN] if ": " not in line):
        for sign in "\t;,|":
            if sign in line and _label_column(line.split(sign)) is not None:
                return sign
    masked = (rows.masked(rows.at_colon(line)[0]) for line in starts if not rows.BULLET.match(line))
    firsts = (re.search("\t", line) or re.search(r"[;|]|, (?=\w)|,", line) for line in masked)
    votes = Counter(first[0] for first in firsts if first)
    colons, loose = sum(rows.at_colon(line)[1] is not None for line in starts), votes.pop(", ", 0)
    if from_spreadsheet and loose > max(1, len(starts) / 2):
        votes[","] += loose
    best, count = votes.most_common(1)[0] if votes else ("\t", 0)
    if not from_spreadsheet:
        return best if count > colons * 2 and count * 2 >= len(starts) else None
    one_column = any(map(rows.is_quoted, starts)) or has_header(starts[:3])
    return best if count > colons or (one_column and not count) else None


def has_header(lines: Sequence[str]) -> bool:
    """Notes that explain the columns have their names one beneath the other."""
    top = [line.split("\t") for line in lines if line][:_HEADER_WITHIN]
    explains = any(label_key(cells[0]) == "answer" for cells in top[1:])
    return not explains and any(_label_column(cells) is not None for cells in top)


def _label_column(cells: Sequence[str]) -> int | None:
    """Where the labels are, if these cells are a header."""
    keys = [label_key(cell) for cell in cells]
    column = next((index for index, key in enumerate(keys) if _LABELS.fullmatch(key)), None)
    if column is None:
        return 0 if keys[1:2] in (["answer"], ["answer 1"]) else None
    named = any(map(_ANSWERS.fullmatch, keys)) or keys[column].startswith("category")
    return column if named or (column == 0 and any(keys[1:])) else None


def sheet_rows(lines: Sequence[str], separator: str, choose: Chooser) -> list[Row]:
    records = dict(_records(lines, separator))
    for line, cells in list(records.items())[:_HEADER_WITHIN]:
        if (column := _label_column(cells)) is not None:
            below = {at: row for at, row in records.items() if at > line and row != cells}
            return _under_header(line, cells, column, below, choose)
    (top, first), *rest = _trimmed(records).items() or [(0, [])]
    if len(first) == 1 and any(len(cells) > 1 for _, cells in rest):
        apart = len(rest) > 1 and rest[0][0] - top > rest[1][0] - rest[0][0]
        doubt = Ambiguity("title", top, tidy(first[0]), sign="apart" if apart else "")
        if (apart or all(len(cells) > 1 for _, cells in rest)) and choose(doubt) == "title":
            del records[top]
    records = _trimmed(records)
    if any(len(cells) > 1 for cells in records.values()):
        return _without_header(records, choose)
    cells = [records.get(line, [""])[0].replace("\n", " ") for line in range(1, len(lines) + 1)]
    whole = (quoted(tidy(cell)) if is_list(rows.at_colon(cell)[0]) else cell for cell in cells)
    return text_rows(list(whole), choose)


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    kept = ["" if line.lstrip(' "').startswith(("# ", "```")) else f"{line}\n" for line in lines]
    # An unclosed quote swallows this last line.
    reader, line = csv.reader([*kept, "\0"], delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n\0"):
                raise LineError(line, "a quotation mark is never closed")
            if not rows.is_remark("".join(cells)) or tidy("".join(cells[:1])) == "#":
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise LineError(line, "a cell is too long, or its quotation mark never closed") from error


def _trimmed(records: _Records) -> _Records:
    """Without empty cells on the right, or columns on the left that at most number the rows."""
    words = [[any(map(str.isalpha, cell)) for cell in cells] for cells in records.values()]
    margin = min((row.index(True) for row in words if any(row)), default=0)
    return {
        line: cells[margin : max(at for at, cell in enumerate(cells) if cell.strip()) + 1] or [""]
        for line, cells in records.items()
    }


def _under_header(
    line: int, header: list[str], column: int, records: _Records, choose: Chooser
) -> list[Row]:
    keys = [label_key(cell) for cell in header]
    named = {at for at, key in enumerate(keys) if _ANSWERS.fullmatch(key)}
    surnames = {at for at, key in enumerate(keys) if _SURNAMES.fullmatch(key)}
    skipped = {at for at, key in enumerate(keys) if key or at < column} - named
    for at in [] if named else sorted(skipped - surnames - {*range(column + 1)}):
        below = (",".join(row[at : at + 1] + row[len(keys) :]) for row in records.values())
        lists = keys[at][-1].isdigit() or any(map(is_list, below))
        doubt = Ambiguity("column", line, tidy(header[at]), usual=None if lists else "notes")
        skipped -= {at} if choose(doubt) == "answers" else set()
    found = []
    for line, cells in records.items():
        answers = [cell for at, cell in enumerate(cells) if at not in skipped]
        row = _row(line, "".join(cells[column : column + 1]), answers)
        marks = {tidy(cell).casefold() for at, cell in enumerate(cells) if at in surnames}
        surname = row.label and marks & {"yes", "y", "true", "1", "x"}
        found.append(row._replace(label=f"{row.label} (surname)") if surname else row)
    return found


def _without_header(records: _Records, choose: Chooser) -> list[Row]:
    top, table = min(records), [[tidy(cell) for cell in cells] for cells in records.values()]
    columns = list(zip_longest(*table, fillvalue=""))
    lists = [any(map(is_list, cells[1:])) for cells in records.values()]
    is_open = sum(lists) * 2 < len(lists) and not _is_by_row(table, columns)
    texts = columns[0][0], columns[1][0]
    way = choose(Ambiguity("table", top, *texts, among=table)) if is_open else "rows"
    if way == "cells":
        return [Row(line, tidy(cell)) for line, cells in records.items() for cell in cells]
    if way == "columns":
        cells = (pair for column in columns for pair in zip(records, column, strict=True))
        return [Row(line, cell) if line == top else Row(line, "", cell) for line, cell in cells]
    narrow = (not lists[0] and (any(lists) or len(table[0]) == 2)) or texts[1].endswith("1")
    may_be_header = (is_open or narrow) and texts[1] and len(table) > 1
    if may_be_header and choose(Ambiguity("header", top, *texts)) == "header":
        del records[top]
    return [_row(line, cells[0], cells[1:] * (way == "rows")) for line, cells in records.items()]


def _is_by_row(table: list[list[str]], columns: list[tuple[str, ...]]) -> bool:
    """Whether no column repeats itself as notes do, and the first differs from the others."""
    labels, *others = ([cell for cell in column if cell] for column in columns)
    if len(table) == 1 or len(others) == 1 or any(len({*c}) * 3 <= len(c) * 2 > 0 for c in others):
        return False
    forms = {(label[0].isupper(), " " in label) for label in labels}
    alike = [(cell[0].isupper(), " " in cell) in forms for row in table for cell in row[1:] if cell]
    across = sum(alike[: len(others)]) * (len(others) if table[0][0][:1].isupper() else 2)
    turns = len(forms) > 1 or sum(alike) * 3 > len(alike) or across >= len(others)
    return len(table[0]) < len(columns) or not turns


def _row(line: int, label: str, cells: Sequence[str]) -> Row:
    filled = [cell for cell in cells if tidy(cell)]
    if not filled and is_list((parts := rows.at_colon(label))[1] or ""):
        return Row(line, tidy(parts[0]), parts[1] or "")
    whole = (quoted(tidy(cell)) if filled[1:] and is_list(cell) else cell for cell in filled)
    return Row(line, tidy(label), "\t".join(whole))
