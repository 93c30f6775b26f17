"""What every layout of a pack file comes down to: rows of a label and its answers."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from host.english.text import printable
from host.packs.wording import looks_like_label, may_be_label, names_an_occasion

BULLET = re.compile(
    r"\s*(?:[\u2022\u25e6\u25aa\u00b7]|[-*+\u2013\u2014]\s|\(?\d{1,3}[.)](?!\d))\s*"
)
COLON = re.compile(
    r"(?<!\d):|:(?!\d\d\b)|(?<=[^\s\d]) +[-=\u2013\u2014] |(?<=\d) +[-=\u2013\u2014] (?!\d)"
)
"""What stands between a label and its answers in plain text, but not in "7:30" or "1 - 10"."""

_ANSWER = re.compile(r'\s*"[^"]*"\s*(?=[,;|\t\n]|$)|[^,;|\t\n]+')
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]')
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


class LineError(Exception):
    """A fault in a pack file. The reader adds the file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


@dataclass
class Row:
    line: int
    label: str
    """Empty when the answers belong to the row above."""
    answers: list[str] = field(default_factory=list)
    surnames: bool = False


def tidy(cell: str) -> str:
    """A label or an answer without its bullet, its quotes or stray punctuation."""
    text = printable(_INVISIBLE.sub("", cell))
    if bullet := BULLET.match(text):
        text = text[bullet.end() :]
    text = text.strip(" ,;:|*")
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else text


def split_answers(text: str) -> list[str]:
    return [answer for part in _ANSWER.findall(text) if (answer := tidy(part))]


def is_remark(line: str) -> bool:
    """A comment, or a line with no word in it: blank, a rule, or a row of empty cells."""
    return line.lstrip(' \t"').startswith(("#", "```")) or not any(map(str.isalnum, line))


def stands_apart(rows: Sequence[Row], known: Container[str]) -> bool:
    """Whether the first row has a gap after it, as a title would, that the next row lacks."""
    steps = [below.line - above.line for above, below in pairwise(rows)]
    if len(steps) < 2 or steps[0] <= steps[1] or rows[0].answers:
        return False
    plain = sum(bool(row.answers) or looks_like_label(row.label, known) for row in rows[1:])
    return plain * 2 > len(steps) or (len(steps) > 2 and max(steps[1:]) == 1)


def is_occasion_above(rows: Sequence[Row], known: Container[str]) -> bool:
    """Whether the first row names an occasion, and the others are plainly categories."""
    first, *rest = rows
    if first.answers or not names_an_occasion(first.label):
        return False
    return sum(bool(row.answers) or may_be_label(row.label, known) for row in rest) * 2 > len(rest)
