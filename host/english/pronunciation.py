"""How words sound: pronunciations, homophones, and how far apart two phrases are by ear."""

import re
from functools import lru_cache
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from host.english.letter_to_sound import guesses
from host.english.lexicon import american
from host.english.romanisation import romanised
from host.english.sorted_lines import table
from host.english.text import fold, letters_of

Phonemes = tuple[str, ...]

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)*")
_MOST_READINGS = 16
_VOWELS = "AEIOU"
# Sounds that a room and a small microphone blur into one another.
_BLURRED = ("P B", "T D", "K G", "F V TH DH", "S Z", "SH ZH CH JH", "M N NG")
_UNSTRESSED = {"IH": "AH", "ER": "AH", "UH": "AH", "AO": "AA"}
_FAMILY = {sound: family for family in _BLURRED for sound in family.split()}


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> tuple[Phonemes, ...]:
    """The ways to say a word or a phrase, guessed from the spelling where it is unknown."""
    if listed := _listed(word):
        return listed
    parts = [_listed(part) or guesses(part) for part in _WORD.findall(fold(romanised(word)))]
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
    american("colour")


def _listed(word: str) -> tuple[Phonemes, ...]:
    spelling = fold(word).strip()
    return _look_up(spelling) or _look_up(american(spelling))


def _look_up(spelling: str) -> tuple[Phonemes, ...]:
    sounds = () if " " in spelling else table("by_spelling").starting(f"{spelling} ")
    return tuple(tuple(sound.split()) for sound in sounds)


@lru_cache(maxsize=8192)
def distance(a: str, b: str) -> int:
    """Phoneme edits between the closest readings of two phrases."""
    return min(Levenshtein.distance(one, other) for one in _readings(a) for other in _readings(b))


def name_distance(heard: str, name: str) -> int:
    """As `distance`, but for a name, which people say and recognisers spell in more ways than a
    dictionary lists: "Aida" is Ada, and "Shivon" is Siobhan."""
    pairs = [(one, other) for one in _as_name(heard) for other in _as_name(name)]
    # Where the spelling is made up, its vowels say little, and enough consonants will do.
    if any(_same_consonants(*pair) for pair in pairs) and not all(
        map(in_dictionary, heard.split())
    ):
        return 0
    return min(Levenshtein.distance(*pair) for pair in pairs)


def sound_alike(name: str, other: str) -> bool:
    """Whether two players' names are too close to tell apart across a table."""
    if fold(name).split() == fold(other).split():
        return True
    # The vowels of a guessed pronunciation are not to be trusted.
    guessed = not all(map(in_dictionary, f"{name} {other}".split()))
    return any(
        _alike(one, two, guessed) for one in pronunciations(name) for two in pronunciations(other)
    )


def vowels(sounds: Phonemes) -> list[str]:
    return [sound for sound in sounds if sound[0] in _VOWELS]


def _readings(phrase: str) -> tuple[Phonemes, ...]:
    """As `pronunciations`, but a word with no letters, such as "7", still counts for itself."""
    return pronunciations(phrase) or (tuple(fold(phrase).strip()),)


@lru_cache(maxsize=4096)
def _as_name(phrase: str) -> frozenset[Phonemes]:
    readings = _readings(phrase) + guesses(letters_of(phrase).lower())
    # In a short name the one vowel is all that tells Tim from Tom.
    return frozenset(
        tuple(_UNSTRESSED.get(sound, sound) for sound in each) if len(vowels(each)) > 1 else each
        for each in readings
    )


def _same_consonants(one: Phonemes, other: Phonemes) -> bool:
    return len(one) == len(other) >= 5 and _blur(one) == _blur(other)


def _alike(one: Phonemes, other: Phonemes, guessed: bool) -> bool:
    if guessed and _blur(one) == _blur(other):
        return True
    edits = Levenshtein.distance(one, other)
    if edits != 1:
        return edits == 0
    same_vowels = vowels(one) == vowels(other)
    return same_vowels or _blur(one) == _blur(other) or min(len(one), len(other)) >= 4


def _blur(sounds: Phonemes) -> list[str]:
    return ["vowel" if sound[0] in _VOWELS else _FAMILY.get(sound, sound) for sound in sounds]
