"""Written words as they are said: "Mt Everest" is "Mount Everest", and "&" is "and".

Where a form can be said in more than one way, every way is given, and the usual one is first.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from host.english import names, numbers
from host.english.text import fold

_SYMBOLS = {
    "&": ("and",),
    "+": ("plus", "and"),
    "%": ("percent",),
    "@": ("at",),
    "=": ("equals",),
    "°": ("degrees", "degree"),
    "#": ("number", "hash", "hashtag", "sharp"),
}
CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
# A short form that is also said as it is written ("Prof", "Bros", "Gen") needs no entry.
BEFORE_A_NAME = {
    "st": ("saint",),
    "dr": ("doctor",),
    "ft": ("fort",),
}
AFTER_A_NAME = {
    "st": ("street",),
    "dr": ("drive", "doctor"),
    "ft": ("feet", "foot", "featuring"),
    "ave": ("avenue",),
}
_ANYWHERE = {
    "mt": ("mount",),
    "mtn": ("mountain",),
    "rd": ("road",),
    "blvd": ("boulevard",),
    "sq": ("square",),
    "mr": ("mister",),
    "mrs": ("missus", "missis"),
    "capt": ("captain",),
    "sgt": ("sergeant",),
    "lt": ("lieutenant",),
    "jr": ("junior",),
    "jnr": ("junior",),
    "sr": ("senior", "sister"),
    "snr": ("senior",),
    "dept": ("department",),
    "ltd": ("limited",),
    "utd": ("united",),
    "vs": ("versus",),
    "etc": ("et cetera",),
    "lb": ("pound", "pounds"),
    "kg": ("kilogram", "kilograms", "kilo", "kilos"),
    "km": ("kilometre", "kilometres"),
}
# A player may say the next three kinds as they are written. The host reads them in full.
DOTTED_TITLES = {
    "prof": "professor",
    "gen": "general",
    "col": "colonel",
    "gov": "governor",
    "sen": "senator",
    "pres": "president",
    "rev": "reverend",
    "fr": "father",
}
DOTTED = {
    "e.g": "for example",
    "i.e": "that is",
    "ph.d": "PhD",
    "approx": "approximately",
    "bros": "brothers",
    "co": "company",
    "corp": "corporation",
    "inc": "incorporated",
}
DOTTED_BEFORE_A_NUMBER = {
    "no": "number", "nos": "numbers", "vol": "volume", "pt": "part",
    "jan": "january", "feb": "february", "mar": "march", "apr": "april", "aug": "august",
    "sep": "september", "sept": "september", "oct": "october", "nov": "november", "dec": "december",
}  # fmt: skip
_SHORT_FORMS = "|".join(sorted({*BEFORE_A_NAME, *AFTER_A_NAME, *_ANYWHERE}))
UNSAID = re.compile(
    rf"(?P<currency>[{''.join(CURRENCIES)}] ?)?{numbers.NUMBER.pattern}"
    rf"|(?P<symbol>[{''.join(_SYMBOLS)}])"
    rf"|(?<![^\W\d])(?<!')(?P<short>{_SHORT_FORMS})(?![\w'])\.?",
    re.IGNORECASE,
)
_SHORTENED = {
    ways[0]: short
    for forms in (_ANYWHERE, AFTER_A_NAME, BEFORE_A_NAME)
    for short, ways in reversed(forms.items())
} | {"and": "&"}
COUNTED = frozenset({"war", "part", "episode", "chapter", "act", "book", "volume", "bowl"})
NUMERALS_OR_WORDS = frozenset({"i", "v", "x", "l", "vi", "xi", "li", "liv", "xl", "xx", "xxx"})
NEVER_COUNTED = frozenset({"and", "the", "malcolm", "generation", "gen", "planet", "vitamin"})
_MOST_READINGS = 32


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[str, ...]:
    """With digits, symbols and short forms in words. Roman numerals are left to `checked`."""
    pieces: list[Sequence[str]] = []
    end = 0
    for found in UNSAID.finditer(text):
        pieces += (
            [text[end : found.start()]],
            [f" {way} " for way in dict.fromkeys(ways_to_say(found))],
        )
        end = found.end()
    if not pieces:
        return (text,)
    return tuple(numbers.closed_up("".join(one)) for one in _choices([*pieces, [text[end:]]]))


def usual(text: str) -> str:
    return readings(text)[0]


def ways_to_say(found: re.Match[str]) -> Sequence[str]:
    if found["symbol"]:
        return _SYMBOLS[found["symbol"]]
    if short := found["short"]:
        ways = _ANYWHERE.get(fold(short)) or _by_position(found) or [fold(short)]
        return [way.capitalize() if short[0].isupper() else way for way in ways]
    if not found["currency"]:
        return numbers.readings(found)
    unit = CURRENCIES[found["currency"].strip()]
    units = [unit] if found["whole"] == "1" else [f"{unit}s", unit]
    return [f"{amount} {one}" for amount in numbers.readings(found) for one in units]


def _by_position(found: re.Match[str]) -> list[str]:
    """ "St Paul" is a saint and "Wall St" a street. Between two words, it may be either."""
    short, text = fold(found["short"]), found.string
    before = set(re.findall(r"\w+", fold(text[: found.start()]))) - {"a", "an", "the"}
    after = re.search(r"\w", text[found.end() :])
    as_title = BEFORE_A_NAME.get(short, ()) if after or not before else ()
    as_ending = AFTER_A_NAME.get(short, ()) if before or not after else ()
    return [*as_title, *as_ending]


def shortened(text: str) -> str:
    """As a list may have it: "Dr Pepper" for "Doctor Pepper"."""
    return " ".join(_SHORTENED.get(fold(word), word) for word in text.split())


def checked(words: Sequence[str], surname_only: bool = False) -> list[str]:
    """The part of one reading whose letters count, in each way that it can be said.

    A monarch's number never counts. Any other Roman numeral counts as its word: World War Two.
    """
    if surname_only:
        return names.surnames(words) or [""]
    if number := names.regnal_number(words, of_a_person=False):
        words = [*words[: number.start], *words[number.stop :]]
    return [" ".join(one) for one in _choices(_as_numeral(words, at) for at in range(len(words)))]


def _as_numeral(words: Sequence[str], at: int) -> list[str]:
    word, before = fold(words[at]), fold(words[at - 1])
    if not at or word not in numbers.ROMAN:
        return [words[at]]
    number = numbers.in_words(numbers.ROMAN[word], "cardinal")
    if before in COUNTED or word not in NUMERALS_OR_WORDS:
        return [number]
    may_count = at == len(words) - 1 and before not in NEVER_COUNTED
    return [words[at], number] if may_count else [words[at]]


def _choices(pieces: Iterable[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    return islice(product(*pieces), _MOST_READINGS)
