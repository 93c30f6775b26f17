"""Digits spelled out, since only letters can be covered: "7 Up" is "seven Up"."""

import re

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"
_POWERS = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
_ORDINAL_ENDINGS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "y": "ieth",
    "": "th",
}
_NUMBER = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)((?:st|nd|rd|th)\b)?")
_MOST_DIGITS = 12


def spelled_out(text: str) -> str:
    """Each number becomes words of its own."""
    if not _NUMBER.search(text):
        return text
    spaced = _NUMBER.sub(lambda found: f" {_words(found[1], bool(found[2]))} ", text)
    return " ".join(re.sub(r" ?- ?", "-", spaced).split())


def _words(written: str, ordinal: bool) -> str:
    digits = written.replace(",", "")
    if len(digits) > _MOST_DIGITS or (digits[0] == "0" and len(digits) > 1):
        return " ".join(_SMALL[int(digit)] for digit in digits)
    number = int(digits)
    century, year = divmod(number, 100)
    is_year = written == digits and 10 <= century <= 20 and year >= 10
    words = f"{_cardinal(century)} {_cardinal(year)}" if is_year else _cardinal(number)
    if not ordinal:
        return words
    ending = next(one for one in _ORDINAL_ENDINGS if words.endswith(one))
    return words.removesuffix(ending) + _ORDINAL_ENDINGS[ending]


def _cardinal(number: int) -> str:
    """With no "and", whose letters a player need not use."""
    if number < len(_SMALL):
        return _SMALL[number]
    if number < 100:
        tens, ones = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")
    power = next(one for one in _POWERS if one <= number)
    count, rest = divmod(number, power)
    return f"{_cardinal(count)} {_POWERS[power]}" + (f" {_cardinal(rest)}" if rest else "")


def is_a_number(words: list[str]) -> bool:
    known = {*_SMALL, *_TENS, *_POWERS.values()}
    return not known.isdisjoint(words) and known.issuperset(set(words) - {"and", "minus"})
