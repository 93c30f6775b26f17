"""Well-known people. A name that is not listed may still be one.

Characters from stories and cartoons are here too, as a child knows them better than anyone real.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from host.english import lexicon, names, pronunciation, tokens
from host.english.spoken import usual
from host.english.text import MAX_LINE, fold, letters_of
from host.phrasing.lines import line
from host.referee.verdict import Verdict
from host.referee.word_lists import DATA, entries, once

_LISTS = DATA / "people"
_NEVER_SAID = ("notorious", "sensitive")
_HOUSEHOLD = {"film": 150, "music": 120, "sport": 40, "politics": 30, "history": 35, "writing": 30}
_HOUSEHOLD |= {"entertainment": 30, "football": 18, "science": 15, "art": 10, "film-makers": 8}
_HOUSEHOLD |= {"business": 8, "classical-and-jazz": 8}
"""How far down each list the names are known to nearly everyone."""

_DOUBLED = re.compile(r"([^aeiou])(?=\1)")

_MOST_WORDS = 8
_MOST_MIDDLE_NAMES = 3
_CANDIDATES = 12
_LONG_NAME = 12
"""Phonemes. In a name this long, one wrong sound is a slip and not somebody else."""
_LONG_WORD = 5

Words = tuple[str, ...]


def on_name(name: str, spoken: bool = False) -> Verdict:
    """A `spoken` name may be misspelled. A yes has the name as our lists spell it."""
    titled = tokens.without_carriers(name)
    untitled = names.without_titles(titled)
    shorter = (titled, untitled, names.without_suffix(untitled))
    listed = is_famous(name, spoken)
    if listed is None and any(_is_in_wordnet(" ".join(one)) for one in shorter):
        listed = name
    if listed:
        return _known_as(listed)
    return Verdict("unsure", "meaning", line("referee.unknown_name", name=name), name, known=False)


def _known_as(listed: str) -> Verdict:
    return Verdict("yes", "meaning", line("referee.famous", name=listed), listed)


def _is_in_wordnet(name: str) -> bool:
    """WordNet also has gods, saints and characters; only real people's entries give dates."""
    return " " in name and any(
        sense.is_individual and sense.topic == "person" and _has_dates(sense.definition)
        for sense in lexicon.nouns(lexicon.plain(name))
    )


def _has_dates(definition: str) -> bool:
    return definition.endswith(")") and any(map(str.isdigit, definition.rpartition("(")[2]))


@dataclass(frozen=True)
class _Index:
    by_spelling: Mapping[str, str]
    """By the letters alone, so that "Di Caprio" finds "DiCaprio"."""
    by_ends: Mapping[tuple[str, str], list[str]]
    by_initials: Mapping[str, list[str]]


def is_famous(name: str, spoken: bool = False) -> str | None:
    """The listed spelling of the name, or None."""
    words = _words(name)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    forms = _forms(words)
    for match in (_as_spelled, _by_ends, _by_ear) if spoken else (_as_spelled, _by_ends):
        for form in forms:
            if listed := match(form):
                return listed
    return None


def with_initials(letters: str) -> tuple[str, ...]:
    """Names that the host may say, best known first, with these initials in either order."""
    return tuple(_index().by_initials.get("".join(sorted(letters_of(letters))), ()))


def is_household_name(name: str) -> bool:
    return name in _household_names()


def warm() -> None:
    """Load the lists now, so that the first call does not wait for them."""
    _index()
    pronunciation.warm()


def _words(name: str) -> Words:
    """Folded, and with one spelling for "St" and "Saint", or "the Eighth" and "VIII"."""
    words = re.findall(r"[^\W_]+", fold(usual(name)).replace("'", ""))
    return tuple(names.with_numeral(words))


def _forms(words: Words) -> list[Words]:
    """The name whole, then without each title, then without "Jr". "Lady Gaga" keeps hers."""
    forms = [words]
    while len(forms[-1]) > 2 and forms[-1][0] in names.TITLES:
        forms.append(forms[-1][1:])
    shorter = (tuple(names.without_suffix(form)) for form in forms)
    forms += [form for form in shorter if len(form) > 1 and form not in forms]
    return forms


def _as_spelled(words: Words) -> str | None:
    return _index().by_spelling.get("".join(words))


def _by_ends(words: Words) -> str | None:
    """Middle names may be given or left out, but may not contradict the listed ones."""
    middle = words[1:-1]
    if len(words) < 2 or len(middle) > _MOST_MIDDLE_NAMES:
        return None
    for listed in _index().by_ends.get((words[0], words[-1]), ()):
        own = _forms(_words(listed))[-1][1:-1]
        if not middle or not own or {word[0] for word in middle} & {word[0] for word in own}:
            return listed
    return None


def _by_ear(words: Words) -> str | None:
    listed = _index().by_spelling
    nearest = process.extract(
        "".join(words), listed.keys(), scorer=fuzz.ratio, limit=_CANDIDATES, score_cutoff=55
    )
    for spelling, _, _ in nearest:
        if any(_could_be_heard(form, words) for form in _forms(_words(listed[spelling]))):
            return listed[spelling]
    return None


def _could_be_heard(listed: Words, heard: Words) -> bool:
    edits = pronunciation.distance(" ".join(listed), " ".join(heard))
    length = len(next(iter(pronunciation.pronunciations(" ".join(listed))), ()))
    if edits <= (length >= _LONG_NAME):
        return True
    return len(listed) == len(heard) > 1 and all(map(_same_word, listed, heard))


def _same_word(listed: str, heard: str) -> bool:
    """A known name that sounds different is no misspelling: Tom Banks is not Tom Hanks."""
    if (
        _DOUBLED.sub("", listed) == _DOUBLED.sub("", heard)
        or pronunciation.distance(listed, heard) == 0
    ):
        return True
    if _outlines(listed) & _outlines(heard):
        return True
    slips = (len(listed) >= 5) + (len(listed) >= 8)
    return OSA.distance(listed, heard) <= slips and not pronunciation.in_dictionary(heard)


def _outlines(word: str) -> set[Words]:
    """A longer word's sounds with the vowels left open: Mohammed is Muhammad."""
    return {
        tuple("" if sound[0] in "AEIOU" else sound for sound in reading)
        for reading in pronunciation.pronunciations(word)
        if len(reading) >= _LONG_WORD
    }


@cache
def _index() -> _Index:
    by_spelling: dict[str, str] = {}
    by_ends: dict[tuple[str, str], list[str]] = {}
    by_initials: dict[str, list[str]] = {}
    for _, name, sayable in sorted(_listed()):
        forms = _forms(_words(name))
        for form in forms:
            by_spelling.setdefault("".join(form), name)
        plain = forms[-1]
        if len(plain) < 2 or names.regnal_number(forms[0]):
            continue
        by_ends.setdefault((plain[0], plain[-1]), []).append(name)
        if sayable and (initials := _initials(name)):
            by_initials.setdefault(initials, []).append(name)
    return _Index(by_spelling, by_ends, by_initials)


def _initials(name: str) -> str:
    """In alphabetical order. Empty where a table could argue about them, as with a title."""
    first, *rest = map(letters_of, names.without_suffix(usual(name).split()))
    is_arguable = first.lower() in names.TITLES or any(map(str.isdigit, name))
    if not (first and rest and rest[-1]) or is_arguable:
        return ""
    return "".join(sorted(first[0] + rest[-1][0]))


@cache
def _household_names() -> frozenset[str]:
    return frozenset(name for stem, most in _HOUSEHOLD.items() for name in _names(stem)[:most])


def _names(field: str) -> list[str]:
    lines = (_LISTS / f"{field}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _listed() -> Iterator[tuple[float, str, bool]]:
    """Each name, with how far down its own list it stands and whether the host may say it."""
    for path in _LISTS.glob("*.txt"):
        listed = _names(path.stem)
        for place, name in enumerate(listed):
            yield (place + 1) / len(listed), name, path.stem not in _NEVER_SAID


def on_character(name: str, spoken: bool = False) -> Verdict | None:
    """A yes, if it is someone from a story or a cartoon."""
    name = name[:MAX_LINE]
    listed = _characters().get(letters_of(usual(name)))
    if spoken and not listed:
        listed = next((one for one in _characters().values() if _sounds_the_same(one, name)), None)
    return _known_as(listed) if listed else None


def _sounds_the_same(listed: str, heard: str) -> bool:
    as_many_words = len(listed.split()) == len(heard.split())
    return as_many_words and pronunciation.distance(listed.lower(), heard.lower()) == 0


def characters_with_initials(letters: str) -> tuple[str, ...]:
    """In either order, the best known first."""
    wanted = sorted(letters_of(letters))
    return tuple(
        name
        for name in _characters().values()
        if sorted(letters_of(name[0] + name.split()[-1][0])) == wanted
    )


@once
def _characters() -> dict[str, str]:
    listed = (name for _, names in entries("characters.txt") for name in names)
    return {letters_of(usual(name)): name for name in listed}
