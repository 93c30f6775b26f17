"""The plain layout: `label: answer, answer`, with more answers on the lines beneath."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from host.packs.pack import label_key
from host.packs.rows import (
    BULLET,
    COLON,
    Row,
    is_occasion_above,
    is_remark,
    split_answers,
    stands_apart,
    tidy,
)
from host.packs.wording import looks_like_label, looks_like_title

_PROTECTED = re.compile(r'\s*"[^"]*"|[^:(]*\([^()]*:[^()]*\)')
"""A label in quotes, or with a colon inside its brackets."""


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    after_gap: bool

    @property
    def depth(self) -> int:
        """Two spaces are a step, so that one stray space is none. A bullet is a step too."""
        spaced = self.text.expandtabs(4)
        return (len(spaced) - len(spaced.lstrip())) // 2 + bool(BULLET.match(self.text))

    @property
    def parts(self) -> list[str]:
        """The label alone, or the label and what follows its colon."""
        label = _PROTECTED.match(self.text)
        colon = COLON.search(self.text, label.end() if label else 0)
        return [self.text[: colon.start()], self.text[colon.end() :]] if colon else [self.text]


def plain_rows(lines: Sequence[str], known: Container[str]) -> list[Row]:
    blocks = _blocks(_content(lines))
    if blocks and _is_title(blocks, known):
        blocks = _blocks([line for block in blocks for line in block][1:])
    rows = []
    for heading, *beneath in blocks:
        rows.append(_row(heading))
        rows += [Row(line.number, "", split_answers(line.text)) for line in beneath]
    return rows


def _row(heading: _Line) -> Row:
    """Some people name each line: "Category: fruit", then "Answers: apple, pear"."""
    label, after = tidy(heading.parts[0]), "".join(heading.parts[1:])
    if label_key(label) == "category":
        return Row(heading.number, tidy(after))
    return Row(heading.number, "" if label_key(label) == "answer" else label, split_answers(after))


def headings(lines: Sequence[str]) -> list[str]:
    """The lines that would each begin a category, were this the file's layout."""
    return [block[0].text for block in _blocks(_content(lines))]


def _content(lines: Sequence[str]) -> list[_Line]:
    return [
        _Line(number, text, after_gap=number > 1 and is_remark(lines[number - 2]))
        for number, text in enumerate(lines, start=1)
        if not is_remark(text)
    ]


def _blocks(lines: Sequence[_Line]) -> list[list[_Line]]:
    """Each heading, with the lines of answers that belong to it."""
    blocks: list[list[_Line]] = []
    for line in lines:
        if blocks and _continues(blocks[-1], line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _continues(block: Sequence[_Line], line: _Line) -> bool:
    heading = block[0]
    if len(line.parts) > 1:
        return False
    if line.depth > heading.depth:
        return True
    if len(heading.parts) == 1 or line.after_gap or line.depth < heading.depth:
        return False
    wrapped = block[-1].text.rstrip().endswith(",") and "," in tidy(line.text)
    return wrapped or (not heading.parts[1].strip() and not BULLET.match(heading.text))


def _is_title(blocks: Sequence[Sequence[_Line]], known: Container[str]) -> bool:
    """Whether the first line is a title. In doubt it is a category, so that none is lost."""
    (first, *beneath), *rest = blocks
    label = tidy(first.parts[0])
    if not (beneath or rest) or looks_like_label(label, known):
        return False
    if looks_like_title(label) or label_key(label) == "title":
        return True
    if beneath:
        over_labels = sum(looks_like_label(tidy(line.text), known) for line in beneath)
        return not rest and (len(first.parts) == 1 or over_labels * 2 > len(beneath))
    if len(first.parts) > 1:
        return not first.parts[1].strip() and rest[0][0].depth > first.depth
    over_bullets = all(block[0].depth > first.depth for block in rest)
    rows = [_row(block[0]) for block in blocks]
    return over_bullets or stands_apart(rows, known) or is_occasion_above(rows, known)
