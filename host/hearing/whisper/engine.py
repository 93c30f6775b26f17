"""The Whisper engine: one pass of the encoder, read as a sentence, as a word or two, or both."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from host.audio.sound import RATE, Samples
from host.hearing.transcript import Hypothesis, Transcript
from host.hearing.whisper.beam_search import Sentence, search, words_of
from host.hearing.whisper.fusion import Decodings, fuse
from host.hearing.whisper.network import Encoded, Network
from host.hearing.whisper.prompts import as_said, favoured_words, prompts_for, sentence_prompt
from host.hearing.whisper.sentence_scores import (
    of_likely_length,
    sentence_hypotheses,
    sentence_share,
)
from host.hearing.whisper.sentence_search import Transcription, search_sentences
from host.hearing.whisper.spectrum import log_mel, loudness
from host.hearing.whisper.spotter import TWO_AT_ONCE, Spotter
from host.intents.meaning import Context

_SILENCE = RATE // 5
_TOKENS_A_SECOND = 6
_BEAMS = 6, 4
_SURELY_TWO = 0.6
_SENTENCE_SECONDS = 1.3
"""With its margins, three words take longer than this."""
_SURELY_A_SENTENCE = 0.85
_ONE_CLEAR_VOICE = -0.7
"""The mean log probability of a token."""


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._spotter = Spotter()

    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        encoded, spotted = self._encoded(speech)
        seconds, overlapping = len(speech) / RATE, spotted[TWO_AT_ONCE] > _SURELY_TWO
        sentences = (
            self._sentences(encoded, seconds, context) if seconds > _SENTENCE_SECONDS else []
        )
        share = sentence_share(sentences, spotted, seconds)
        hypotheses = sentence_hypotheses(sentences, share)
        if share < _SURELY_A_SENTENCE:
            words = fuse(self._decodings(encoded, spotted, seconds, context), context)
            hypotheses += [replace(one, probability=one.probability * (1 - share)) for one in words]
        hypotheses.sort(key=lambda one: -one.probability)
        clear = share >= _SURELY_A_SENTENCE and sentences[0].mean_score > _ONE_CLEAR_VOICE
        return Transcript(hypotheses, overlapping, clear)

    def decodings(self, speech: Samples, context: Context) -> Decodings:
        """What the fusion of a word or two starts from."""
        return self._decodings(*self._encoded(speech), len(speech) / RATE, context)

    def sentences(self, speech: Samples, context: Context) -> list[Transcription]:
        """The sound read as a sentence, whatever else it may have been."""
        return self._sentences(self._encoded(speech)[0], len(speech) / RATE, context)

    def _encoded(self, speech: Samples) -> tuple[Encoded, dict[str, float]]:
        mel = log_mel(np.pad(speech, _SILENCE))
        encoded = self._network.encode(mel)
        return encoded, self._spotter.chances(encoded.states, loudness(mel))

    def _sentences(self, encoded: Encoded, seconds: float, context: Context) -> list[Transcription]:
        start = self._network.start(sentence_prompt(context))
        favoured = [self._network.tokens(f" {word}")[0] for word in favoured_words(context)]
        found = search_sentences(self._network, encoded, start, _most_tokens(seconds), favoured)
        return of_likely_length(found, seconds)

    def _decodings(
        self, encoded: Encoded, spotted: dict[str, float], seconds: float, context: Context
    ) -> Decodings:
        starts = zip(map(self._network.start, prompts_for(context)), _BEAMS, strict=True)
        found = search(self._network, encoded, list(starts), _most_tokens(seconds))
        first, second = (_hypotheses(each, context) for each in found)
        return Decodings(first, second, spotted)


def _most_tokens(seconds: float) -> int:
    return round(_TOKENS_A_SECOND * (1 + seconds))


def _hypotheses(found: list[Sentence], context: Context) -> list[Hypothesis]:
    names = {words_of(name) for name in context.players}
    return [
        Hypothesis(as_said(each.text, context), each.probability)
        for each in found
        if (words := words_of(each.text)) and not (words in names and _goes_on(each, found))
    ]


def _goes_on(name: Sentence, found: list[Sentence]) -> bool:
    """Whisper may stop at a name when the answer after it is unclear, making a call a mere buzz."""
    said = words_of(name.text).split()
    longer = [each for each in found if words_of(each.text).split()[: len(said)] == said]
    more = sum(each.probability for each in longer if set(words_of(each.text).split()) != set(said))
    return more > name.probability / 2
