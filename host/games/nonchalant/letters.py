"""The letter rule: a word may use only the letters that are left. It is exact and final."""

from host.referee.lexicon import tokens
from host.text import letters_of


def unavailable(answer: str, available: str, surnames: bool = False) -> str:
    """The capitals, in order, that an answer uses and may not."""
    words = tokens.bare(answer)
    checked = tokens.surname(words) if surnames else "".join(words)
    return "".join(sorted(set(letters_of(checked)) - set(letters_of(available))))
