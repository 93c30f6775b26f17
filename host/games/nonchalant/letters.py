"""The letter rule: a word may use only the letters that are left. It is exact and final."""

from functools import lru_cache

from host.english import spoken
from host.english.text import letters_of
from host.referee.lexicon import tokens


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
