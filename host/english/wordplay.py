"""Labels that turn on spelling or sound: "a 4-letter word", "an animal that starts with B"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from host.english import labels, numbers, pronunciation
from host.english.pronunciation import Phonemes
from host.english.text import fold, letters_of

Test = Callable[[str], bool | None]
"""Whether an answer passes. None where the dictionary cannot say."""

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"(?P<count>\d\d?|{'|'.join(_COUNTS)})"
_LETTER = r"(?:the letter |an? )?\"?(?P<letters>[a-z])\"?(?![\w-])"
_AFFIX = r"(?P<marked>the letters |[\"-])?(?P<letters>[a-z]{2,})(?P<closed>[\"-])?"
_STARTS, _ENDS = r"(?:start|begin)\w* (?:with|in)", r"end\w* (?:with|in)"
_HAS = r"(?:with|has|have|having|contain\w*)"
_JOINS = r"\b(?:that|which|whose names?|and|also|is|are|in it)\b|[,.]"
_ANY_WORD = ("", "word", "thing", "something", "anything")
_QUOTE = re.compile(r"[\u201c\u201d]|(?<!\w)['\u2018]|['\u2019](?!\w)")
_MARK = "\0"
_WEAK_VOWELS = ("AH", "ER", "IH", "IY")
_BY_ACCENT = {"AO": "AA", "ER": "AH"}


@dataclass(frozen=True)
class Wordplay:
    tests: tuple[Test, ...]
    kind: str | None
    """What the answer must be besides, as a label. None if any word will do."""

    def allows(self, answer: str) -> bool | None:
        results = [test(answer) for test in self.tests]
        return False if False in results else None if None in results else True


def read(label: str) -> Wordplay | None:
    """None unless all that the label says about spelling and sound is understood."""
    text, tests = _QUOTE.sub('"', fold(label)), []
    is_of_words = bool(re.match(r"(an? |any )?(\S+ letter |\S+ )?words?\b|start|begin|end", text))
    for pattern, make in _RULES:
        while found := re.search(rf"\b{pattern}", text):
            if _is_a_bare_affix(found) and not is_of_words:
                return None  # "Something that ends in tears."
            tests.append(make(found))
            is_an_adjective = found.re.pattern.endswith(" ")
            text = text[: found.start()] + ("" if is_an_adjective else _MARK) + text[found.end() :]
    kind, _, rest = text.partition(_MARK)
    kind = re.sub(rf"(?:\s|{_JOINS})+$", "", kind)
    if not tests or re.sub(rf"{_JOINS}|{_MARK}", "", rest).strip():
        return None
    if labels.is_beyond_meaning(kind) or kind.endswith(" or"):
        return None
    is_any = labels.key(kind) in _ANY_WORD or kind in ("a", "an", "any")
    return Wordplay(tuple(tests), None if is_any else kind)


def _is_a_bare_affix(found: re.Match[str]) -> bool:
    return "marked" in found.re.groupindex and not (found["marked"] or found["closed"])


def _count(found: re.Match[str]) -> int:
    return int(found["count"]) if found["count"].isdigit() else _COUNTS.index(found["count"]) + 1


def _spelled(pattern: str) -> Test:
    return lambda answer: bool(re.search(pattern, letters_of(numbers.spelled_out(answer)).lower()))


def _is_a_palindrome(answer: str) -> bool:
    return letters_of(answer) == letters_of(answer)[::-1]


def _has_a_double_letter(answer: str) -> bool:
    return any(re.search(r"(.)\1", letters_of(word)) for word in re.split(r"[\s-]", answer))


def _sounds(phrase: str) -> tuple[Phonemes, ...]:
    is_known = all(map(pronunciation.in_dictionary, phrase.split()))
    return pronunciation.pronunciations(phrase) if is_known else ()


def _has_syllables(count: int, answer: str) -> bool | None:
    counts = {len(pronunciation.vowels(sound)) for sound in _sounds(answer)}
    return count in counts if counts else None


def _rhymes(word: str, answer: str) -> bool | None:
    """The dictionary marks no stress, so a rhyme that rests on it is left open."""
    if letters_of(word) == letters_of(answer):
        return False
    pairs = [(one, other) for one in _sounds(word) for other in _sounds(answer)]
    for one, other in pairs:
        ending, syllables = _from_vowel(one, 0), len(pronunciation.vowels(other))
        may_be_unstressed = syllables > len(pronunciation.vowels(one)) == 1 and (
            ending[0] in _WEAK_VOWELS
        )
        if ending and other[-len(ending) :] == ending and not may_be_unstressed:
            return True
    is_close = any(_in_any_accent(one) == _in_any_accent(other) for one, other in pairs)
    return None if is_close or not pairs else False


def _from_vowel(sound: Phonemes, which: int) -> Phonemes:
    places = [at for at, one in enumerate(sound) if pronunciation.vowels((one,))]
    return sound[places[which] :] if places else ()


def _in_any_accent(sound: Phonemes) -> list[str]:
    """Its last syllable's rhyme. For some speakers "paw" rhymes with "door"."""
    return [_BY_ACCENT.get(one, one) for one in _from_vowel(sound, -1) if one != "R"]


# A pattern that ends in a space stands before its noun.
_RULES: tuple[tuple[str, Callable[[re.Match[str]], Test]], ...] = (
    (rf"(?:{_HAS}|of) {_COUNT} letters", lambda found: _spelled(f"^.{{{_count(found)}}}$")),
    (rf"{_COUNT}[ -]letter(?:ed)? ", lambda found: _spelled(f"^.{{{_count(found)}}}$")),
    (rf"(?:{_HAS}|of) {_COUNT} syllables?", lambda found: partial(_has_syllables, _count(found))),
    (rf"{_COUNT}[ -]syllable ", lambda found: partial(_has_syllables, _count(found))),
    (rf"{_HAS} (?:a )?doubled? letters?", lambda _: _has_a_double_letter),
    (rf"{_HAS} (?:a )?double {_LETTER}", lambda found: _spelled(found["letters"] * 2)),
    (rf"{_STARTS} a vowel", lambda _: _spelled("^[aeiou]")),
    (rf"{_ENDS} a vowel", lambda _: _spelled("[aeiou]$")),
    (rf"{_STARTS} {_LETTER}", lambda found: _spelled(f"^{found['letters']}")),
    (rf"{_ENDS} -?{_LETTER}", lambda found: _spelled(f"{found['letters']}$")),
    (rf"{_STARTS} {_AFFIX}", lambda found: _spelled(f"^{found['letters']}")),
    (rf"{_ENDS} {_AFFIX}", lambda found: _spelled(f"{found['letters']}$")),
    (rf"(?:without|{_HAS} no) {_LETTER}", lambda found: _spelled(f"^[^{found['letters']}]*$")),
    (rf"{_HAS} {_LETTER}", lambda found: _spelled(found["letters"])),
    (r"rhym\w+ with \"?(?P<word>[a-z]+)\"?", lambda found: partial(_rhymes, found["word"])),
    (r"(?:a )?palindromes?", lambda _: _is_a_palindrome),
)
