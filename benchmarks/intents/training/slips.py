"""Made-up slips of a recogniser: a word lost, or written as one that sounds much the same."""

from dataclasses import replace
from functools import cache
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benchmarks.intents.training.tagging import Tagged
from host import sounds
from host.intents.classifier.encoding import OTHER
from host.referee.lexicon import spelling_lists

_COMMON_WORDS = 4000
_SHORTEST = 4
"""In words. Less than this has too little left to go by."""


def misheard(words: Tagged, dice: Random) -> Tagged:
    """The value and the speaker are left alone: a slip in them is no longer what was meant."""
    plain = [at for at, (_, tag) in enumerate(words) if tag == OTHER]
    if len(words) < _SHORTEST or not plain:
        return words
    words = list(words)
    for at in sorted(dice.sample(plain, min(len(plain), 1 + len(words) // 9)), reverse=True):
        word = words[at][0]
        alike = sound_alikes(word.key)
        if alike and dice.random() < 0.75:
            other = dice.choice(alike)
            words[at] = replace(word, key=other, written=other), OTHER
        elif len(word.key) <= 3 and word.key not in ("no", "not"):
            del words[at]
    return words


def jumble(dice: Random) -> str:
    words = list(_common())
    return " ".join(
        dice.choice(words[: dice.choice((150, None))]) for _ in range(dice.randint(3, 7))
    )


@cache
def sound_alikes(key: str) -> list[str]:
    if key in ("no", "not") or not key.isalpha():
        return []
    sound = sounds.pronunciations(key)[0]
    near = process.extract(
        sound, _common(), scorer=Levenshtein.distance, score_cutoff=1 + (len(sound) > 4), limit=8
    )
    return [word for _, _, word in near if word != key]


@cache
def _common() -> dict[str, sounds.Phonemes]:
    words = spelling_lists.counts().common[:_COMMON_WORDS]
    return {word: sounds.pronunciations(word)[0] for word in words if sounds.in_dictionary(word)}
