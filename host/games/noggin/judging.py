"""Ruling on a call in Noggin: the letters, then the words, then what they mean.

The letter rule of each action card is exact, and needs no dictionary.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from host.english import names, tokens
from host.english.text import letters_of
from host.errors import HostError
from host.games.game import Field
from host.phrasing.lines import Line, line
from host.referee import Referee, Verdict
from host.referee.verdict import unreadable
from host.referee.votes import REAL_WORD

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
_BEST_FIRST = {"yes": 0, "unsure": 1, "no": 2}
_MOST_SPELLINGS = 4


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


def rule(referee: Referee, answer: str, action: str, letters: str, spoken: bool = False) -> Verdict:
    """If the call was `spoken`, any real homophone that fits counts."""
    if refusal := unreadable(answer):
        return refusal
    verdict = rule_unvoted(referee, answer, action, letters_of(letters), spoken)
    return verdict if verdict.check == "letters" else referee.with_vote(vote_topic(action), verdict)


def vote_topic(action: str) -> str:
    """A vote on a one-word card is about the word being real, so it holds for all three."""
    return REAL_WORD if ANSWER_WORDS[action] == 1 else f"({action})"


@lru_cache(maxsize=4096)
def rule_unvoted(referee: Referee, answer: str, action: str, letters: str, spoken: bool) -> Verdict:
    """The host's own verdict, whatever earlier tables have voted."""
    answer = as_said(action, letters, answer)
    if action == "initials":
        return _rule_on_name(referee, " ".join(tokens.without_carriers(answer)), letters, spoken)
    wanted = ANSWER_WORDS[action]
    words = _with_compounds(referee, tokens.content_words(answer, wanted), wanted, spoken)
    verdict = _rule_on_words(referee, words, action, letters)
    if not spoken or verdict.verdict == "yes" or len(words) != wanted:
        return verdict
    spellings = islice(_fitting_homophones(referee, words, action, letters), _MOST_SPELLINGS)
    others = (_rule_on_words(referee, one, action, letters) for one in spellings)
    return min([verdict, *others], key=_merit)


def _fitting_homophones(
    referee: Referee, words: list[str], action: str, letters: str
) -> Iterator[list[str]]:
    return (one for one in referee.homophones(words) if fits(action, letters, " ".join(one)))


def _merit(verdict: Verdict) -> tuple[int, bool, bool]:
    return _BEST_FIRST[verdict.verdict], not verdict.known, verdict.check == "letters"


def _with_compounds(referee: Referee, words: list[str], wanted: int, spoken: bool) -> list[str]:
    """Joins "ice cream" as one side of a pair, and a "rain bow" that a recognizer has split."""
    for at in range(len(words) - 1 if wanted < len(words) <= 2 * wanted else 0):
        closed, hyphenated = words[at] + words[at + 1], f"{words[at]}-{words[at + 1]}"
        if spoken and referee.word(closed).verdict == "yes":
            joined = closed
        elif (spoken or wanted == 2) and referee.has_meaning(hyphenated):
            joined = hyphenated
        else:
            continue
        return _with_compounds(referee, [*words[:at], joined, *words[at + 2 :]], wanted, spoken)
    return words


def _rule_on_words(referee: Referee, words: list[str], action: str, letters: str) -> Verdict:
    answer = " ".join(words)
    if reason := violation(action, letters, answer):
        return Verdict("no", "letters", reason, answer)
    if len(words) == 1:
        return referee.word(answer)
    if action == "describe":
        return referee.describes(*words)
    return referee.linked(*words) if action == "association" else referee.unlinked(*words)


def _rule_on_name(referee: Referee, name: str, letters: str, spoken: bool) -> Verdict:
    verdict = referee.well_known(name, spoken)
    # A recognizer may write "Kate Blanchett"; the referee knows how she spells it.
    judged = verdict.answer if spoken and fits("initials", letters, verdict.answer) else name
    if reason := violation("initials", letters, judged):
        return Verdict("no", "letters", reason, name)
    return replace(verdict, answer=judged)


def as_character(referee: Referee, name: str, letters: str, spoken: bool) -> Verdict | None:
    """A yes for someone from a story or a cartoon, who will do for Initials with a child."""
    verdict = referee.character(" ".join(tokens.without_carriers(name)), spoken)
    return verdict if verdict and fits("initials", letters, verdict.answer) else None


def judge(referee: Referee, field: Field) -> Verdict:
    answer, action, letters = field("answer"), field("action").lower(), letters_of(field("letters"))
    if action not in ANSWER_WORDS:
        raise HostError(f'"action" must be one of {", ".join(ANSWER_WORDS)}.')
    if len(letters) != 2:
        raise HostError('"letters" must be two letters, such as "AM".')
    return rule(referee, answer, action, letters)
