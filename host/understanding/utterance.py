"""A line of speech or typing as plain words, each of which remembers how it was written."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from host.english.text import fold, printable
from host.understanding.language import Keys, Language
from host.understanding.meaning import Context

UNHEARD = "@unheard"
"""Stands for a word that the recogniser could not make out."""

_MOST_REPEATS = 3
_PAUSES = ',;:.!?"\u201c\u201d\u2026\u2013\u2014'
_TOKEN = re.compile(r"[^\s,;+&%\u2013\u2014\u2026]+|\S")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_SIGNS = {"+": "plus", "&": "and", "%": "percent"}
_DECIMAL = re.compile(r"(\d*\.\d+)x?[.!?]*")
_STUTTER = re.compile(r"((?:[^\W\d_]{1,3}-)+)([^\W\d_]{2,}.*)")
_BROKEN_OFF = re.compile(r"(?<![\w-])([^\W\d_]+)[-\u2013\u2014],? +(?=\1[^\W\d_])", re.I)
_FRACTION = re.compile(r"(\d)/([1-9])[.!?]*")
_RUN_TOGETHER = re.compile(r"(?<=\w\w)(?:/|:|\.{2,})(?=\w)")
_DOTTED_OKAY = re.compile(r"(?<![\w.])o\.k\b\.?(?!\w)", re.IGNORECASE)
# Whisper describes what is not speech: "[BLANK_AUDIO]", "(laughs)", "*cough*".
_DESCRIPTION = re.compile(r"\[(?!unk\])[\w ]+\]|\([a-z ]{4,}\)|\*[\w ]+\*", re.IGNORECASE)
_ORDINARY_NAME = re.compile(r"[^\W_]+(?:[ '\u2019-][^\W_]+)*")


@dataclass(frozen=True)
class Word:
    key: str
    written: str
    """The whole of "X-ray" or "what's" on its first word, and nothing on the rest."""
    pause: bool = False
    """A comma, a full stop or a hesitation follows."""
    question: bool = False
    """A question mark follows."""
    capital: bool = False
    """It has one, though it does not begin a sentence."""


@dataclass(frozen=True)
class Utterance:
    words: tuple[Word, ...]
    context: Context
    typed: bool
    language: Language

    @cached_property
    def keys(self) -> Keys:
        return tuple(word.key for word in self.words)

    def key_at(self, position: int) -> str:
        """Empty past the last word."""
        return self.keys[position] if position < len(self.keys) else ""

    def spans(self, longest: int) -> Iterator[tuple[int, int]]:
        """The start and end of every run of up to `longest` words."""
        count = len(self.words)
        for start in range(count):
            for end in range(start + 1, min(start + longest, count) + 1):
                yield start, end

    def ends_of(self, phrases: Sequence[Keys], start: int) -> list[int]:
        """Where each of the phrases that begins at `start` ends."""
        keys = self.keys
        return [start + len(p) for p in phrases if keys[start : start + len(p)] == p]

    def has(self, phrases: Sequence[Keys]) -> bool:
        return any(self.ends_of(phrases, start) for start in range(len(self.words)))

    def starts_of(self, phrases: Sequence[Keys], end: int) -> list[int]:
        """Where each of the phrases that ends at `end` starts."""
        keys = self.keys[:end]
        return [end - len(p) for p in phrases if keys[-len(p) :] == p]

    def is_whole(self, start: int, end: int) -> bool:
        """Whether these words leave no written word in halves."""
        return all(self.words[at].written for at in (start, end) if at < len(self.words))

    def written(self, start: int, end: int) -> list[str]:
        return [word.written for word in self.words[start:end] if word.written]

    def pause_at(self, position: int) -> bool:
        """Whether there is a pause just before the word at `position`."""
        return position > 0 and self.words[position - 1].pause


def split(text: str, context: Context, typed: bool, language: Language) -> Utterance:
    """A seated name with marks in it, such as "(a|b)", stays one word, keyed by `seat_key`."""
    odd = {
        _tidy(name).lower(): seat_key(seat)
        for seat, name in enumerate(context.players)
        if _tidy(name) and not (_ORDINARY_NAME.fullmatch(name) and keys_of(name, language))
    }
    names = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
    text = _tidy(text)
    parts = re.split(rf"(?<!\w)({names})(?!\w)", text, flags=re.IGNORECASE) if odd else [text]
    words: list[Word] = []
    for part in parts:
        if part.lower() in odd:
            words.append(Word(odd[part.lower()], part))
        else:
            _add_words(words, part if typed else _DESCRIPTION.sub(" ", part), language)
    if typed:
        seated = {fold(name) for name in context.players}
        words[:-1] = (
            one for word in words[:-1] for one in _as_a_possessive(word, seated, language)
        )
    return Utterance(_without_loops(words), context, typed, language)


def _as_a_possessive(word: Word, seated: set[str], language: Language) -> list[Word]:
    """People type "cleos card". A last word owns nothing, so "roses" is no name of Rose's."""
    owner = word.key.removesuffix("s")
    if word.key in seated or owner not in seated:
        return [word]
    first, second = language.plain(f"{owner}'s").split()[-2:]
    return [Word(first, word.written, capital=word.capital), replace(word, key=second, written="")]


def keys_of(text: str, language: Language) -> Keys:
    words: list[Word] = []
    _add_words(words, _tidy(text), language)
    return tuple(word.key for word in words)


def seat_key(seat: int) -> str:
    return f"@{seat}"


def _tidy(text: str) -> str:
    return printable(unicodedata.normalize("NFC", text))


def _without_loops(words: list[Word]) -> tuple[Word, ...]:
    """A recogniser that gets stuck writes one word over and over."""
    runs = (list(run) for _, run in groupby(words, lambda word: (word.key, word.written.lower())))
    return tuple(word for run in runs for word in run[-_MOST_REPEATS:])


def _add_words(words: list[Word], text: str, language: Language) -> None:
    text = language.grunts.sub(lambda grunt: grunt[0].replace(" ", "-"), text)
    text = _BROKEN_OFF.sub("", _DOTTED_OKAY.sub("okay", text))
    opens = not words
    for token in _TOKEN.findall(_RUN_TOGETHER.sub(", ", text)):
        token = _without_stutter(token, language)
        keys = _keys(token, language)
        written = token.strip(_PAUSES + "'\u2018\u2019-")
        capital, opens = written[:1].isupper() and not opens, token[-1] in ".!?"
        words += [Word(key, "" if at else written, capital=capital) for at, key in enumerate(keys)]
        if words and (not keys or token[-1] in _PAUSES):
            words[-1] = replace(words[-1], pause=True, question="?" in token)


def _without_stutter(token: str, language: Language) -> str:
    """ "C-c-cover" is "cover". "T-shirt", "re-read" and "C-A-T" are left as they are."""
    if stutter := _STUTTER.fullmatch(token):
        tries, word = stutter[1].lower().split("-")[:-1], stutter[2]
        starts = all(
            word.lower().startswith(one) and word[len(one) :][:1].isalpha() for one in tries
        )
        if starts and not (len(tries) == 1 and tries[0] in language.prefixes):
            return word
    return token


def _keys(token: str, language: Language) -> list[str]:
    if token in _SIGNS:
        return [_SIGNS[token]]
    if decimal := _DECIMAL.fullmatch(token):
        return [decimal[1]]
    if fraction := _FRACTION.fullmatch(token.replace("\u00bd", "1/2")):
        return [f"{int(fraction[1]) / int(fraction[2]):.3g}"]
    if token.lower() == "[unk]":
        return [UNHEARD]
    found = _WORD.findall(fold(token))
    if len(found) == 1 and found[0] in language.hesitations:
        return []
    return [key for word in found for key in language.plain(word).split()]
