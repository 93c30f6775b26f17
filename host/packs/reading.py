"""From a pack file to its categories, or to an error that names the line; and back to a file."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from host.english.numbers import spelled_out
from host.english.text import fold, letters_of
from host.errors import HostError
from host.packs import spreadsheet
from host.packs.ambiguity import Ambiguity, Chooser, never_guess
from host.packs.json_list import json_rows
from host.packs.pack import Category, label_key
from host.packs.plain_text import text_rows
from host.packs.rows import LineError, Row, is_quoted, is_remark, items_of, quoted, tidy
from host.packs.workbook import is_workbook, sheets
from host.system.files import decode, read_bytes

VERSION = 1
MAX_BYTES = 1024 * 1024
MAX_LINES = 50_000
MAX_CATEGORIES = 2000
MAX_LENGTH = 80
"""Of a label or an answer, in characters."""
PLAIN_FORM = "# A wordhost pack: on each line a category, a colon, and any answers."

_VERSION_LINE = re.compile(
    r'(?i)(?:wordhost )?(?:pack )?version(?:[\s":=,;]+v?(\d+)(?:[.,]\d+)?|\s*[:=](.*))|sep=.?'
)
_JSON = re.compile(r'\s*+(?:(?:```|//).*\s*+)?[\[{]\s*+["\[{]')
_OTHER_FORMAT = re.compile(r"\s*+(?:PK\x03|%PDF|\{\\rtf|<[?!a-z])")
_SURNAME_MARK = re.compile(r"(?i) ?[(\[](?:sur|last )names?(?: only)?[)\]]")
_NO_ANSWER = re.compile(r"(?i)(?:\b(?:etc|and so on)\.?|\.{3}|\u2026|^n/a)$")
_ABBREVIATION = re.compile(r"(?i)(?:\b(?:\w|jr|sr|inc|co|ltd|bros|st|mrs?|dr)|\.\w+)\.$")
_SAFE_LABEL = re.compile(r"(?i)(?!answer|title|list|round|card|.*(?:categor|version|pack))[a-z' ]+")
_SAFE_ANSWER = re.compile(r"(?i)(?!etc)[a-z]+")


def read_categories(path: Path, choose: Chooser = never_guess) -> tuple[Category, ...]:
    """The file's own categories, in its order."""
    return parse_categories(path, read_bytes(path, MAX_BYTES), choose)


def parse_categories(path: Path, data: bytes, choose: Chooser) -> tuple[Category, ...]:
    try:
        read = _workbook_rows if is_workbook(data) else _text_rows
        categories = _gather(read(path, data, choose), choose)
    except LineError as error:
        raise HostError(f"{path}, {error}.") from error
    if not categories:
        raise HostError(f"{path} has no categories; write one on each line.")
    return categories


def plain_form(categories: Iterable[Category]) -> str:
    """Text that has only one reading. Quotes keep whatever could be taken in another way."""
    lines = [f"{PLAIN_FORM}\nversion: {VERSION}\n"]
    for each in categories:
        label = each.label + " (surname)" * each.surnames
        answers = (one if _SAFE_ANSWER.fullmatch(one) else quoted(one) for one in each.answers)
        label = label if _SAFE_LABEL.fullmatch(each.label) else quoted(label)
        lines.append(f"{label}: {', '.join(answers)}".rstrip() + "\n")
    return "".join(lines)


def _workbook_rows(path: Path, data: bytes, choose: Chooser) -> Iterator[Row]:
    shown = {name: lines for name, lines in sheets(path, data).items() if any(lines)}
    headed = [name for name, lines in shown.items() if spreadsheet.has_header(lines)]
    for name, lines in shown.items():
        line, text = next((at, text) for at, text in enumerate(lines, start=1) if text)
        doubt = Ambiguity("sheet", line, name, tidy(text), "notes" if headed else None)
        if len(shown) == 1 or name in headed or choose(doubt) == "categories":
            yield from spreadsheet.sheet_rows(_body(lines), "\t", choose)


def _text_rows(path: Path, data: bytes, choose: Chooser) -> list[Row]:
    glimpse = decode(path, data, errors="replace")
    if "\0" in glimpse or _OTHER_FORMAT.match(glimpse):
        raise HostError(f"{path} is not plain text, CSV, JSON or .xlsx; save it as one of those.")
    lines = decode(path, data).split("\n")
    if len(lines) > MAX_LINES:
        raise LineError(MAX_LINES + 1, f"a pack has at most {MAX_LINES} lines")
    if _JSON.match(glimpse):
        return json_rows(["" if line.startswith(("```", "//")) else line for line in lines], choose)
    lines = _body(lines)
    separator = spreadsheet.separator_of(lines, path.suffix.lower() in (".csv", ".tsv"))
    return (
        spreadsheet.sheet_rows(lines, separator, choose) if separator else text_rows(lines, choose)
    )


def _body(lines: list[str]) -> list[str]:
    """The lines, with those about the file itself checked and left blank."""
    body = []
    for number, line in enumerate(lines, start=1):
        found = '":' not in line and _VERSION_LINE.fullmatch(" ".join(line.split()).strip(' ",;'))
        version = (found[1] or found[2] or "1").strip() if found else "1"
        if not version.isdecimal() or len(version) > 9 or int(version) < 1:
            raise LineError(number, f"the version must be a number, such as {VERSION}")
        if int(version) > VERSION:
            newer = f"this pack is version {version}, from a newer wordhost"
            raise LineError(number, f"{newer}; this one reads up to version {VERSION}")
        body.append("" if found else line)
    return body


def _gather(rows: Iterable[Row], choose: Chooser) -> tuple[Category, ...]:
    """One category for each label, however many rows its answers take."""
    gathered: dict[str, list[Row]] = {}
    current = None
    for row in rows:
        if row.label:
            label = _checked(row.line, "category", _SURNAME_MARK.sub("", row.label))
            current = gathered.setdefault(label_key(label), [])
        if len(gathered) > MAX_CATEGORIES:
            raise LineError(row.line, f"a pack holds at most {MAX_CATEGORIES} categories")
        if current is not None:
            current.append(row)
        elif not is_remark(row.listed):
            raise LineError(row.line, "there are answers but no category before them")
    items = [[item for row in own for item in items_of(row.listed)] for own in gathered.values()]
    spaces = [min(2, own[0].count(" ")) for own in items if own]
    # Where no category has a list, the spaces may be what parts the answers.
    spaced = all(len(own) < 2 for own in items) and sum(spaces) > 1 and (all(spaces) or 2 in spaces)
    categories = []
    for own, listed in zip(gathered.values(), items, strict=True):
        label, answers = _SURNAME_MARK.sub("", own[0].label).strip(), dict[str, str]()
        for row in own:
            for answer in _answers(row._replace(label=label), len(listed) == 1, spaced, choose):
                answers.setdefault(fold(answer), _checked(row.line, "answer", answer))
        surnames = any(_SURNAME_MARK.search(row.label) for row in own)
        categories.append(Category(label, tuple(answers.values()), surnames))
    return tuple(categories)


def _answers(row: Row, alone: bool, spaced: bool, choose: Chooser) -> list[str]:
    """A list may end as a sentence does, and one answer alone may be a list with no commas."""
    items = [item for item in items_of(row.listed) if not _NO_ANSWER.fullmatch(item) and tidy(item)]
    if not items or is_quoted(items[-1]):
        return [tidy(item) for item in items]
    *others, written = map(tidy, items)
    last = _NO_ANSWER.sub("", written).strip()
    last = last if _ABBREVIATION.search(last[-20:]) else last.removesuffix(".").strip()
    if others and (after_comma := re.match(r"(?:and|or|&) (.+)", last)):
        return [*others, after_comma[1]]
    parts, usual = re.split(r" ?/ ?| [-\u2022] ", last), None
    if pair := re.fullmatch(r"(.+?) (?:and|or|&) (.+)", last):
        parts, usual = list(pair.groups()), "one" if last == written else None
    elif not (alone and (parts[2:] or " / " in last)):
        parts, usual = last.split(), None if spaced else "one"
        if not alone or len(parts) < (2 if spaced else 3):
            return [*others, last]
    doubt = Ambiguity("answer", row.line, last, row.label, usual, among=[others])
    return [*others, *(parts if choose(doubt) == "several" else [last])]


def _checked(line: int, kind: str, text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise LineError(line, f'the {kind} "{text[:30]}..." is longer than {MAX_LENGTH} characters')
    if not letters_of(text) and not (kind == "answer" and letters_of(spelled_out(text))):
        raise LineError(line, f'the {kind} "{text}" has no letters from A to Z; spell it out')
    return text
