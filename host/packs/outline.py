"""The outline layout: a heading with no colon, and one answer to a line beneath it."""

import re
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from host.packs.rows import BULLET, COLON, Row, is_remark, split_answers, tidy
from host.packs.wording import (
    is_a_subject,
    is_kind_of,
    is_name_for,
    looks_like_title,
    may_be_label,
    names_a_section,
    names_an_occasion,
)

_HASHES = re.compile(r"\s*(#+)\s*")
_UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
_BOLD = re.compile(r"\s*(?:\*\*|__|\[)(.+?):?(?:\*\*|__|\]):?\s*")


class _OutlineLine(NamedTuple):
    number: int
    text: str
    hashes: int = 0
    marked: bool = False
    """As a heading: by hashes, an underline or bold type."""
    bulleted: bool = False
    after_gap: bool = False

    @property
    def has_colon(self) -> bool:
        return not self.hashes and bool(COLON.search(self.text))


_Section = list[_OutlineLine]


def outline_rows(lines: Sequence[str], known: Container[str]) -> list[Row]:
    """Nothing, unless the lines beneath the headings read as answers and not as categories."""
    content = _content(lines)
    bare = [line for line in content if not line.hashes]
    mixed = _sections(content, lambda line: line.marked or line.has_colon)
    marked = [section for section in mixed if not section[0].has_colon]
    if marked and _hold_answers(marked, known, proof=not _plainly_headings(marked)):
        return _rows(mixed)
    if any(line.has_colon for line in bare):
        return []
    if any(re.search("[\t;|]|,(?! )", line.text) for line in bare):
        return []
    if bare and _is_title(bare[0]):
        bare = bare[1:]
    if any(line.bulleted for line in bare):
        sections = _sections(bare, lambda line: not line.bulleted)
        alone = len(sections) == 1 and may_be_label(sections[0][0].text, known)
        return _rows(sections) if alone and _hold_answers(sections, known, proof=False) else []
    paragraphs = _sections(bare, lambda line: line.after_gap or line is bare[0])
    if len(paragraphs) > 1:
        labelled = sum(may_be_label(heading.text, known) for heading, *_ in paragraphs)
        if _hold_answers(paragraphs, known, proof=labelled * 2 < len(paragraphs)):
            return _rows(paragraphs)
    runs = _sections(bare, lambda line: may_be_label(line.text, known))
    return _rows(runs) if runs and _hold_answers(runs, known, proof=True) else []


def _content(lines: Sequence[str]) -> list[_OutlineLine]:
    content = []
    for number, text in enumerate(lines, start=1):
        hashes, bold = _HASHES.match(text), _BOLD.fullmatch(text)
        if hashes and tidy(text[hashes.end() :]):
            content.append(
                _OutlineLine(number, tidy(text[hashes.end() :]), len(hashes[1]), marked=True)
            )
        elif not is_remark(text):
            underlined = any(map(_UNDERLINE.fullmatch, lines[number : number + 1]))
            bullet = BULLET.match(text)
            line = _OutlineLine(
                number,
                bold[1] if bold else text[bullet.end() if bullet else 0 :].strip(" \t,;"),
                marked=bool(bold) or underlined,
                bulleted=bool(bullet),
                after_gap=number > 1 and is_remark(lines[number - 2]),
            )
            content.append(line)
    return content


def _is_title(line: _OutlineLine) -> bool:
    return looks_like_title(line.text) or names_an_occasion(line.text)


def _sections(
    lines: Sequence[_OutlineLine], is_heading: Callable[[_OutlineLine], bool]
) -> list[_Section]:
    """Nothing, if a line comes before the first heading. A title or a comment is left out."""
    sections: list[_Section] = []
    for line in lines:
        if is_heading(line):
            sections.append([line])
        elif sections:
            sections[-1].append(line)
        elif not _is_title(line):
            return []
    levels = {heading.hashes for heading, *beneath in sections if beneath}
    return [
        section
        for section in sections
        if len(section) > 1
        or section[0].has_colon
        or (not _is_title(section[0]) and section[0].hashes in levels - {1})
    ]


def _plainly_headings(sections: Sequence[_Section]) -> bool:
    """One hash may be a comment over some categories, and one underline a title."""
    return all(
        heading.hashes > 1 or (len(sections) > 1 and (not heading.hashes or beneath[0].bulleted))
        for heading, *beneath in sections
        if beneath
    )


def _hold_answers(sections: Sequence[_Section], known: Container[str], proof: bool) -> bool:
    """With `proof`, it is not enough that the lines are unlike categories."""
    pairs = [
        (heading.text, answer)
        for heading, *beneath in sections
        for line in beneath
        for answer in split_answers(line.text)
    ]
    if len(pairs) < len(sections):
        return False
    if any(looks_like_title(label) or names_a_section(label) for label, _ in pairs):
        return False
    categories = sum(
        (may_be_label(answer, known) or is_a_subject(answer)) and not is_kind_of(answer, label)
        for label, answer in pairs
    )
    if categories * 2 >= len(pairs):
        return False
    proved = sum(
        is_kind_of(answer, label) or (may_be_label(label, known) and is_name_for(answer, label))
        for label, answer in pairs
    )
    return not proof or proved * 2 >= len(pairs)


def _rows(sections: Sequence[_Section]) -> list[Row]:
    rows = []
    for heading, *beneath in sections:
        label, *answers = COLON.split(heading.text, 1) if heading.has_colon else [heading.text]
        rows.append(Row(heading.number, tidy(label), split_answers("".join(answers))))
        rows += [Row(line.number, "", split_answers(line.text)) for line in beneath]
    return rows
