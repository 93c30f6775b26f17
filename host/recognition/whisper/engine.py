"""The Whisper engine: one reading by the adapted model, and the larger one's for a free answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from host import understanding
from host.audio.sound import RATE, Samples
from host.english import pronunciation
from host.models.runtime import shared
from host.recognition.transcript import LONGEST_LETTER_SOUND, Hypothesis, Transcript
from host.recognition.whisper import language_model
from host.recognition.whisper.beam_search import Sentence, search, words_of
from host.recognition.whisper.network import Network
from host.recognition.whisper.prompts import answer_prompt, as_said, moment_prompt
from host.understanding.meaning import TABLE_TALK, Context

_SURELY_TWO = 0.3
_SURE_WORD = 0.45
_WORDS_A_DOUBT = 2
_ODDS_OF_A_CUE_WORD, _ODDS_OF_A_COMMAND = 12.0, 3.5
_SILENCE = RATE // 5
_TRUST_IN_THE_LARGER = 0.6
_LEAST = 0.003
"""What a model is taken to allow a reading that it did not find."""


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._larger: Network | None = None

    def load_second_opinion(self, model: str) -> None:
        self._larger = shared(model, Network)

    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        found = search(self._network, speech, moment_prompt(context))
        hypotheses = _expecting_the_table(_hypotheses(found, context), context)
        shares = [one.probability for one in found]
        _, finished, two = np.average([one.judgements for one in found], 0, shares)
        larger = self._larger
        again = partial(_second_opinion, larger, speech, context, hypotheses) if larger else None
        return Transcript(hypotheses, float(finished), bool(two > _SURELY_TWO), again)


def _hypotheses(found: Sequence[Sentence], context: Context) -> list[Hypothesis]:
    # What the search missed of a long sentence is mostly the same thing in other words.
    doubts = max(len(found[0].text.split()) / _WORDS_A_DOUBT, 1)
    gist = sum(one.probability for one in found) ** (1 / doubts)
    names = words_of(" ".join(context.players)).split()
    weights = [one.probability * language_model.odds(one.text, names) for one in found]
    return _ranked(
        Hypothesis(
            as_said(one.text, context),
            gist * weight / sum(weights),
            _unsure_words(one, found),
            *one.judgements[:1],
        )
        for one, weight in zip(found, weights, strict=True)
        if words_of(one.text)
    )


def _expecting_the_table(hypotheses: Sequence[Hypothesis], context: Context) -> list[Hypothesis]:
    """Training had too few takes of each rare command and cue word to show how likely they are."""

    def odds(text: str) -> float:
        is_a_word = " " not in text and len(text.rstrip("?")) > LONGEST_LETTER_SOUND
        intent = understanding.match(text, context) if is_a_word else TABLE_TALK
        if intent.is_a_letter:
            return _ODDS_OF_A_CUE_WORD
        is_a_command = intent.name != TABLE_TALK.name and understanding.expects(context) != "word"
        return _ODDS_OF_A_COMMAND if is_a_command else 1.0

    weights = [one.probability * odds(one.text) for one in hypotheses]
    total = 1 + sum(weights) - sum(one.probability for one in hypotheses)
    return _ranked(
        replace(one, probability=weight / total)
        for one, weight in zip(hypotheses, weights, strict=True)
    )


def _unsure_words(sentence: Sentence, rivals: Sequence[Sentence]) -> frozenset[str]:
    """A doubt between "pear" and "pair" is no doubt about what was said."""
    words = sentence.word_probabilities()
    if len(words) <= _WORDS_A_DOUBT:
        return frozenset()
    others = {word: chance for one in rivals for word, chance in one.word_probabilities().items()}

    def by_sound(word: str) -> float:
        alike = (one for one in others.keys() - words if pronunciation.distance(one, word) == 0)
        return words[word] + sum(map(others.__getitem__, alike))

    return frozenset(one for one in words if words[one] < _SURE_WORD and by_sound(one) < _SURE_WORD)


def _second_opinion(
    larger: Network, speech: Samples, context: Context, first: Sequence[Hypothesis]
) -> list[Hypothesis]:
    """The larger model knows more words, and the adapted one knows rooms. Both must agree."""
    second = _hypotheses(search(larger, np.pad(speech, _SILENCE), answer_prompt(context)), context)
    readings = {words_of(one.text): one for one in (*second, *first)}
    weights, total = dict.fromkeys(readings, 1.0), 0.0
    for trust, hypotheses in ((1 - _TRUST_IN_THE_LARGER, first), (_TRUST_IN_THE_LARGER, second)):
        chances = {words_of(one.text): one.probability for one in reversed(hypotheses)}
        total += trust * sum(chances.values())
        for words in weights:
            weights[words] *= (chances.get(words, 0) + _LEAST) ** trust
    shares = (total * weight / sum(weights.values()) for weight in weights.values())
    return _ranked(
        replace(one, probability=share)
        for one, share in zip(readings.values(), shares, strict=True)
    )


def _ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda one: -one.probability)
