"""The Whisper engine: one pass of the encoder, read by the decoder and by the spotter."""

from pathlib import Path

import numpy as np

from host.audio.sound import RATE, Samples
from host.hearing.transcript import Hypothesis, Transcript
from host.hearing.whisper.beam_search import Sentence, search, words_of
from host.hearing.whisper.fusion import Decodings, fuse
from host.hearing.whisper.network import Network
from host.hearing.whisper.prompts import as_said, prompts_for
from host.hearing.whisper.spectrum import log_mel, loudness
from host.hearing.whisper.spotter import TWO_AT_ONCE, Spotter
from host.intents.meaning import Context

_SILENCE = RATE // 5
_TOKENS_A_SECOND = 6
_BEAMS = 6, 4
_SURELY_TWO = 0.6


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._spotter = Spotter()

    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        decodings = self.decodings(speech, context)
        overlapping = decodings.spotted[TWO_AT_ONCE] > _SURELY_TWO
        return Transcript(fuse(decodings, context), overlapping)

    def decodings(self, speech: Samples, context: Context) -> Decodings:
        mel = log_mel(np.pad(speech, _SILENCE))
        encoded = self._network.encode(mel)
        starts = zip(map(self._network.start, prompts_for(context)), _BEAMS, strict=True)
        longest = round(_TOKENS_A_SECOND * (1 + len(speech) / RATE))
        first, second = (
            _hypotheses(found, context)
            for found in search(self._network, encoded, list(starts), longest)
        )
        return Decodings(first, second, self._spotter.chances(encoded.states, loudness(mel)))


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
