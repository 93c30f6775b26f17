"""Made-up slips of a recogniser: a word lost, or written as one that sounds much the same."""

from dataclasses import replace
from random import Random

from host.understanding.classifier.encoding import OTHER
from training.classifier.sound_alikes import common_words, sound_alikes
from training.classifier.tagging import Tagged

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
    words = list(common_words())
    return " ".join(
        dice.choice(words[: dice.choice((150, None))]) for _ in range(dice.randint(3, 7))
    )
