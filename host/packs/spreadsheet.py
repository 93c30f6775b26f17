"""The spreadsheet layouts: a category to a row, an answer to a row, or a category to a column."""

import csv
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from host.packs.pack import label_key
from host.packs.plain_text import headings
from host.packs.rows import (
    COLON,
    LineError,
    Row,
    is_occasion_above,
    is_remark,
    split_answers,
    stands_apart,
    tidy,
)
from host.packs.wording import (
    is_kind_of,
    is_one_phrase,
    looks_like_label,
    looks_like_title,
    may_be_label,
    names_an_occasion,
)

_SEPARATORS = "\t;,|"
_HEADER_WITHIN = 10
_LABEL_HEADER = re.compile(r"(?:category|topic|label|prompt)(?: name| label)?")
_ANSWER_HEADER = re.compile(r"(?:\w+ )?(?:answer|example|member|word)(?: ?\d+| optional| s)?")
_SURNAME_HEADER = re.compile(r"(?:surname|last name)(?: only)?")
_OTHER_HEADER = re.compile(r"note|comment|remark|card|round|item|number|no|id|author|difficulty")
_FORM_HEADER = re.compile(r"time ?stamp|(?:start|completion|submission) time|submitted(?: at| on)?")
_ABOUT_THE_SENDER = re.compile(
    r"(?:what(?: is|s)? )?(?:your |first |full |user ?)?name|.*\be ?mail\b.*|who are you"
    r"|id|(?:total )?(?:score|point)|last modified time"
)
_NOT_ASKED = (_FORM_HEADER, _ABOUT_THE_SENDER, _OTHER_HEADER)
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
            cells = line.split(separator)
            if len(cells) > 1 and (_is_form(cells) or _label_column(cells) is not None):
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
    found = re.search("[;|]" if is_one_phrase(tidy(text)) else "[;,|]", text)
    return found[0] if found else ":" if colon else None


def sheet_rows(lines: Sequence[str], separator: str, known: Container[str]) -> list[Row]:
    records = _without_margin(list(_records(lines, separator)))
    for index, record in enumerate(records[:_HEADER_WITHIN]):
        if _is_form(record.cells):
            return _form_rows(record, records[index + 1 :])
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
        if separator == "," and is_one_phrase(line.rstrip(", ")):
            yield _Record(number, [line])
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


def _is_form(cells: Sequence[str]) -> bool:
    return any(_FORM_HEADER.fullmatch(label_key(cell)) for cell in cells)


def _form_rows(header: _Record, replies: Sequence[_Record]) -> list[Row]:
    """A form either asks for categories and their answers, or each question is a category."""
    questions = {
        index: key
        for index, key in enumerate(map(label_key, header.cells))
        if key and not any(about.fullmatch(key) for about in _NOT_ASKED)
    }
    labels = {i for i, key in questions.items() if re.search("category|topic|prompt|label", key)}
    answers = {i for i, key in questions.items() if re.search("answer|example|member|word", key)}
    labels = labels - answers or set(sorted(labels)[:1])
    if labels:
        answers -= labels
    elif answers and (others := [i for i in questions if i not in answers]):
        labels = {others[0]}
    else:
        asked = [_Record(line, _picked(cells, questions)) for line, cells in (header, *replies)]
        asked[0].cells[:] = (re.sub(r"(?i)^name (?=an? |some)", "", q) for q in asked[0].cells)
        return _by_column(asked)
    starts = sorted(labels)
    rows = []
    for line, cells in replies:
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
            own = [i for i in sorted(answers) if start < i < end or len(starts) == 1]
            if tidy(label := _picked(cells, [start])[0]):
                rows.append(_row(line, label, _picked(cells, own)))
    return rows


def _picked(cells: Sequence[str], columns: Iterable[int]) -> list[str]:
    return [cells[column] if column < len(cells) else "" for column in columns]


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
    if not filled and ":" in label and (colon := COLON.search(label, label.index(":"))):
        label, filled = label[: colon.start()], [label[colon.end() :]]
    answers = split_answers(filled[0]) if len(filled) == 1 else [tidy(cell) for cell in filled]
    return Row(line, tidy(label), answers)


def _has_title(records: Sequence[_Record], known: Container[str]) -> bool:
    rows = [_row(line, cells[0], cells[1:]) for line, cells in records]
    if len(rows) < 2 or rows[0].answers or looks_like_label(rows[0].label, known):
        return False
    over_columns = names_an_occasion(rows[0].label) or len(rows[1].answers) > 1
    return (
        looks_like_title(rows[0].label)
        or stands_apart(rows, known)
        or is_occasion_above(rows, known)
        or (over_columns and len(rows) > 2 and _is_by_column(records[1:], known))
    )


def _is_by_column(records: Sequence[_Record], known: Container[str]) -> bool:
    """Labels run along the first row, and not down the first column."""
    if not records:
        return False
    across = [label for cell in records[0].cells[1:] if (label := tidy(cell))]
    down = [tidy(cells[0]) for _, cells in records[1:]]
    if not down:
        return sum(label_key(label) in known for label in across) * 2 > len(across)
    corner = tidy(records[0].cells[0])
    if not across or _share(looks_like_label(label, known) for label in down) >= 1 / 4:
        return False
    if _share(looks_like_label(label, known) for label in across) >= 1 / 2:
        return True
    below = [cells for _, cells in records[1:]]
    if any(_has_word(cells[len(across) + 1 :]) for cells in below):
        return False
    by_row = sum(is_kind_of(cell, cells[0]) for _, cells in records for cell in cells[1:])
    by_column = sum(
        is_kind_of(cell, label)
        for cells in below
        for cell, label in zip(cells, records[0].cells, strict=False)
    )
    if by_row != by_column:
        return by_column > by_row
    # A column that ends early leaves a hole in the rows below.
    holes = any(not tidy(a) and tidy(b) for cells in below for a, b in pairwise(cells[1:]))
    alike = (label[0].isupper() == corner[:1].isupper() for label in across)
    labels_across = _share(may_be_label(label, known) for label in across) * all(alike)
    labels_down = _share(may_be_label(label, known, under=corner) for label in down)
    return labels_down < 1 / 4 and (holes or labels_across >= 1 / 2)


def _share(tests: Iterable[bool]) -> float:
    results = list(tests)
    return sum(results) / len(results)


def _by_column(records: Sequence[_Record]) -> list[Row]:
    top, *below = records
    columns = [[Row(top.line, tidy(label))] for label in top.cells]
    for line, cells in below:
        if _has_word(cells[len(columns) :]):
            raise LineError(line, "there are answers in a column with no category at its top")
        for column, cell in zip(columns, cells, strict=False):
            column.append(_row(line, "", [cell]))
    return [row for column in columns for row in column]
