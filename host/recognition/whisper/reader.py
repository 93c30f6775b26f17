"""One Whisper model, and its two ways of reading a sound: as a word or two, or as a sentence."""

from functools import lru_cache
from pathlib import Path

from host.recognition.transcript import Hypothesis
from host.recognition.whisper.beam_search import Sentence, search, words_of
from host.recognition.whisper.network import Encoded, Network
from host.recognition.whisper.prompts import as_said, favoured_words, prompts_for, sentence_prompt
from host.recognition.whisper.sentence_scores import of_likely_length
from host.recognition.whisper.sentence_search import Transcription, search_sentences
from host.understanding.meaning import Context

TwoReadings = tuple[list[Hypothesis], list[Hypothesis]]
"""After each of the two prompts."""

_TOKENS_A_SECOND = 6
_BEAMS = 6, 4


class Reader:
    def __init__(self, folder: Path) -> None:
        self._network = network = Network(folder)
        self.encode = network.encode
        self._first_token = lru_cache(lambda word: network.tokens(f" {word}")[0])

    def words(self, sound: Encoded, seconds: float, context: Context) -> TwoReadings:
        starts = zip(map(self._network.start, prompts_for(context)), _BEAMS, strict=True)
        first, second = search(self._network, sound, list(starts), _most_tokens(seconds))
        return _hypotheses(first, context), _hypotheses(second, context)

    def sentences(self, sound: Encoded, seconds: float, context: Context) -> list[Transcription]:
        start = self._network.start(sentence_prompt(context))
        favoured = list(map(self._first_token, favoured_words(context)))
        found = search_sentences(self._network, sound, start, _most_tokens(seconds), favoured)
        return of_likely_length(found, seconds)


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
