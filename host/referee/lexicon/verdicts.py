"""Rulings on words as words. An unknown one is never wrong: it goes to the table."""

from host.phrasing.lines import line
from host.referee.lexicon import dictionary, forms
from host.referee.verdict import Verdict


def on_word(word: str) -> Verdict:
    """Any two words can be hyphenated, so a compound must be a listed one."""
    match dictionary.standing(word):
        case "word":
            return Verdict("yes", "word", line("referee.good_word", word=word), word)
        case "name":
            return Verdict("unsure", "word", line("referee.only_a_name", word=word), word)
    return _unknown(word, word)


def why_no_pair(first: str, second: str) -> Verdict | None:
    """Nothing, if these are two different words that the host knows."""
    answer = f"{first} {second}"
    for word in (first, second):
        if not dictionary.is_known(word):
            return _unknown(word, answer)
    if forms.key(first) == forms.key(second):
        return Verdict("no", "meaning", line("referee.same_word"), answer)
    return None


def _unknown(word: str, answer: str) -> Verdict:
    return Verdict("unsure", "word", line("referee.unknown_word", word=word), answer, known=False)
