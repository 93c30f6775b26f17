"""The Whisper engine."""

from pathlib import Path

import numpy as np

from host import intents
from host.audio.sound import RATE, Samples
from host.hearing.engines import Hypothesis
from host.hearing.whisper.network import Network
from host.hearing.whisper.search import search, words_of
from host.hearing.whisper.spectrum import log_mel
from host.intents.meaning import Context
from host.text import ALPHABET

_TASK = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
_PROMPTS = {
    "letter": f" Challenge. Cover R. Host, repeat. Letters: {', '.join(ALPHABET)}.",
    "command": " Yes. No. Ready. Stop. Help. Repeat. Host, pause. Two. Six.",
    "word": " Single words: lemon, table, horse, angry, window.",
}


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)

    def transcribe(self, speech: Samples, context: Context) -> list[Hypothesis]:
        network, seconds = self._network, len(speech) / RATE
        mel = log_mel(np.pad(speech, RATE // 5))
        prompt = "".join(f" {name}." for name in context.players)
        prompt += _PROMPTS[intents.expects(context)]
        start = [network.token("<|startofprev|>"), *network.tokens(prompt)]
        start += map(network.token, _TASK)
        [found] = search(network, network.encode(mel), [(start, 6)], 6 + round(5 * seconds))
        return [Hypothesis(each.text, each.probability) for each in found if words_of(each.text)]
