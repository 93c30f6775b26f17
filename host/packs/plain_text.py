"""Lines of text: `label: answer, answer`, bare labels, and headings with lines beneath."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from host.packs import rows
from host.packs.ambiguity import Ambiguity, Chooser
from host.packs.rows import Row, is_list, is_quoted, items_of, tidy

_HASHES = re.compile(r"\s*+(#{1,2})#*+")
_BOLD = re.compile(r"(?:\*\*|__|\[)([^*\[\]]+)(?:\*\*|__|\]):?")
_NUMBERED = re.compile(r"(?i)(?:list|round|card) ?#?(?:\d+|one|two|three) ?(?:$|[:(.\u2013-])")
_NAMED = re.compile(r"(?i)\s*+(?:(?:categor(?:y|ies)|(answers?)) ?:|categor(?:y|ies)\W*+$)")
_TITLE = re.compile(r"(?i)title ?:|answers$|[^:]*+(?<=\bpack)$|(?=[^:]*+:?$).*\bcategories\b")
_BRACKETS = re.compile(r"(.{1,80})\((?:e\.g\.|for example:?)?([^()]+)\)\.?")


class _Line:
    def __init__(self, number: int, raw: str, around: Sequence[str], capitals: bool) -> None:
        above, below, next_below = around
        hashes, bullet = _HASHES.match(raw), rows.BULLET.match(raw)
        text = (raw[start.end() :] if (start := hashes or bullet) else raw).strip()
        bold = _BOLD.fullmatch(text)
        self.number, self.text = number, str(bold[1]) if bold else text
        self.label, listed = rows.at_colon(self.text)
        self.listed = None if hashes else listed
        emphasised = not self.listed and (bold or below.startswith(("---", "===")))
        self.mark = hashes[1] if hashes else "**" if emphasised else ""
        # Two spaces are a step, so that one stray space is none. A bullet is a step too.
        self.indent = (len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())) // 2
        self.bulleted, self.depth = bool(bullet), self.indent + bool(bullet)
        self.after_gap = not any(map(str.isalnum, above)) or bool(_NAMED.fullmatch(above))
        self.numbered = bool(_NUMBERED.match(self.text))
        self.is_plain = self.listed is None and not self.mark and not self.numbered
        over_words = below.strip().isalpha() and below.islower() and next_below[:1].islower()
        in_capitals = capitals and raw.isupper() and not below.isupper()
        self.stands_out = self.numbered or in_capitals or (raw[0].isupper() and over_words)


_Group = list[_Line]
"""A line, and those beneath it."""


def text_rows(lines: Sequence[str], choose: Chooser) -> list[Row]:
    content = _content(lines)
    if _way("#", _groups(content), choose) != "answers":
        content = [line for line in content if line.mark != "#"]
    content = _without_titles(content, choose)
    groups = _groups(content)
    styles = dict.fromkeys(style for style in map(_style, groups) if style not in ("", "#"))
    ways = {"#": "answers"} | {style: _way(style, groups, choose) for style in styles}
    signs = Counter(_parted(line)[0] for line in content)
    found = []
    for head, *beneath in groups:
        way = ways.get(_style([head, *beneath]), "category")
        if way == "answers" and (beneath or head.mark == "##"):
            found += [Row(head.number, tidy(head.label), head.listed or "")]
            found += [Row(line.number, "", line.text) for line in beneath]
        else:
            skip = "#" in head.mark or (bool(beneath) and way == "heading")
            found += [row for line in [head, *beneath][skip:] for row in _rows(line, signs, choose)]
    return found


def _content(lines: Sequence[str]) -> list[_Line]:
    """Without the comments that could head nothing, or the words "Category:" and "Answers:"."""
    written, padded = [line for line in lines if not rows.is_remark(line)], ["", *lines, "", ""]
    counted = all(line.startswith(f"{count} ") for count, line in enumerate(written, start=1))
    capitals = "".join(written[:1]).isupper()
    content: list[_Line] = []
    for at, raw in enumerate(lines, start=1):
        raw = raw.replace(" ", ". ", 1) if counted and written[1:] and raw[:1].isdigit() else raw
        if named := _NAMED.match(raw):
            raw = f"    {raw[named.end() :]}," if named[1] else raw[named.end() :].strip()
        if not rows.is_remark(raw.lstrip(" #")):
            line = _Line(at, raw, [padded[at - 1], *padded[at + 1 : at + 3]], capitals)
            if content and content[-1].mark == "#" and (line.indent > 1 or not line.is_plain):
                content.pop()
            line.after_gap |= not content or (content[0].mark == "#" and not content[1:])
            content.append(line)
    return content


def _groups(content: Sequence[_Line]) -> list[_Group]:
    groups: list[_Group] = []
    for line, below in pairwise([*content, *content[-1:]]):
        if groups and _is_beneath(line, groups[-1], below.is_plain and below.depth > line.depth):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _is_beneath(line: _Line, group: _Group, heads_others: bool) -> bool:
    head, last = group[0], group[-1]
    if head.listed:
        runs_on = last.text.endswith(",")
        if line.depth > head.depth:
            return line.listed is None or runs_on
        return runs_on and line.is_plain and not line.after_gap and is_list(line.text)
    if not line.is_plain or heads_others or line.depth > head.depth:
        return line.is_plain and not heads_others
    if last.depth > line.depth or head.bulleted or is_quoted(head.label):
        return False
    if head.is_plain:
        return not line.after_gap and not line.stands_out
    return not line.after_gap or bool(head.mark) or last is head


def _without_titles(content: list[_Line], choose: Chooser) -> list[_Line]:
    """A line that stands alone, and is set apart from the others, may be no category."""
    lines, groups, titles = [line for line in content if "#" not in line.mark], _groups(content), []
    alone = {head for head, *beneath in groups if not (beneath or head.listed or "#" in head.mark)}
    rare = len(alone) * 3 <= len(groups) and all(line.after_gap for line in alone)
    for line, below in pairwise(lines):
        first, bare = line is lines[0], line.listed is None
        gap = bare and first and below.after_gap and any(not one.after_gap for one in lines[2:3])
        apart = gap or below.depth > line.depth
        odd = (rare and (first or not below.after_gap)) or (below.listed and not line.is_plain)
        named = first and _TITLE.match(line.text)
        if not is_quoted(line.label) and (named or (line in alone and (apart or (bare and odd)))):
            usual = "title" if named and (apart or not line.is_plain) else None
            sign = "apart" if first and (apart or usual) else ""
            doubt = Ambiguity("title", line.number, tidy(line.text), "", usual, sign)
            titles += [line.number] * (choose(doubt) == "title")
    return [line for line in content if line.number not in titles]


def _style(group: _Group) -> str:
    """What makes its first line a possible heading, if anything does."""
    head = group[0]
    if head.listed or head.mark:
        return head.mark or "listed"
    if head.listed == "" or group[-1].depth > head.depth:
        return ":" if head.listed == "" else "deeper"
    return "paragraph" if head.after_gap or head.stands_out else ""


def _way(style: str, groups: list[_Group], choose: Chooser) -> str:
    """How all the groups of one style are read."""
    alike = [group for group in groups if group[1:] and _style(group) == style]
    if not alike:
        return "category"
    head, example, *_ = max(alike, key=lambda group: group[0].stands_out)
    beneath = [line.text for group in alike for line in group[1:]]
    lists = sum(is_list(text) or text.endswith(",") for text in beneath) * 2 > len(beneath)
    runs_on = lists or (style == ":" and example.indent > head.indent)
    if style == "listed" or (style in (":", "deeper") and runs_on and not head.numbered):
        return "answers"
    usual = "heading" if style == "#" and not (alike[1:] and (example.bulleted or lists)) else None
    if style == "paragraph" and not head.stands_out:
        if not any(group[0].after_gap for group in groups[1:]):
            return "category"
        # Blank rows are common. Lines that are long, or begin as a first line does, are its peers.
        openings = {group[0].text.split()[0] for group in alike}
        peers = sum(len(words) > 2 or words[0] in openings for words in map(str.split, beneath))
        usual = None if lists or peers * 4 < len(beneath) > len(alike) else "category"
    among = [[tidy(group[0].label), *(line.text for line in group[1:])] for group in alike]
    sign = style + " bulleted" * example.bulleted + " sole" * (len(groups) == 1)
    kind = "paragraph" if style == "paragraph" else "heading"
    return choose(Ambiguity(kind, head.number, tidy(head.label), example.text, usual, sign, among))


def _parted(line: _Line) -> tuple[str, str, str]:
    """The sign that may part the line, and the label and answers that it would give."""
    if line.listed is not None:
        certain = not line.listed or is_list(line.listed) or is_quoted(line.label)
        sign = "dashed" if ":" not in line.text else "listed" if certain else ":"
        return sign, line.label, line.listed
    if dash := rows.DASH.search(rows.masked(line.text)):
        return "-", line.text[: dash.start()], line.text[dash.end() :]
    if (found := _BRACKETS.fullmatch(line.text)) and is_list(found[2]):
        return "(", found[1], found[2]
    label, *rest = items_of(line.text) if is_list(line.text) else [line.text]
    return "," if rest else "", label, ", ".join(rest)


def _rows(line: _Line, signs: Counter[str], choose: Chooser) -> list[Row]:
    """Of a line that is beneath no other. A sign that few lines have is usually the label's own."""
    sign, label, listed = _parted(line)
    way, labels = "answers", [line.text]
    rare_colon = sign == ":" and not signs["listed"] and signs[":"] * 9 <= signs[""]
    if line.numbered and line.listed:
        labels = items_of(listed)
        way = choose(Ambiguity("heading", line.number, tidy(label), "".join(labels[:1])))
    elif rare_colon or sign in (",", "(") or (sign == "-" and signs["-"] > signs["dashed"] * 2):
        many = sign == "," and is_list(listed) and not re.search(r"\b(?:and|or)\b|&", listed)
        common = signs[sign] * 2 >= signs.total()
        usual = None if rare_colon or common or (many and signs[""] < 9) else "category"
        kind, sign = "commas" if sign == "," else "tail", sign + " common" * common
        way = choose(Ambiguity(kind, line.number, line.text, tidy(label), usual, sign))
        labels = items_of(line.text) if way == "several" else labels
    if way == "answers":
        return [Row(line.number, tidy(label), listed)]
    return [Row(line.number, tidy(each)) for each in labels]
