"""The letter rule of each action card. It is exact, and needs no dictionary."""

from collections import Counter
from collections.abc import Mapping

from host.english import names
from host.english.text import letters_of
from host.phrasing.lines import Line, line
from host.referee.lexicon import tokens

ANSWER_WORDS: Mapping[str, int] = {
    "describe": 2,
    "bookend": 1,
    "neither": 1,
    "association": 2,
    "middle": 1,
    "initials": 2,
    "disassociation": 2,
}
"""How many words each action takes. A name for Initials may have more."""

_SHORTEST_WORD = 3


def fits(action: str, letters: str, answer: str) -> bool:
    """Whether a call keeps the card's letter rule, real word or not."""
    return violation(action, letters, answer) is None


def violation(action: str, letters: str, answer: str) -> Line | None:
    """Why a call breaks the card's letter rule, or None if any way of saying it keeps it."""
    return _violation(action, letters_of(letters), as_said(action, letters, answer))


def as_said(action: str, letters: str, answer: str) -> str:
    """The reading of a call that keeps the letter rule, or else its usual one."""
    usual, *others = readings = tokens.readings(answer)
    fitting = (one for one in readings if not _violation(action, letters_of(letters), one))
    return next(fitting, usual) if others else usual


def _violation(action: str, letters: str, answer: str) -> Line | None:
    if action == "initials":
        return _name_violation(letters, tokens.without_carriers(answer))
    words = tokens.content_words(answer, ANSWER_WORDS[action])
    if len(words) != ANSWER_WORDS[action]:
        return line("noggin.needs_one" if ANSWER_WORDS[action] == 1 else "noggin.needs_two")
    if len(words) == 2:
        return _pair_violation(letters, words)
    word, spelling = words[0], letters_of(words[0])
    if len(spelling) < _SHORTEST_WORD:
        return line("noggin.too_short", word=word)
    return _WORD_RULES[action](letters, word, spelling)


def _bookend_violation(letters: str, word: str, spelling: str) -> Line | None:
    first, last = spelling[0], spelling[-1]
    if sorted(first + last) == sorted(letters):
        return None
    if first in letters:
        return line("noggin.ends_in", word=word, letter=last)
    return line("noggin.starts_with", word=word, letter=first)


def _neither_violation(letters: str, word: str, spelling: str) -> Line | None:
    used = "".join(sorted(set(letters) & set(spelling)))
    return line("noggin.contains", word=word, letters=used) if used else None


def _middle_violation(letters: str, word: str, spelling: str) -> Line | None:
    inside = spelling[1:-1]
    missing = next(iter(Counter(letters) - Counter(inside)), None)
    if missing is None:
        return None
    key = "noggin.only_one_inside" if missing in inside else "noggin.not_inside"
    return line(key, word=word, letter=missing)


_WORD_RULES = {
    "bookend": _bookend_violation,
    "neither": _neither_violation,
    "middle": _middle_violation,
}


def _pair_violation(letters: str, words: list[str]) -> Line | None:
    for word in words:
        if len(letters_of(word)) < 2:
            return line("noggin.no_word_at_all", word=word)
    initials = [tokens.initial(word) for word in words]
    for word, initial in zip(words, initials, strict=True):
        if initial not in letters:
            return line("noggin.starts_with", word=word, letter=initial)
    if sorted(initials) != sorted(letters):
        return line("noggin.both_start_with", letter=initials[0])
    return None


def _name_violation(letters: str, words: list[str]) -> Line | None:
    # "Sir Elton John" is E J; so is any reading of a name that a table would allow.
    titled = names.without_suffix(words)
    whole = titled if names.regnal_number(words) else words
    readings = [name for name in (names.without_titles(titled), titled, whole) if len(name) > 1]
    initials = [tokens.initial(name[0]) + tokens.initial(name[-1]) for name in readings]
    if any(sorted(pair) == sorted(letters) for pair in initials):
        return None
    if not initials or len(initials[0]) < 2:
        return line("noggin.needs_name")
    return line("noggin.initials_are", name=" ".join(words), letters=initials[0])
