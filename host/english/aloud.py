"""Text as the host reads it out: in sentences, with numerals and short forms in words.

`spoken.py` gives every way that a player might say a form. A voice must choose one, by the words
round it. Plain numbers stay in digits, which every voice reads well.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from host.english import names, numbers, spoken, wordnet
from host.english.romanisation import romanised
from host.english.text import fold, printable

_LETTER_A = "eigh"
_OPENERS = frozenset(
    f"""{_LETTER_A} an and any are as at but can correct did do does for he her here his how if in
    is it its let my next no nobody not now on or our right round say shall she so sorry that the
    their then there these they this those to try was we what when where which who whose why yes
    you your""".split()
)
"""With a capital, one of these begins a sentence, and is no part of a name."""
_AFTER_THE_PRONOUN = frozenset(
    """am asked believe bought can could did do found gave got had have heard hope know like liked
    love mean meant need read said saw say see should think thought told want will would
    wrote""".split()  # noqa: SIM905
)
_DETERMINERS = frozenset({"a", "an", "the", "any", "each", "every", "that", "this", "which"})
_SERIES = spoken.COUNTED | {"scene", "phase", "stage", "rocky", "rambo", "saturn", "fantasy"}
_CROWNED = frozenset({"king", "queen", "pope", "emperor", "empress", "tsar", "kaiser", "pharaoh"})
_LETTERED = frozenset({"and", "card", "grade", "letter", "no", "not", "option", "size", "team"})
_LEADING = frozenset({"mt", "mr", "mrs", "capt", "sgt", "lt", "vs"})
_UNITS = frozenset({"lb", "kg", "km"})
_YEARS = range(1100, 2100)
_FIRST_THAT_MAY_BE_A_SIZE = numbers.ROMAN["xxx"]
_EVERYDAY_USES = 3

_NUMERAL = re.compile(r"(?<![\w'.-])[ivxl]+(?![\w-]|\.\w|'(?!s\b))", re.IGNORECASE)
_WORLD_WAR = re.compile(r"\bWW ?(?=(?:II?|[12])\b)")
_DOTTED_WORD = re.compile(r"(?<![\w'.])(ms\b\.?|(?:\w+\.)?[a-z]+\.(?![a-z]))", re.IGNORECASE)
_LARGE_SUM = re.compile(rf"([{''.join(spoken.CURRENCIES)}])([\d.,]+ (?:thousand|[mb]illion))\b")
_SPACED_INITIALS = re.compile(r"(?<![\w.'])(?<!\b[A-Z], )(?<!\b[A-Z] and )(?:[A-Z]\. )+[A-Z]\.")
_DOTTED_LETTERS = re.compile(r"\W*(?:[^\W\d]\.){2,}")
_INITIAL = re.compile(r"[A-Z]\.")


@dataclass(frozen=True)
class _Neighbours:
    """The words round a form, with no punctuation between. Each is empty if there is none."""

    earlier: str
    before: str
    after: str

    @classmethod
    def of(cls, found: re.Match[str]) -> Self:
        clause = re.split(r"[^\w' -]", found.string[: found.start()])[-1]
        after = re.match(r"[ -]?([\w']*)", found.string[found.end() :])
        earlier, before = ["", "", *clause.split()][-2:]
        return cls(earlier, before, after[1] if after else "")


def sentences(text: str) -> list[str]:
    """Reading the result again changes nothing."""
    text = printable(romanised(text)).replace("\u2019", "'")
    text = _NUMERAL.sub(_numeral, _WORLD_WAR.sub("World War ", text))
    text = _LARGE_SUM.sub(lambda found: f"{found[2]} {spoken.CURRENCIES[found[1]]}s", text)
    text = spoken.UNSAID.sub(_unsaid, _DOTTED_WORD.sub(_dotted_word, text))
    words = _SPACED_INITIALS.sub(_closed_up, text).split()
    read = "".join(_with_its_gap(words, at) for at in range(len(words)))
    return read.strip().splitlines()


def respelled(text: str, spellings: Mapping[str, str]) -> str:
    """With each of these names in the spelling that shows how it is said."""
    by_name = {name.lower(): said for name, said in spellings.items() if name and said}
    if not by_name:
        return text

    def respell(found: re.Match[str]) -> str:
        is_a_word = found[0].islower() and found[0] not in spellings
        return found[0] if is_a_word else by_name.get(found[0].lower(), found[0])

    longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w|'t\b)", respell, text, flags=re.IGNORECASE)


def _numeral(found: re.Match[str]) -> str:
    written, near = found[0], _Neighbours.of(found)
    number = numbers.ROMAN.get(written.lower())
    if number is None or (written.istitle() and written[1:] and _is_also_a_word(written)):
        return written
    if number == 1 and _is_the_pronoun(near):
        return written
    if number <= names.HIGHEST_REGNAL_NUMBER and _follows_a_monarch(written, near):
        article = "" if fold(near.before) == "the" else "the "
        return article + numbers.in_words(number, "ordinal").title()
    if _counts(written, near):
        cardinal = numbers.in_words(number, "cardinal")
        return cardinal if written.islower() else cardinal.title()
    if not written[1:]:
        return written
    # eSpeak says "Roman four" for these letters, unless they have dots or only one capital.
    is_a_name = _is_also_a_word(written) and "i" in written.lower()
    return ".".join(written) if written.isupper() and not is_a_name else written.title()


def _is_also_a_word(numeral: str) -> bool:
    return numeral.lower() in spoken.NUMERALS_OR_WORDS


def _is_the_pronoun(near: _Neighbours) -> bool:
    """As in "the book I lent you", and "tell Mary I said so"."""
    if not near.after or (fold(near.earlier), fold(near.before)) == ("world", "war"):
        return False
    is_a_common_noun = near.before.islower() or fold(near.earlier) in _DETERMINERS
    return is_a_common_noun or fold(near.after) in _AFTER_THE_PRONOUN or "'" in near.after


def _follows_a_monarch(written: str, near: _Neighbours) -> bool:
    earlier, before = fold(near.earlier), fold(near.before)
    if before == "the":
        return earlier in names.REGNAL_NAMES
    if before in names.REGNAL_NAMES or (earlier in _CROWNED and near.before.istitle()):
        return True
    # An heir, such as John Smith III.
    return earlier in names.REGNAL_NAMES and near.before.istitle() and bool(written[1:])


def _counts(written: str, near: _Neighbours) -> bool:
    before = fold(near.before)
    if before in _SERIES:
        return True
    if not written[1:] or before in _DETERMINERS - {"the"}:
        return False
    is_small = numbers.ROMAN[written.lower()] < _FIRST_THAT_MAY_BE_A_SIZE
    if _is_also_a_word(written):
        return is_small and written.isupper() and before not in ("", "president")
    return is_small or bool(written[2:])


def _dotted_word(found: re.Match[str]) -> str:
    written, near = found[0], _Neighbours.of(found)
    short = fold(written).removesuffix(".")
    if short == "ms":
        return "Miz" if written.istitle() and near.after else written
    if written == "v." and near.before.istitle() and near.after.istitle():
        return "versus"
    if short in spoken.DOTTED_TITLES and written.istitle() and near.after.istitle():
        return written if _opens(near.after) else spoken.DOTTED_TITLES[short].title()
    if short in spoken.DOTTED_BEFORE_A_NUMBER and _is_numbered(found):
        return _in_its_case(spoken.DOTTED_BEFORE_A_NUMBER[short], written) + " "
    if short in spoken.DOTTED:
        leads = written.islower() and bool(near.after)
        stop = "" if leads or not _ends_a_sentence(found) else "."
        return _in_its_case(spoken.DOTTED[short], written) + stop
    return written


def _is_numbered(found: re.Match[str]) -> bool:
    """ "No. 10 Downing Street" is, and the answer "No. 3 points to Ben" is not."""
    rest = found.string[found.end() :]
    counted = re.match(r" (?!1 )\d+ (?!was\b)[a-z]{2,}s\b| 1 (?:point|card|second)\b", rest)
    is_an_answer = fold(found[0]) == "no." and fold(_Neighbours.of(found).before) in ("", "or")
    return bool(re.match(r" ?\d", rest)) and not (counted and is_an_answer)


def _unsaid(found: re.Match[str]) -> str:
    text, start, end = found.string, found.start(), found.end()
    before, after = text[:start][-1:], text[end : end + 1]
    if found["short"]:
        said = _short_form(found)
    elif found["symbol"] == "#":
        said = "number" if after.isdigit() else "sharp" if before.isalpha() else "hash"
    elif found["symbol"] or found["currency"] or found["decade"] or _is_a_year(found):
        said = spoken.ways_to_say(found)[0]
    else:
        return found[0]
    return " " * before.isalnum() + said + " " * after.isalnum()


def _is_a_year(found: re.Match[str]) -> bool:
    return found[0].isdigit() and len(found[0]) == len("2000") and int(found[0]) in _YEARS


def _short_form(found: re.Match[str]) -> str:
    written, near = found["short"], _Neighbours.of(found)
    short, ways = fold(written), spoken.ways_to_say(found)
    if written.isupper() and not found.string.isupper():
        return found[0]  # Initials, as in "DR Congo".
    leads = short in _LEADING
    if short == "ft" and written.islower():
        feet, foot, featuring = spoken.AFTER_A_NAME[short]
        leads = near.after.istitle() and near.before.istitle()
        said = featuring if leads else foot if near.before == "1" else feet
    elif short in spoken.BEFORE_A_NAME:
        leads = _is_a_title(written, near)
        said = (spoken.BEFORE_A_NAME if leads else spoken.AFTER_A_NAME)[short][0]
    else:
        said = ways[short in _UNITS and near.before != "1"]
    has_a_stop = found[0].endswith(".") and not (leads and near.after) and _ends_a_sentence(found)
    return _in_its_case(said, written) + "." * has_a_stop


def _is_a_title(written: str, near: _Neighbours) -> bool:
    """A saint or a doctor, and no street or drive."""
    is_st = fold(written) == "st"
    if not near.after:
        return not (near.before.istitle() or (is_st and near.before))
    if not near.before[:1].isupper() and not near.before[:1].isdigit():
        return True
    if fold(near.before) in (*_DETERMINERS, "mount", "mt"):
        return True
    if near.after.islower() or near.earlier.isdigit():
        return False
    return not (is_st and (near.earlier == "on" or _opens(near.after) or _is_everyday(near.after)))


def _in_its_case(said: str, written: str) -> str:
    return said[0].upper() + said[1:] if written[0].isupper() else said


def _ends_a_sentence(found: re.Match[str]) -> bool:
    """Whether the dot of a short form is a full stop too."""
    rest = found.string[found.end() :]
    return not rest or (rest[0] == " " and _may_begin_a_sentence(_Neighbours.of(found).after))


def _may_begin_a_sentence(word: str) -> bool:
    return _opens(word) or (word[:1].isupper() and not _is_everyday(word))


def _closed_up(found: re.Match[str]) -> str:
    """Letters with no name after them are the host's own, and each is a sentence."""
    after = _Neighbours.of(found).after
    return found[0].replace(" ", "") if after and not _opens(after) else found[0]


def _with_its_gap(words: Sequence[str], at: int) -> str:
    """The word, and then a space or the end of a line."""
    word = words[at]
    if not word.endswith((".", "!", "?")):
        return f"{word} "
    earlier, before = ["", "", *words[:at]][-2:]
    after, later = [*words[at + 1 : at + 3], "", ""][:2]
    if not after[:1].isalpha() or _opens(after):
        return f"{word}\n"
    # Piper stops at a dot before a capital, whatever the dot is for.
    if _DOTTED_LETTERS.fullmatch(word):
        if after[0].islower():
            return f"{word} "
        is_a_noun = word.islower() or (before == "the" and earlier in ("in", "of", "to", "from"))
        return f"{word}\n" if is_a_noun and _may_begin_a_sentence(after) else f"{word[:-1]} "
    if _INITIAL.fullmatch(word) and _is_an_initial(_Neighbours(earlier, before, after), later):
        return f"{_LETTER_A if word == 'A.' else word[0]} "
    return f"{word}\n"


def _is_an_initial(near: _Neighbours, later: str) -> bool:
    """As in "John F. Kennedy", "F. Scott Fitzgerald" and "T. rex", but not "Cover T. Ben"."""
    before = fold(near.before)
    if near.after[0].islower():
        return True
    if not before or before in ("by", "of") or before.endswith((".", ":")):
        return near.after.isalpha() and later[:1].isupper() and not _opens(later)
    if not (near.before.istitle() and before.isalpha()) or before in spoken.NEVER_COUNTED:
        return False
    has_its_capital_anyway = not near.earlier[-1:].isalpha()
    as_a_verb = sum(count for (part, _), count in wordnet.uses(before).items() if part == "v")
    takes_a_letter = as_a_verb >= _EVERYDAY_USES or before in _LETTERED
    return before in names.TITLES or not (has_its_capital_anyway and takes_a_letter)


def _opens(word: str) -> bool:
    first = re.split(r"\W", word)[0]
    if first == _LETTER_A or first.isdigit():
        return True
    is_a_letter = len(first) == 1 and not re.match(r"\w'[A-Z]", word)
    return first[:1].isupper() and (is_a_letter or fold(first) in _OPENERS)


def _is_everyday(word: str) -> bool:
    plain = re.split(r"\W", fold(word))[0]
    counts = (wordnet.uses(one).values() for one in {plain, plain.removesuffix("s")} if one)
    return sum(map(sum, counts)) >= _EVERYDAY_USES
