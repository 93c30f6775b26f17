"""How words sound: pronunciations, homophones, and how far apart two phrases are by ear."""

from host.sounds.comparing import distance, name_distance, sound_alike
from host.sounds.dictionary import homophones, in_dictionary, pronunciations, warm

__all__ = [
    "distance",
    "homophones",
    "in_dictionary",
    "name_distance",
    "pronunciations",
    "sound_alike",
    "warm",
]
