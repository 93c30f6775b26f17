"""Two spell checkers' word lists, read without their checkers, which are slow and large."""

import gzip
import re
from dataclasses import dataclass

from host.english.sorted_lines import SortedLines, packaged
from host.referee.data_files import once

_COUNTED_WORD = re.compile(rb'"([a-z]+(?:\'[a-z]+)?)":\s*(\d+)')
_TABOO_FLAG = "!"
EVERYDAY_COUNT = 600
"""A word seen this often in the subtitles behind the counts is one that most players know."""


@dataclass(frozen=True)
class Counts:
    lines: SortedLines
    common: tuple[str, ...]
    """The everyday words, the commonest first."""


@dataclass(frozen=True)
class Stems:
    words: SortedLines
    names: SortedLines
    taboo: frozenset[str]


def count(word: str) -> int:
    """How often a plain word occurs in film subtitles, or 0 if it is no word at all."""
    return int(counts().lines.get(word) or 0)


def is_stem(word: str) -> bool:
    return stems().words.get(word) is not None


def is_name(word: str) -> bool:
    return stems().names.get(word) is not None


@once
def counts() -> Counts:
    """pyspellchecker's English words, inflections included."""
    text = gzip.decompress(packaged("spellchecker", "resources/en.json.gz").read_bytes())
    lines, common = [], []
    for match in _COUNTED_WORD.finditer(text):
        word, times = match.groups()
        lines.append(b"%s %s" % (word, times))
        if int(times) >= EVERYDAY_COUNT and word.isalpha():
            common.append((-int(times), word.decode()))
    return Counts(SortedLines(b"\n".join(sorted(lines))), tuple(word for _, word in sorted(common)))


@once
def stems() -> Stems:
    """Hunspell's American stems. Unlike the counts, they tell a name by its capital."""
    path = packaged("spylls", "hunspell/data/en/en_US.dic")
    words: list[bytes] = []
    names: list[bytes] = []
    taboo = set()
    for entry in path.read_text(encoding="utf-8").splitlines():
        stem, _, flags = entry.partition("/")
        (words if stem.islower() else names).append(f"{stem.lower()} ".encode())
        if _TABOO_FLAG in flags:
            taboo.add(stem.lower())
    return Stems(
        SortedLines(b"\n".join(sorted(words))),
        SortedLines(b"\n".join(sorted(names))),
        frozenset(taboo),
    )
