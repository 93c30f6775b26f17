"""Common words that a recogniser might write for another."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.english import pronunciation
from host.referee import dictionary

_COMMON_WORDS = 4000


@cache
def sound_alikes(key: str) -> list[str]:
    if key in ("no", "not") or not key.isalpha():
        return []
    sound = pronunciation.pronunciations(key)[0]
    near = process.extract(
        sound,
        common_words(),
        scorer=Levenshtein.distance,
        score_cutoff=1 + (len(sound) > 4),
        limit=8,
    )
    return [word for _, _, word in near if word != key]


@cache
def common_words() -> dict[str, pronunciation.Phonemes]:
    words = dictionary.counts().common[:_COMMON_WORDS]
    return {
        word: pronunciation.pronunciations(word)[0]
        for word in words
        if pronunciation.in_dictionary(word)
    }
