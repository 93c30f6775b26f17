"""Converts, once, the packs and settings that a home kept while they were read by guessing.

The guesses here are those that the files were read with, so that they read as they did. They are
wrong too often to be used on any other file.
"""

import csv
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

from host.english import lexicon, wordnet
from host.english.text import fold, printable
from host.errors import HostError
from host.packs import installed
from host.packs.ambiguity import Ambiguity
from host.packs.pack import PLACES, label_key
from host.packs.reading import PLAIN_FORM, parse_categories
from host.packs.rows import is_remark, items_of, quoted, tidy
from host.packs.workbook import is_workbook
from host.system.files import decode, read_bytes, write_atomically

_DONE = ".upgraded"
_MOST_BYTES = 256 * 1024
_GARBLED = re.compile(
    r"[\ufffd\u0192\u02c6-\u02dd\u2020\u2021\u2030\u2039\u203a\u201a\u201e\xaf\xb8\u0178\xaa\xd0]"
    r"|(?<=[a-z])(?<!Mc)(?<!Mac)[\xc0-\xde\u0152\u0160\u017d\u2018\u201c]"
    r"|(?<=[a-z])[\u2013\u2022\xbf](?=[a-z])|(?<![aeiou])\u0161(?![aeiou])|\b\xd1\b|\xa5 "
)
"""Stray signs and capitals inside words, which mark text read in the wrong 8-bit encoding."""
_OPENING = re.compile(r"(?i)(?:an?|some(?:thing|one|where)|things?)\s")
_TITLE = re.compile(r"(?i)\b(?:categories|nonchalant|wordhost)\b|\bpack\b(?! \D)")
_OCCASION = re.compile(
    r"(?i)\s(?:night|evening|day|eve|party|quiz|game|list|edition|reunion|20\d\d)\W*$"
)
_SECTION = re.compile(
    r"^(?:round|part|level|section|card|set|for) \S+$|\b(?:picks|ideas|ones|topics|rounds?)$|'s$"
)
_AFTER_THE_HEAD = re.compile(r" (?:of|in|on|at|from|for|with|that|which|who|you|we|by|to) .*")
_CLAUSE = re.compile(r"(?:and|or|but|not|like|such as|with|without|which|that|who|except)\s")
_CONDITION = re.compile(
    r"(?i)(?:not?|any|only|except|but|in|on|from|with|without|must|can|either|past|first|last)\b"
)
_DISH = re.compile(
    r"(?i)food|dish|meal|drink|flavou?r|sandwich|dessert|snack|breakfast|lunch|dinner|filling|topping"
)
_AND = re.compile(" (?:and|or|&) ")
_FORM = re.compile(r"time ?stamp|(?:start|completion|submission) time|submitted(?: at| on)?")
_NOTES = re.compile(r"note|comment|remark|card|round|item|number|no|id|author|difficulty")
_UNASKED = re.compile(
    rf"|{_FORM.pattern}|{_NOTES.pattern}|(?:what(?: is|s)? )?(?:your |first |full |user ?)?name"
    r"|.*\be ?mail\b.*|who are you|(?:total )?(?:score|point)|last modified time"
)


def upgrade_home(home: Path) -> None:
    """What cannot be written is tried again next time, and a pack reads the same meanwhile."""
    with suppress(OSError):
        if (home / _DONE).exists():
            return
        packs = filter(Path.is_file, installed.added_files().values())
        stored = [_convert_pack(file) for file in packs if file.suffix.lower() != ".json"]
        used = [_convert_settings(home / "settings.toml"), *home.glob("packs"), *home.glob("saves")]
        if all(stored) and any(used):
            (home / _DONE).touch()


def _convert_settings(file: Path) -> bool:
    with suppress(HostError):
        data = read_bytes(file, _MOST_BYTES)
        if (text := _in_unicode(file, data)) != data:
            original = installed.keep_original(file)
            write_atomically(file, text)
            _say(f"{file} is now UTF-8; check its accents. The file as it was is {original}.")
            return True
    return False


def _convert_pack(file: Path) -> bool:
    """False if it must be tried again. One that never could be played is left as it is."""
    try:
        data = _in_unicode(file, read_bytes(file, _MOST_BYTES))
        if data.startswith(PLAIN_FORM.encode()):
            return True
        if not is_workbook(data):
            lines = decode(file, data).split("\n")
            data = "\n".join(_from_a_form(lines) or _marked_up(lines)).encode()
        categories = parse_categories(file, data, partial(_guess, file.suffix.lower() != ".txt"))
        if len(categories) <= PLACES:
            installed.unconverted[file] = categories
            installed.store(categories, file.with_suffix(".txt"), file, keep=True)
            del installed.unconverted[file]
            kept = "the old file is kept beside it as an .original"
            _say(f"{file} is now in the plain form, and {kept}.")
            _say(f"Make sure that it reads as it did, with: wordhost packs check {file.stem}")
    except HostError as error:
        return not isinstance(error.__cause__, OSError)
    except OSError:
        return False
    return True


def _say(note: str) -> None:
    print(printable(note), file=sys.stderr)


def _in_unicode(file: Path, data: bytes) -> bytes:
    with suppress(HostError):
        decode(file, data)
        return data
    if b"\0" in data:  # A workbook, or damaged UTF-16.
        return data
    readings = (data.decode(name, errors="replace") for name in ("cp1252", "mac_roman"))
    return min(readings, key=lambda reading: len(_GARBLED.findall(reading))).encode()


def _from_a_form(lines: list[str]) -> list[str]:
    """A form's replies, which either give categories and answers or answer its questions."""
    tables = (csv.reader((f"{line}\n" for line in lines), delimiter=sign) for sign in "\t;,")
    with suppress(csv.Error, StopIteration):
        header, *replies = next(
            rows
            for rows in map(list, tables)
            if rows[0][1:] and any(map(_FORM.fullmatch, map(label_key, rows[0])))
        )
        asked = {
            at: key for at, key in enumerate(map(label_key, header)) if not _UNASKED.fullmatch(key)
        }
        answers = [at for at in asked if re.search("answer|example|member|word", asked[at])]
        others = [at for at in asked if at not in answers]
        labels = [at for at in others if re.search("category|topic|prompt|label", asked[at])]
        labels = labels or others[: bool(answers)]
        found = [(header[at], row[at : at + 1]) for at in asked for row in replies if not labels]
        for row in replies:
            for start, end in pairwise([*labels, len(row)]):
                own = [
                    row[at]
                    for at in answers
                    if at < len(row) and (start < at < end or not labels[1:])
                ]
                found += [(label, own) for label in row[start : start + 1] if label]
        return [
            f"{quoted(tidy(label))}: {', '.join(own)}".replace("\n", ",") for label, own in found
        ]
    return []


def _marked_up(lines: list[str]) -> list[str]:
    """Marks what only its words showed to be a title, a heading or a list of examples."""
    kept = [at for at, line in enumerate(lines) if not is_remark(line) and "version" not in line]
    first, *rest = [tidy(lines[at]) for at in kept] or [""]
    gaps = any(below > above + 1 for above, below in pairwise(kept[1:]))
    alone = rest and lines[kept[0]].strip(" ,;\t") == first and not re.search("[,;|:]", first)
    if alone and not _is_label(first):
        listing = [bool(re.search("[,;:\t]", lines[at])) for at in kept[1:]]
        plain = _share(map(max, listing, map(_is_label, rest))) > 0.5
        labels = _share(map(max, listing, map(_may_be_label, rest))) > 0.5
        if _TITLE.search(first) or (_OCCASION.search(first) and (labels or gaps)):
            lines[kept[0]], first, *rest = "", *rest
        elif not lines[kept[0] + 1] and ((gaps and not plain) or lines[kept[1]].endswith(":")):
            lines[kept[0]] = quoted(first)
    runs = [[first]]
    for text in rest:
        runs += [[]] * _may_be_label(text)
        runs[-1].append(text)
    bare = not gaps and not re.search(r"(?m)[:;\t|#]|,(?! )|^ *[-*\u2022\d]", "\n".join(lines))
    if bare and _may_be_label(first) and _hold_answers(runs, proof=True):
        return [f"{label}: {', '.join(answers)}" for label, *answers in runs]
    return [_with_examples(line) for line in lines]


def _with_examples(line: str) -> str:
    if re.fullmatch(r"(?:\d+|[a-z]\)) \w[\w' ]*", line):  # The number stayed in the label.
        return quoted(line)
    if not (found := re.fullmatch(r"((?:[^:,]|, ){1,99})[(\[]([^()\[\]]+)[)\]]\.?\s*", line)):
        return line
    label, inside = found.groups()
    if examples := re.match(
        r"(?i)(?:e\.? ?g\b\.?|like\b|such as\b|for (?:example|instance))[\s,:]*", inside
    ):
        return f"{label}: {inside[examples.end() :]}."
    parts = items_of(inside)
    listed = any(_is_kind_of(part, label) for part in parts) or (
        parts[1:] and not all(map(_describes, parts))
    )
    return f"{label}: {inside}" if listed and not any(map(_CONDITION.match, parts)) else line


def _guess(from_sheet: bool, doubt: Ambiguity) -> str:
    text, among = doubt.text, doubt.among
    match doubt.kind:
        case "title":
            named = _TITLE.search(text) or _OCCASION.search(text)
            return "title" if (doubt.sign or named) and not _is_label(text) else "category"
        case "paragraph":
            sole = "sole" in doubt.sign
            proof = sole or _share(_may_be_label(group[0]) for group in among) < 0.5
            return "answers" if (sole or among[1:]) and _hold_answers(among, proof) else "category"
        case "heading":
            otherwise = "category" if "**" in doubt.sign and among[1:] else "heading"
            return "answers" if not among or _heads_answers(doubt.sign, among) else otherwise
        case "commas":
            if _is_phrase(text) or not (from_sheet or "common" in doubt.sign):
                return "category"
            return "several" if _are_shipped(items_of(text)[1:]) else "answers"
        case "tail":
            return "category" if "(" in doubt.sign else "answers"
        case "answer":
            return "several" if _is_two_answers(doubt) else "one"
        case "table":
            return "columns" if _is_by_column(among) else "rows"
        case "column":
            return "notes" if _NOTES.fullmatch(label_key(text)) else "answers"
    return "rows" if doubt.kind == "header" else "categories"


def _heads_answers(sign: str, groups: Sequence[Sequence[str]]) -> bool:
    if sign.startswith(("#", "**")):
        plainly = "##" in sign or (groups[1:] and ("**" in sign or "bulleted" in sign))
        return _hold_answers(groups, proof=not plainly)
    if "sole" not in sign or _is_label(groups[0][0]):
        return True
    if sign.startswith(":"):
        return _share(map(_is_label, groups[0][1:])) <= 0.5
    return _may_be_label(groups[0][0]) and _hold_answers(groups, proof=False)


def _hold_answers(groups: Sequence[Sequence[str]], proof: bool) -> bool:
    """With `proof`, it is not enough that the lines are unlike categories."""
    pairs = [(one, top) for top, *lines in groups for one in items_of(",".join(lines))]
    if len(pairs) < len(groups) or any(
        _describes(top) or _SECTION.search(fold(top)) for _, top in pairs
    ):
        return False
    labels = [
        (_may_be_label(one) or _is_subject(one)) and not _is_kind_of(one, top) for one, top in pairs
    ]
    proved = [_is_kind_of(*pair) or _is_name_for(*pair) for pair in pairs]
    return _share(labels) < 0.5 and (not proof or _share(proved) >= 0.5)


def _is_by_column(table: Sequence[Sequence[str]]) -> bool:
    (corner, *across), *below = table
    if not below:
        return _are_shipped(across)
    if _share(_is_label(cells[0]) for cells in below) >= 0.25:
        return False
    if _share(map(_is_label, across)) >= 0.5:
        return True
    by_row = sum(_is_kind_of(cell, cells[0]) for cells in table for cell in cells[1:])
    by_column = sum(sum(map(_is_kind_of, cells, table[0])) for cells in below)
    if by_row != by_column:
        return by_column > by_row
    down = _share(_may_be_label(row[0]) and not _is_kind_of(row[0], corner) for row in below)
    alike = all(label[:1].isupper() == corner[:1].isupper() for label in across)
    holes = any("" in cells[1:] for cells in below)
    return down < 0.25 and (holes or (alike and _share(map(_may_be_label, across)) >= 0.5))


def _is_two_answers(doubt: Ambiguity) -> bool:
    first, *second = _AND.split(doubt.text, maxsplit=1)
    if not second or second[0].startswith("the ") or wordnet.has(fold(doubt.text), "n"):
        return False
    members = all(_is_kind_of(half, doubt.beside) for half in (first, *second))
    ends_a_sentence = not doubt.usual and not any(map(_AND.search, doubt.among[0]))
    return ends_a_sentence or (members and not _DISH.search(doubt.beside))


def _is_phrase(text: str) -> bool:
    """Whether its commas are a sentence's, as in "a big, scary animal"."""
    first, *rest = (part.lower().split() for part in items_of(text))
    if ", " not in text or _CLAUSE.match(" ".join(rest[0])):
        return ", " in text
    adjectives = all(_describes(part[0]) for part in rest) or first[:-1] in (["a"], ["an"])
    if adjectives and len(rest[-1]) > 1 and _describes(first[-1]):
        return True
    if _OPENING.match(text):
        return "or" in rest[-1]
    last = _AND.split(" ".join(rest[-1]))
    return len(last) > 1 and all(
        _may_be_label(one) and not _is_kind_of(one, first[-1]) for one in last
    )


def _are_shipped(labels: Sequence[str]) -> bool:
    return _share(label_key(label) in installed.shipped_index() for label in labels) > 0.5


def _is_label(text: str) -> bool:
    return bool(_OPENING.match(text)) or _are_shipped([text])


def _may_be_label(text: str) -> bool:
    """A plural usually is one."""
    head, named = _head(text), any(sense.is_individual for sense in _senses(text)[:1])
    plural = head[-2:] != "ss" and any(wordnet.has(stem, "n") for stem in lexicon.stems(head, "n"))
    return _is_label(text) or head == "people" or (plural and not named)


def _share(tests: Iterable[bool]) -> float:
    results = list(tests)
    return sum(results) / max(len(results), 1)


def _senses(text: str) -> list[wordnet.Sense]:
    forms = (fold(text), *lexicon.stems(fold(text), "n"))
    return [sense for form in forms for sense in wordnet.senses(form, "n")]


def _head(text: str) -> str:
    return _AFTER_THE_HEAD.sub("", fold(text)).rpartition(" ")[2]


def _is_kind_of(answer: str, label: str) -> bool:
    words = re.findall(r"[\w'-]+", label)
    kinds = {sense.key for word in (*words, " ".join(words[-2:])) for sense in _senses(word)}
    return any(kinds & wordnet.ancestors(sense).keys() - {sense.key} for sense in _senses(answer))


def _is_name_for(answer: str, label: str) -> bool:
    topics = {sense.topic for sense in _senses(_head(label))} - {"Tops"}
    return any(sense.is_individual and sense.topic in topics for sense in _senses(answer)[:1])


def _is_subject(text: str) -> bool:
    return any(
        len(sense.related(*wordnet.NARROWER)) >= 20
        or (sense.topic == "cognition" and not sense.is_individual)
        for sense in _senses(text)[:1]
    )


def _describes(word: str) -> bool:
    uses = wordnet.uses(fold(word)).items()
    lead = sum(count * ((part == "a") - (part == "n")) for (part, _), count in uses)
    return wordnet.has(fold(word), "a") and lead >= 0
