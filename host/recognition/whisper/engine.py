"""The Whisper engine: one pass of the encoder, read as a sentence, as a word or two, or both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from host import understanding
from host.audio.sound import RATE, Samples
from host.models.runtime import shared
from host.recognition.transcript import Hypothesis, Transcript
from host.recognition.whisper.consensus import consensus
from host.recognition.whisper.fusion import Decodings, fuse
from host.recognition.whisper.network import Encoded, Floats, log_mel, loudness
from host.recognition.whisper.reader import Reader, TwoReadings
from host.recognition.whisper.sentence_scores import (
    is_one_clear_voice,
    sentence_hypotheses,
    sentence_share,
)
from host.recognition.whisper.sentence_search import Transcription
from host.recognition.whisper.spotter import NO_LABEL, TWO_AT_ONCE, Spotter
from host.understanding.meaning import Context

_SILENCE = RATE // 5
_SURELY_TWO = 0.6
_SURELY_SPOTTED = 0.97
_SENTENCE_SECONDS = 1.3
"""With its margins, three words take longer than this."""
_SURELY_A_SENTENCE = 0.85
_TOO_LONG_FOR_A_WORD = 2.2
_TRUST_IN_THE_LARGER = 0.75


@dataclass
class _Listening:
    """One model at one sound. Each reading is made only if it is asked for."""

    reader: Reader
    mel: Floats
    seconds: float
    context: Context

    @cached_property
    def encoded(self) -> Encoded:
        return self.reader.encode(self.mel)

    @cached_property
    def words(self) -> TwoReadings:
        return self.reader.words(self.encoded, self.seconds, self.context)

    @cached_property
    def sentences(self) -> list[Transcription]:
        return self.reader.sentences(self.encoded, self.seconds, self.context)


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._reader, self._spotter = Reader(folder), Spotter()
        self._larger: Reader | None = None

    def load_second_opinion(self, model: str) -> None:
        self._larger = shared(model, Reader)

    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        heard, spotted = self._listen(speech, context)
        if spotted_alone := _beyond_doubt(spotted, heard.seconds, context):
            return Transcript([spotted_alone])
        sentences = heard.sentences if heard.seconds > _SENTENCE_SECONDS else []
        share = sentence_share(sentences, spotted, heard.seconds)
        hypotheses = sentence_hypotheses(sentences, share)
        if share < _SURELY_A_SENTENCE:
            hypotheses += _scaled(fuse(Decodings(*heard.words, spotted), context), 1 - share)
        second_opinion = None
        if self._larger:
            again = replace(heard, reader=self._larger)
            second_opinion = partial(_second_opinion, heard, again, spotted, share)
        return Transcript(
            _ranked(hypotheses),
            spotted[TWO_AT_ONCE] > _SURELY_TWO,
            share >= _SURELY_A_SENTENCE and is_one_clear_voice(sentences[0]),
            second_opinion,
        )

    def decodings(self, speech: Samples, context: Context) -> Decodings:
        """What the fusion of a word or two starts from."""
        heard, spotted = self._listen(speech, context)
        return Decodings(*heard.words, spotted)

    def sentences(self, speech: Samples, context: Context) -> list[Transcription]:
        """The sound read as a sentence, whatever else it may have been."""
        return self._listen(speech, context)[0].sentences

    def _listen(self, speech: Samples, context: Context) -> tuple[_Listening, dict[str, float]]:
        mel = log_mel(np.pad(speech, _SILENCE))
        heard = _Listening(self._reader, mel, len(speech) / RATE, context)
        return heard, self._spotter.chances(heard.encoded.states, loudness(mel))


def _beyond_doubt(spotted: dict[str, float], seconds: float, context: Context) -> Hypothesis | None:
    """The decoder takes four fifths of the time, and seldom overturns a spotter this sure."""
    label = max(spotted, key=spotted.__getitem__)
    sure = label not in NO_LABEL and spotted[label] >= _SURELY_SPOTTED
    if not sure or seconds > _TOO_LONG_FOR_A_WORD or understanding.expects(context) == "word":
        return None
    meant = understanding.match(label, context).name != "none"
    return Hypothesis(label, spotted[label]) if meant else None


def _second_opinion(
    heard: _Listening, again: _Listening, spotted: dict[str, float], first_share: float
) -> list[Hypothesis]:
    """The larger model's readings, pooled with the smaller one's."""
    share, hypotheses = 0.0, list[Hypothesis]()
    if first_share or heard.seconds > _TOO_LONG_FOR_A_WORD:
        share = sentence_share(again.sentences, spotted, heard.seconds)
    if share:
        larger, smaller = (sentence_hypotheses(one.sentences, 1) for one in (again, heard))
        hypotheses = _scaled(consensus(larger, smaller, again.words), share)
    if share < _SURELY_A_SENTENCE:
        first, second = (
            _scaled(larger, _TRUST_IN_THE_LARGER) + _scaled(smaller, 1 - _TRUST_IN_THE_LARGER)
            for larger, smaller in zip(again.words, heard.words, strict=True)
        )
        hypotheses += _scaled(fuse(Decodings(first, second, spotted), heard.context), 1 - share)
    return _ranked(hypotheses)


def _scaled(hypotheses: Sequence[Hypothesis], share: float) -> list[Hypothesis]:
    return [replace(one, probability=one.probability * share) for one in hypotheses]


def _ranked(hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda one: -one.probability)
