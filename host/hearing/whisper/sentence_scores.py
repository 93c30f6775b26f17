"""How far to believe that a sound was a whole sentence, and in each way of writing it."""

from collections.abc import Mapping, Sequence

import numpy as np

from host.hearing.transcript import Hypothesis
from host.hearing.whisper.beam_search import words_of
from host.hearing.whisper.sentence_search import Transcription
from host.hearing.whisper.spotter import NO_LABEL

_FEWEST_WORDS = 3
_CLEAR, _GARBLED = -0.9, -1.6
"""Mean log probabilities of a token."""
_SPOTTED_SECONDS = 2.0, 3.0
"""The spotter knows only short sounds, so between these lengths it loses its say."""
_SHARPNESS = 8
"""Each sentence counts as if it had this many tokens."""
_SURE_WORD = 0.45


def sentence_share(
    sentences: Sequence[Transcription], spotted: Mapping[str, float], seconds: float
) -> float:
    """The spotter follows the loudest voice, so a letter called over talk is still a letter."""
    if not sentences or len(words_of(sentences[0].text).split()) < _FEWEST_WORDS:
        return 0.0
    clarity = np.interp(sentences[0].mean_score, (_GARBLED, _CLEAR), (0, 1))
    unlabelled = sum(spotted[label] for label in NO_LABEL)
    return float(clarity * np.interp(seconds, _SPOTTED_SECONDS, (unlabelled, 1)))


def sentence_hypotheses(sentences: Sequence[Transcription], share: float) -> list[Hypothesis]:
    if not share:
        return []
    weights = np.exp([_SHARPNESS * one.mean_score for one in sentences])
    return [
        Hypothesis(one.text.strip().rstrip(".,! "), float(chance), _unsure_words(one))
        for one, chance in zip(sentences, share * weights / weights.sum(), strict=True)
    ]


def _unsure_words(sentence: Transcription) -> frozenset[str]:
    words = sentence.word_probabilities()
    return frozenset(word for word, chance in words.items() if chance < _SURE_WORD)
