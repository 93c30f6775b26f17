"""How words sound: pronunciations, homophones, and how far apart two phrases are by ear."""

from host.sounds.comparing import distance, name_distance, sound_alike, vowels
from host.sounds.dictionary import homophones, in_dictionary, pronunciations, spellings, warm
from host.sounds.guessing import Phonemes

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
