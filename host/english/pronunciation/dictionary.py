"""The CMU pronouncing dictionary."""

import re
from functools import lru_cache
from itertools import islice, product

from host.english.pronunciation.guessing import Phonemes, guesses
from host.english.sorted_lines import table
from host.english.text import fold

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)*")
_MOST_READINGS = 16


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> tuple[Phonemes, ...]:
    """The ways to say a word or a phrase, guessed from the spelling where it is unknown."""
    if listed := _listed(word):
        return listed
    parts = [_listed(part) or guesses(part) for part in _WORD.findall(fold(word))]
    readings = islice(product(*parts), _MOST_READINGS) if parts else ()
    return tuple(dict.fromkeys(sum(reading, ()) for reading in readings))


def in_dictionary(word: str) -> bool:
    """Whether its sound is known and not guessed. Many surnames and brands are in there too."""
    return bool(_listed(word))


@lru_cache(maxsize=1024)
def homophones(word: str) -> tuple[str, ...]:
    """Other spellings with the same sound."""
    own = fold(word).strip()
    others = (other for sound in pronunciations(word) for other in spellings(sound))
    return tuple(dict.fromkeys(other for other in others if other != own))


def spellings(sound: Phonemes) -> list[str]:
    return list(filter(str.isalpha, table("by_sound").starting(f"{'-'.join(sound)} ")))


def warm() -> None:
    """Load the spellings now, so that the first look-up does not wait for them."""
    _american("colour")


def _listed(word: str) -> tuple[Phonemes, ...]:
    spelling = fold(word).strip()
    return _look_up(spelling) or _look_up(_american(spelling))


def _look_up(spelling: str) -> tuple[Phonemes, ...]:
    sounds = () if " " in spelling else table("by_spelling").starting(f"{spelling} ")
    return tuple(tuple(sound.split()) for sound in sounds)


def _american(spelling: str) -> str:
    from breame.spelling import get_american_spelling

    return str(get_american_spelling(spelling))
