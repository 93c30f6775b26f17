"""What Noggin asks the referee about a call: the letters, then the words, then what they mean."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from host.english.text import letters_of
from host.games.noggin.letters import ANSWER_WORDS, as_said, fits, violation
from host.referee import Referee, Verdict
from host.referee.lexicon import tokens
from host.referee.verdict import unreadable
from host.referee.votes import REAL_WORD

_BEST_FIRST = {"yes": 0, "unsure": 1, "no": 2}
_MOST_SPELLINGS = 4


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
