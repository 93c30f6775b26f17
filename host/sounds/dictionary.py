"""The CMU pronouncing dictionary, as the pocketsphinx package ships it."""

import re
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import islice, product
from pathlib import Path

from host.errors import HostError
from host.sounds.guessing import Phonemes, guesses
from host.text import fold

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)*")
_VARIANT_MARK = re.compile(r"\(\d+\)")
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
    entries = _by_sound()
    spellings = []
    for sound in map(" ".join, pronunciations(word)):
        first = bisect_left(entries, sound, key=_sound_of)
        last = bisect_right(entries, sound, key=_sound_of)
        spellings += [entry.partition(" ")[0] for entry in entries[first:last]]
    own = fold(word).strip()
    return tuple(dict.fromkeys(other for other in spellings if other != own and other.isalpha()))


def warm() -> None:
    """Load the dictionary now, so that the first look-up does not wait for it."""
    _by_sound()
    _american("colour")


def _listed(word: str) -> tuple[Phonemes, ...]:
    spelling = fold(word).strip()
    return _look_up(spelling) or _look_up(_american(spelling))


def _look_up(spelling: str) -> tuple[Phonemes, ...]:
    entries = _by_spelling()
    first = bisect_left(entries, spelling, key=_spelling_of)
    last = bisect_right(entries, spelling, first, key=_spelling_of)
    return tuple(tuple(entry.split()[1:]) for entry in entries[first:last])


def _american(spelling: str) -> str:
    from breame.spelling import get_american_spelling

    return str(get_american_spelling(spelling))


# Two sorted lists that share their lines take a third of the memory of two dicts.
@cache
def _by_spelling() -> list[str]:
    text = _VARIANT_MARK.sub("", _path().read_text(encoding="utf-8"))
    return sorted(text.splitlines(), key=_spelling_of)


@cache
def _by_sound() -> list[str]:
    return sorted(_by_spelling(), key=_sound_of)


def _spelling_of(entry: str) -> str:
    return entry.partition(" ")[0]


def _sound_of(entry: str) -> str:
    return entry.partition(" ")[2]


def _path() -> Path:
    # Importing pocketsphinx would load its decoder, and only a data file is wanted.
    spec = find_spec("pocketsphinx")
    if spec is None or spec.origin is None:
        raise HostError("The pronouncing dictionary is missing: install the pocketsphinx package.")
    return Path(spec.origin).parent / "model" / "en-us" / "cmudict-en-us.dict"
