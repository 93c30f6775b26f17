"""The places where a file's structure leaves more than one reading, and how each is marked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from host.packs.rows import LineError

_QUOTE_IT = "put it in double quotes"
_ONE = ("one category", _QUOTE_IT)
_PARTED = ("the category {} with its answers", "put a colon after the category")
_ROWS = ("a category with {} as an answer", 'add a top row "Category, Answers"')
_HEADING = {
    "answers": ("a category with {} as an answer", "write its answers on its line, after a colon"),
    "heading": ("only a heading over categories such as {}", "delete it"),
}
_READINGS = {
    "title": {"title": ("a title", "start its line with #"), "category": _ONE},
    "heading": _HEADING,
    "paragraph": _HEADING | {"category": ("one category beside {}", _QUOTE_IT)},
    "tail": {"answers": _PARTED, "category": _ONE},
    "commas": {
        "several": ("several categories", "give each a line"),
        "answers": _PARTED,
        "category": _ONE,
    },
    "answer": {"several": ("several answers", "put commas between"), "one": ("one", _QUOTE_IT)},
    "header": {"header": ("a header", 'call the columns "Category" and "Answers"'), "rows": _ROWS},
    "table": {
        "rows": _ROWS,
        "notes": ("a category with {} as a note to skip", 'add a top row "Category, Notes"'),
        "columns": ("a category above a column of answers", "give each category a row"),
        "cells": ("a category like every other cell", "put them all in one column"),
    },
    "column": {
        "answers": ("answers", 'call it "Answers"'),
        "notes": ("notes", "delete the column"),
    },
    "sheet": {
        "notes": ("a sheet of notes such as {}", "hide it"),
        "categories": ("a sheet of categories", 'add a top row "Category"'),
    },
}


class Ambiguity(NamedTuple):
    kind: str
    line: int
    text: str
    beside: str = ""
    usual: str | None = None
    """The reading that the format's own rules give, where the others are only possible."""
    sign: str = ""
    among: Sequence[Sequence[str]] = ()
    """What in the structure raised it, and the rows or headed lists that one answer settles."""

    def readings(self) -> dict[str, str]:
        """What each would mean, by its key."""
        ways = _READINGS[self.kind].items()
        return {key: meaning.format(f'"{self.beside[:50]}"') for key, (meaning, _) in ways}

    def __str__(self) -> str:
        marks = _READINGS[self.kind]
        ways = (f"{meaning} (if so, {marks[key][1]})" for key, meaning in self.readings().items())
        return f'"{self.text[:50]}" may be {", or ".join(ways)}'


Chooser = Callable[[Ambiguity], str]


def never_guess(doubt: Ambiguity) -> str:
    if doubt.usual is None:
        raise LineError(doubt.line, f'{doubt}; on a terminal, "wordhost packs add" asks which')
    return doubt.usual
