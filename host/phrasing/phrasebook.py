"""Turns a `Line` into words: one text to show and one to speak.

A phrase is a template, a list of templates used in rotation, or a mapping from verbosity
(`full`, `normal`, `brief`) to either. A field may name how its value is worded:

| Field | Value | Shown |
| --- | --- | --- |
| `{x}` | text, a number, or another `Line` | as it is |
| `{x:letter}` | "B" | "B, bravo", or "B" as the cue-word setting says |
| `{x:cue}` | "A" | "A, alpha", unless cue words are off |
| `{x:word}` | "B" | "bravo" |
| `{x:letters}` | "STU" | "S, T and U" |
| `{x:spell}` | "cat" | "C, A, T" |
| `{x:card}` | "STU" | "STU", spoken letter by letter |
| `{x:and}`, `{x:or}`, `{x:each}` | a list | "Ada and Ben", "Ada or Ben", "Ada Ben" |
| `{x:point/points}` | 3 | "3 points" |
"""

import re
import string
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import yaml

from host.english.text import letters_of, printable
from host.errors import HostError
from host.phrasing.lines import Line, Secret
from host.system import paths

_FALLBACKS = {"full": ("full", "normal"), "normal": ("normal",), "brief": ("brief", "normal")}
_MASK = "…"
_Medium = Literal["shown", "spoken", "masked"]
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


@dataclass(frozen=True)
class Wording:
    shown: str
    spoken: str
    masked: str = ""
    """As shown, with "…" for each `Secret`; empty if it has nothing else."""


@cache
def phrases(file: str) -> dict[str, Any]:
    """Everything in one file of `grammars/en/say/`."""
    path = paths.shipped("grammars") / "en" / "say" / f"{file}.yaml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(path.read_text(encoding="utf-8"), loader))


def own_or_common(game: str | None, file: str, name: str) -> str | None:
    """The key of a phrase: the game's own version if it has one, or else the one in `file`."""
    return next((f"{one}.{name}" for one in (game, file) if one and name in phrases(one)), None)


class Phrasebook:
    def __init__(self, verbosity: str = "normal", cue_words: str = "auto") -> None:
        self.verbosity = verbosity
        self.cue_words = cue_words
        self._uses: Counter[str] = Counter()

    def word(self, line: Line) -> Wording:
        shown, masked = (_capitalised(self._fill(line, way)) for way in ("shown", "masked"))
        wording = Wording(
            shown, self._fill(line, "spoken"), masked if masked != f"{_MASK}." else ""
        )
        self._uses[line.key] += 1
        return wording

    def _fill(self, line: Line, medium: _Medium) -> str:
        parts = []
        for literal, name, form, _ in string.Formatter().parse(self._template(line.key)):
            parts.append(literal)
            if name:
                parts.append(self._value(line.args[name], form or "", medium))
        return printable("".join(parts))

    def _template(self, key: str) -> str:
        file, *path = key.split(".")
        phrase: Any = phrases(file)
        for step in path:
            phrase = phrase[int(step) if isinstance(phrase, list) else step]
        if isinstance(phrase, dict):
            phrase = next(phrase[level] for level in _FALLBACKS[self.verbosity] if level in phrase)
        if isinstance(phrase, list):
            phrase = phrase[self._uses[key] % len(phrase)]
        return str(phrase)

    def _value(self, value: Any, form: str, medium: _Medium) -> str:
        if medium == "masked" and isinstance(value, Secret):
            return _MASK
        if "/" in form:
            one, many = form.split("/")
            return f"{value} {one if value == 1 else many}"
        if form in ("and", "or", "each"):
            return _join([self._value(item, "", medium) for item in value], form)
        if form:
            return self._letters(letters_of(value), form, medium == "spoken")
        return self._fill(value, medium) if isinstance(value, Line) else str(value)

    def _letters(self, letters: str, form: str, spoken: bool) -> str:
        alphabet = phrases("alphabet")
        names = [alphabet["spoken"].get(one, one) if spoken else one for one in letters]
        match form:
            case "letters":
                return _join(names, "and")
            case "spell":
                return ", ".join(names)
            case "card":
                return ", ".join(names) if spoken else letters
            case "word":
                return str(alphabet["cue_words"][letters])
            case "letter" | "cue":
                needed = form == "cue" or letters in alphabet["confusable"]
                if self.cue_words == "always" or (needed and self.cue_words != "never"):
                    return f"{names[0]}, {alphabet['cue_words'][letters]}"
                return str(names[0])
        raise ValueError(f"unknown form {form!r}")


class RefusalError(HostError):
    """An error whose sentence is a phrase, so the host can say it as well as print it."""

    def __init__(self, reason: Line) -> None:
        super().__init__(Phrasebook().word(reason).shown)
        self.reason = reason


def _capitalised(text: str) -> str:
    return _SENTENCE_START.sub(lambda first: first[0].upper(), text)


def _join(items: list[str], conjunction: str) -> str:
    if conjunction == "each" or len(items) < 2:
        return " ".join(items)
    return f"{', '.join(items[:-1])} {phrases('alphabet')[conjunction]} {items[-1]}"
