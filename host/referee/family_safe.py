"""Keeps what the host and its bots volunteer fit for a family. Players may say what they like."""

import re
from functools import lru_cache

from host.english import lexicon, wordnet
from host.english.wordnet import Sense
from host.referee import dictionary
from host.referee.word_lists import entries, once

_COARSE_USAGE = frozenset({"obscenity", "ethnic slur", "disparagement"})
_COARSE_DEFINITION = re.compile(
    r"\b(offensive (term|name|word)s?|obscene|vulgar|derogatory|disparaging|pejorative|slur"
    r"|street names?|(homo|hetero|bi)?sex(ual(ly|ity)?)?\b(?! that)|genital|copulat|erotic"
    r"|prostitut|excrement|feces|defecat|narcotic|mentally retarded)"
)
_MEANINGS_CHECKED = 2


@lru_cache(maxsize=8192)
def is_safe(text: str) -> bool:
    """Whether a word or phrase is safe to say unasked."""
    term = lexicon.plain(text)
    meanings = lexicon.meanings(term)[:_MEANINGS_CHECKED]
    return not has_coarse_word(term) and not any(map(is_coarse, meanings))


def is_coarse(sense: Sense) -> bool:
    usages = {word for usage in sense.related(";u") for word in usage.words}
    coarse_words = lexicon.defining_words(sense) & _avoided()["coarse"]
    return bool(
        usages & _COARSE_USAGE or coarse_words or _COARSE_DEFINITION.search(sense.definition)
    )


def has_coarse_word(text: str, kinds: tuple[str, ...] = ("coarse", "grim")) -> bool:
    """Whether any word of `text`, with any ending, is on one of the lists named."""
    for word in re.findall(r"[a-z]+", lexicon.plain(text)):
        stems = {word, lexicon.singular(word)}
        stems.update(*(lexicon.lemmas(word, part) for part in wordnet.PARTS_OF_SPEECH))
        if any(stems & _avoided()[kind] for kind in kinds):
            return True
    return False


def is_coarse_word(word: str) -> bool:
    """A plain word, with any ending. It needs no word data, so it is quick from the start."""
    return not _listed()["coarse"].isdisjoint(
        (word, word.removesuffix("s"), *lexicon.verb_stems(word))
    )


def is_innocent_phrase(term: str) -> bool:
    return any(sense.topic in ("animal", "plant", "food") for sense in lexicon.meanings(term))


@once
def _listed() -> dict[str, frozenset[str]]:
    return {kind: frozenset(words) for kind, words in entries("avoided.txt")}


@once
def _avoided() -> dict[str, frozenset[str]]:
    return _listed() | {"coarse": _listed()["coarse"] | dictionary.stems().taboo}


@lru_cache(maxsize=16384)
def is_unfit_member(member: str) -> bool:
    """For a word on a category's own list, where the category settles which sense is meant."""
    words = lexicon.singular_words(member)
    return member.islower() and any(not kind.isdisjoint(words) for kind in _avoided().values())
