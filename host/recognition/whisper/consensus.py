"""What several readings of an unclear sentence agree on: minimum Bayes risk decoding.

Lost in a sound, a model makes up a fluent sentence and is sure of it. But another model, or the
same one after another prompt, makes up a different one.
"""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from host.recognition.transcript import Hypothesis
from host.recognition.whisper.beam_search import words_of

_LARGER, _SMALLER, _AS_WORDS = 1.0, 0.5, 1.0
_SHARPNESS = 20
_GARBLED = 0.25
"""The share of a reading's words that the others are expected to differ in."""
_SURE_WORD = 0.7
_FEWEST_WORDS = 3
_CUT_SHORT = 0.15
"""The trust in a word or two, where the sound was a sentence and only they could be made out."""


def consensus(
    larger: Sequence[Hypothesis],
    smaller: Sequence[Hypothesis],
    as_words: Sequence[Sequence[Hypothesis]],
) -> list[Hypothesis]:
    """From each model's readings as a sentence, and the larger one's after the short prompts."""
    sources = [(larger, _LARGER), (smaller, _SMALLER), *((one, _AS_WORDS) for one in as_words)]
    texts: dict[str, str] = {}
    weights: dict[str, float] = {}
    for readings, trust in sources:
        total = sum(one.probability for one in readings)
        for one in readings:
            key = words_of(one.text)
            texts.setdefault(key, one.text)
            weights[key] = weights.get(key, 0.0) + trust * one.probability / max(total, 1e-30)
    split = [key.split() for key in texts]
    belief = np.array(list(weights.values())) / sum(weights.values())
    errors = [[Levenshtein.distance(one, truth) / len(truth) for truth in split] for one in split]
    risks = np.einsum("ht,t->h", errors, belief)
    chances = np.sqrt(belief) * np.exp(-_SHARPNESS * (risks - risks.min()))

    def unsure(words: list[str]) -> frozenset[str]:
        support = {word: belief[[word in one for one in split]].sum() for word in words}
        return frozenset(word for word in words if support[word] < _SURE_WORD)

    return [
        Hypothesis(
            text,
            float(chance) * (1 if len(words) >= _FEWEST_WORDS else _CUT_SHORT),
            unsure(words),
            garbled=bool(risk > _GARBLED),
        )
        for text, words, chance, risk in zip(
            texts.values(), split, chances / chances.sum(), risks, strict=True
        )
    ]
