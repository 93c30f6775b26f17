"""Digits in words: "7 Up" is "seven Up", and "101" may be "one oh one"."""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

NUMBER = re.compile(
    r"(?P<whole>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
    r"(?:\.(?P<decimals>[0-9]+)|(?P<ordinal>st|nd|rd|th)\b|(?<=0)(?P<decade>'?s)\b)?",
    re.IGNORECASE,
)
ROMAN = {
    tens + ones: 10 * ten + one
    for ten, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx"))
    for one, ones in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if ten or one
}
"""As far as kings, sequels and Super Bowls go. Beyond that they spell words: "mix", "div"."""
_MOST_DIGITS = 12


@cache
def _engine() -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language("en")


def in_words(number: int, kind: Literal["cardinal", "ordinal", "numbering-year"]) -> str:
    """With no "and", whose letters a player need not use."""
    return _engine().format_number(number, ruleset_names=[f"spellout-{kind}"]).text


def readings(found: re.Match[str]) -> list[str]:
    """The ways to say a match of NUMBER, the usual one first."""
    digits = found["whole"].replace(",", "")
    if len(digits) > _MOST_DIGITS or (digits[0] == "0" and len(digits) > 1):
        return _one_by_one(digits)
    number = int(digits)
    if found["ordinal"]:
        return [in_words(number, "ordinal")]
    whole = _whole(number, is_amount=digits != found["whole"])
    if found["decimals"]:
        return [f"{one} point {rest}" for one in whole for rest in _one_by_one(found["decimals"])]
    return [re.sub("y$", "ie", one) + "s" for one in whole] if found["decade"] else whole


def _whole(number: int, is_amount: bool) -> list[str]:
    amount = in_words(number, "cardinal")
    hundreds, rest = divmod(number, 100)
    amounts = [amount, amount.removeprefix("one ")] if hundreds else [amount]
    if not number:
        return [amount, "oh", "nought"]
    if is_amount or not hundreds:
        return amounts
    if 10 <= hundreds <= 20:
        year = in_words(number, "numbering-year")
        return [year, *amounts] if rest >= 10 else [*amounts, year]
    if not rest:
        return amounts
    in_two = [f"{in_words(hundreds, 'cardinal')} {in_words(rest, 'cardinal')}"] * (rest >= 10)
    return [*amounts, *in_two, *_one_by_one(str(number))]


def _one_by_one(digits: str) -> list[str]:
    said = " ".join(in_words(int(digit), "cardinal") for digit in digits)
    short = said.replace("zero", "oh")
    return [said, short, short.replace("oh oh", "double oh")]


def spelled_out(text: str) -> str:
    """Each number becomes words of its own, in its usual reading."""
    spaced = NUMBER.sub(lambda found: f" {readings(found)[0]} ", text)
    return text if spaced == text else closed_up(spaced)


def closed_up(text: str) -> str:
    """Without the spare spaces that were put round a number's words."""
    return " ".join(re.sub(r" ?- ?", "-", text).split())


def is_a_number(words: list[str]) -> bool:
    known = _number_words()
    return not known.isdisjoint(words) and known.issuperset(set(words) - {"and", "minus"})


@cache
def _number_words() -> frozenset[str]:
    numbers = (*range(20), *range(20, 101, 10), 10**3, 10**6, 10**9)
    return frozenset(word for number in numbers for word in in_words(number, "cardinal").split())


@cache
def numerals() -> dict[str, str]:
    """The Roman numeral for each word: "viii" for "eighth" and "eight"."""
    ordinals = {in_words(number, "ordinal"): numeral for numeral, number in ROMAN.items()}
    return ordinals | {in_words(number, "cardinal"): numeral for numeral, number in ROMAN.items()}
