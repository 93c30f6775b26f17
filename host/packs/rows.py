"""What every layout of a pack file comes down to: rows of a label and its answers."""

import re
import unicodedata
from typing import NamedTuple

from host.english.text import printable

BULLET = re.compile(
    r"\s*+(?:[\u2022\u25e6\u25aa\u00b7\u25cf\u2610\uf0b7]|[-*+\u2013\u2014]\s(?:\[[ x]\])?"
    r"|\(?\d{1,4}[.)](?!\d)|\d{1,3}(?::| [-\u2013]) (?!\d)|[a-z]\) )\s*"
)
DASH = re.compile(r"(?<=[^\s\d]) +[-=\u2013\u2014] |(?<=\d) +[-=\u2013\u2014] (?!\d)")

_QUOTE = r'"(?:[^"]++|"")*+"|\u201c[^\u201c\u201d]*+\u201d'
_QUOTED = re.compile(_QUOTE)
_ANSWER = re.compile(rf"\s*+(?:{_QUOTE}) *+(?=[,;|\t\n]|$)|[^,;|\t\n]+")
_ASIDE = re.compile(rf"(?<!\w)(?:{_QUOTE})|\([^()]*+\)|(?<=\d)(?:,(?=\d{{3}}\b)|:(?=\d\d\b))")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|\x1b\\[[\\d;]*m")


class LineError(Exception):
    """A fault in a pack file. The reader adds the file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


class Row(NamedTuple):
    line: int
    label: str
    """Empty when the answers belong to the row above."""
    listed: str = ""
    """The answers as they are written, with their separators and quotes."""


def tidy(cell: str) -> str:
    """A label or an answer without its bullet, its quotes or stray separators."""
    text = printable(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)))
    text = text[bullet.end() if (bullet := BULLET.match(text)) else 0 :].strip(" ,;:|*")
    return text[1:-1].replace('""', '"').strip() if is_quoted(text) else text


def is_quoted(text: str) -> bool:
    return bool(_QUOTED.fullmatch(text.strip()))


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def masked(text: str) -> str:
    """With quotes, brackets, "7:30" and "1,000" blanked, since their signs part nothing."""
    return _ASIDE.sub(lambda aside: "x" * len(aside[0]), text)


def at_colon(text: str) -> tuple[str, str | None]:
    """The label, and what follows its colon if it has one. A dash before a list is a colon."""
    colon = re.search(":", masked(text)) or DASH.search(masked(text))
    if colon and (colon[0] == ":" or is_list(text[colon.end() :])):
        return text[: colon.start()], text[colon.end() :].strip(" \t*")
    return text, None


def items_of(listed: str) -> list[str]:
    """Still with their quotes."""
    return [item.strip() for item in _ANSWER.findall(listed) if any(map(str.isalnum, item))]


def is_list(text: str) -> bool:
    return len(items_of(masked(text))) > 1


def is_remark(line: str) -> bool:
    """A comment, or a line with no word in it: blank, a rule, or a row of empty cells."""
    return line.lstrip().startswith(("#", "```")) or not any(map(str.isalnum, line))
