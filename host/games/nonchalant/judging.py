"""Ruling on a word in Nonchalant: the letter rule, which is exact and final, then the category."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, filterfalse

from host import packs
from host.english import spoken, tokens
from host.english.text import ALPHABET, letters_of
from host.errors import HostError
from host.games.game import Field, Judging
from host.games.nonchalant.state import PACK
from host.packs.pack import Category
from host.phrasing.lines import line
from host.referee import Referee, Verdict
from host.referee.verdict import unreadable


def unavailable(answer: str, available: str, surnames: bool = False) -> str:
    """The capitals, in order, that an answer uses and may not; none, if it can be said without."""
    free = set(letters_of(available))
    gone = [used - free for used in _letters_used(answer, surnames)]
    return "".join(sorted(gone[0])) if all(gone) else ""


@lru_cache(maxsize=4096)
def _letters_used(answer: str, surnames: bool) -> tuple[frozenset[str], ...]:
    return tuple(
        frozenset(letters_of(way))
        for reading in tokens.readings(answer)
        for way in spoken.checked(tokens.bare(reading), surnames)
    )


def rule(
    referee: Referee, answer: str, category: Category, available: str, spoken: bool = False
) -> Verdict:
    if refusal := unreadable(answer):
        return refusal
    meant = referee.spelling_for(answer, category) if spoken else answer
    word, *others = (" ".join(tokens.bare(one)) for one in tokens.readings(meant))
    gone_from = partial(unavailable, available=available, surnames=referee.takes_surnames(category))
    gone = gone_from(word)
    if not gone:
        return referee.member(word, category)
    # How the recogniser chose to write a word is not the player's doing.
    spellings = chain(others, referee.other_spellings(word) if spoken else ())
    if spelling := next(filterfalse(gone_from, spellings), None):
        verdict, as_heard = (referee.member(one, category) for one in (spelling, word))
        return replace(as_heard, answer=spelling) if verdict.verdict != "yes" else verdict
    key = "nonchalant.gone_one" if len(gone) == 1 else "nonchalant.gone_many"
    return Verdict("no", "letters", line(key, letters=gone), word)


def _judge(referee: Referee, field: Field) -> Verdict:
    answer, label = field("answer"), field("category")
    if not any(map(str.isalnum, label)):
        raise HostError('"category" is empty.')
    category = packs.find_category(label) or Category(label)
    return rule(referee, answer, category, field("available", ALPHABET))


JUDGING = Judging(
    judge=_judge,
    example={"category": "fruit", "available": "ELMNO", "answer": "melon"},
    vote_topic=packs.label_key,
    is_made_up=lambda table: not packs.is_shipped(PACK.of(table.rules)),
)
