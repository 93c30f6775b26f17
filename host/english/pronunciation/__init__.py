"""How words sound: pronunciations, homophones, and how far apart two phrases are by ear."""

from host.english.pronunciation.comparing import distance, name_distance, sound_alike, vowels
from host.english.pronunciation.dictionary import (
    homophones,
    in_dictionary,
    pronunciations,
    spellings,
    warm,
)
from host.english.pronunciation.guessing import Phonemes

__all__ = [
    "Phonemes",
    "distance",
    "homophones",
    "in_dictionary",
    "name_distance",
    "pronunciations",
    "sound_alike",
    "spellings",
    "vowels",
    "warm",
]
