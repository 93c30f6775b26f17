"""How far to believe that a sound was a whole sentence, and in each way of writing it."""

from collections.abc import Mapping, Sequence

import numpy as np

from host.english import pronunciation
from host.recognition.transcript import Hypothesis
from host.recognition.whisper.beam_search import words_of
from host.recognition.whisper.sentence_search import Transcription
from host.recognition.whisper.spotter import NO_LABEL

_FEWEST_WORDS = 3
_SURE, _ONE_CLEAR_VOICE, _WORDS, _BABBLE = -0.45, -0.7, -0.9, -1.6
"""Mean log probabilities of a token."""
_SPOTTED_SECONDS = 2.0, 3.0
"""The spotter knows only short sounds, so between these lengths it loses its say."""
_SHARPNESS = 8
"""Each sentence counts as if it had this many tokens."""
_NON_WORD = 2.5
"""In log probability. By its mean alone, "I'm Breller" would beat "umbrella"."""
_SURE_WORD = 0.45
_SLOWEST_SPEECH, _FASTEST_SPEECH = 6.5, 25
"""In characters a second."""


def of_likely_length(sentences: Sequence[Transcription], seconds: float) -> list[Transcription]:
    """Whisper may loop; or stop at a pause, and keep only the first try of "rabbit, no, whale"."""
    texts = [words_of(one.text) for one in sentences]

    def is_cut_off(text: str) -> bool:
        short = len(text.split()) >= _FEWEST_WORDS and len(text) < _SLOWEST_SPEECH * seconds
        return short and any(one.startswith(text) and " " in one[len(text) :] for one in texts)

    return [
        one
        for one, text in zip(sentences, texts, strict=True)
        if len(text) < _FASTEST_SPEECH * seconds and not is_cut_off(text)
    ]


def sentence_share(
    sentences: Sequence[Transcription], spotted: Mapping[str, float], seconds: float
) -> float:
    """The spotter follows the loudest voice, so a letter called over talk is still a letter."""
    if not sentences or len(words_of(sentences[0].text).split()) < _FEWEST_WORDS:
        return 0.0
    clarity = np.interp(sentences[0].mean_score, (_BABBLE, _WORDS), (0, 1))
    unlabelled = sum(spotted[label] for label in NO_LABEL)
    return float(clarity * np.interp(seconds, _SPOTTED_SECONDS, (unlabelled, 1)))


def is_one_clear_voice(sentence: Transcription) -> bool:
    return sentence.mean_score > _ONE_CLEAR_VOICE


def sentence_hypotheses(sentences: Sequence[Transcription], share: float) -> list[Hypothesis]:
    if not share or not sentences:
        return []
    weights = np.exp(
        [_SHARPNESS * one.mean_score - _NON_WORD * _non_words(one) for one in sentences]
    )
    return [
        Hypothesis(
            one.text.strip().rstrip(".,! "),
            float(chance),
            _unsure_words(one, sentences),
            garbled=one.mean_score < _SURE,
        )
        for one, chance in zip(sentences, share * weights / weights.sum(), strict=True)
    ]


def _non_words(sentence: Transcription) -> int:
    words = words_of(sentence.text).split()
    return sum(word.isalpha() and not pronunciation.in_dictionary(word) for word in words)


def _unsure_words(sentence: Transcription, rivals: Sequence[Transcription]) -> frozenset[str]:
    """A doubt between "pear", "Pear" and "pair" is no doubt about what was said."""
    words = sentence.word_probabilities()
    others = {word: chance for one in rivals for word, chance in one.word_probabilities().items()}

    def by_sound(word: str) -> float:
        alike = (
            one for one in others if one not in words and pronunciation.distance(one, word) == 0
        )
        return words[word] + sum(map(others.__getitem__, alike))

    unlikely = (word for word in words if words[word] < _SURE_WORD)
    return frozenset(words_of(word) for word in unlikely if by_sound(word) < _SURE_WORD)
