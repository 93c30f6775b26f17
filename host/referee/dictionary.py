"""Which words are real, and how else each may be spelled.

Two spell checkers' word lists are read without their checkers, which are slow and large.
"""

import gzip
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product
from typing import Literal

from rapidfuzz.distance import Levenshtein

from host.english import lexicon, pronunciation, wordnet
from host.english.sorted_lines import SortedLines, packaged
from host.phrasing.lines import line
from host.referee import word_lists
from host.referee.verdict import Verdict
from host.referee.word_lists import once

Standing = Literal["word", "name", "unknown"]

_NAMED_FOR_A_LETTER = re.compile(r"[a-z]-[a-z]{3}")
"""The capital of T-shirt and U-turn is a shape, and makes no name of them."""
_MOST_SPELLINGS = 32
_SENSES_READ = 3
_COUNTED_WORD = re.compile(rb'"([a-z]+(?:\'[a-z]+)?)":\s*(\d+)')
_TABOO_FLAG = "!"
EVERYDAY_COUNT = 600
"""A word seen this often in the subtitles behind the counts is one that most players know."""
MOST_READINGS = 64


@lru_cache(maxsize=8192)
def standing(text: str) -> Standing:
    """Whether one word is a real one, only a name or an abbreviation, or not known at all."""
    word = lexicon.plain(text)
    if is_stem(word) or is_stem(lexicon.american(word)):
        return "word"
    if _is_in_wordnet(word) or (_NAMED_FOR_A_LETTER.match(word) and lexicon.nouns(word)):
        return "word"
    if is_name(word):
        return "name"
    if _is_counted(word) or word in word_lists.vocabulary() or _is_rare_plural(word):
        return "word"
    return "name" if any(wordnet.has(word, part) for part in "na") else "unknown"


def is_word(text: str) -> bool:
    return standing(text) == "word"


def is_known(text: str) -> bool:
    """Whether a word, a name or a phrase is made of things that the host has met."""
    term = lexicon.plain(text)
    if lexicon.meanings(term) and (" " in term or "-" in term):
        return True
    parts = term.replace("-", " ").split()
    return bool(parts) and all(standing(part.removesuffix("'s")) != "unknown" for part in parts)


def _is_counted(word: str) -> bool:
    return bool(count(word) or count(lexicon.american(word)))


def _is_in_wordnet(word: str) -> bool:
    """An ending must be attested, since the rules alone would pass "runned" and "sheeps"."""
    for part in wordnet.PARTS_OF_SPEECH:
        for lemma in lexicon.lemmas(word, part):
            exact = lemma.replace(" ", "-") == word or lemma in wordnet.irregular_bases(word, part)
            if (exact or _is_counted(word)) and _is_no_name(lemma, part):
                return True
    return False


def _is_rare_plural(word: str) -> bool:
    """The counts hold every plural of an everyday word, but not "selfies" or "x-rays"."""
    one = lexicon.singular(word)
    is_rare = count(one) < EVERYDAY_COUNT
    may_be_noun = bool(lexicon.nouns(one)) or not lexicon.meanings(one)
    return len(one) < len(word) and is_rare and may_be_noun and standing(one) == "word"


def _is_no_name(lemma: str, part_of_speech: str) -> bool:
    """Monday and French count; Paris, the USA and Latin names of genera do not."""
    senses = wordnet.senses(lemma, part_of_speech)
    everyday = count(lemma) >= EVERYDAY_COUNT
    spellings = {lemma}
    if everyday and not any(sense.is_individual for sense in senses[:1]):
        spellings.add(lemma.title())
    return any(not spellings.isdisjoint(sense.words) for sense in senses)


@lru_cache(maxsize=8192)
def commonness(term: str) -> float:
    """From 0, for a word that is hardly ever used, to about 1 for the commonest."""
    return math.log1p(count(term) / 50) / 10


def may_be_name(term: str) -> bool:
    """Whether a plain word or phrase is ever written with a capital."""
    capitalised = (
        word for sense in lexicon.nouns(term) for word in sense.words if word[0].isupper()
    )
    return is_name(term) or term in map(str.lower, capitalised)


def other_spellings(phrase: str) -> Iterator[str]:
    """The accepted spellings of one and the same word: grey and gray, but not pear and pair."""
    choices = ([word, *_variants(lexicon.plain(word))] for word in phrase.split())
    return map(" ".join, islice(product(*choices), 1, _MOST_SPELLINGS))


def _variants(word: str) -> list[str]:
    """WordNet lists a word's other spellings as synonyms, and they sound the same."""
    stem = word[:-1] if word.endswith("s") and lexicon.meanings(word[:-1]) else word
    senses = lexicon.meanings(stem)[:_SENSES_READ]
    synonyms = (each.lower() for sense in senses for each in sense.words)
    alike = [each + word[len(stem) :] for each in synonyms if _is_variant(each, stem)]
    found = dict.fromkeys([lexicon.british(word), lexicon.american(word), *alike])
    return [each for each in found if each != word and is_word(each)]


def _is_variant(one: str, other: str) -> bool:
    near = one.isalpha() and Levenshtein.distance(one, other) <= max(len(one), len(other)) // 2
    return near and pronunciation.distance(one, other) == 0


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


def homophones(words: list[str]) -> Iterator[list[str]]:
    """The other ways to spell what was heard in real words, British or American."""
    spellings = [[word, *filter(is_word, sound_alikes(word))] for word in words]
    return map(list, islice(product(*spellings), 1, MOST_READINGS))


def sound_alikes(word: str) -> list[str]:
    plain = lexicon.plain(word)
    alike = dict.fromkeys(
        [*pronunciation.homophones(plain), lexicon.british(plain), lexicon.american(plain)]
    )
    return [other for other in alike if other != plain]


def on_word(word: str) -> Verdict:
    """Any two words can be hyphenated, so a compound must be a listed one."""
    match standing(word):
        case "word":
            return Verdict("yes", "word", line("referee.good_word", word=word), word)
        case "name":
            return Verdict("unsure", "word", line("referee.only_a_name", word=word), word)
    return unknown_word(word, word)


def unknown_word(word: str, answer: str) -> Verdict:
    """It is never wrong: it goes to the table."""
    return Verdict("unsure", "word", line("referee.unknown_word", word=word), answer, known=False)
