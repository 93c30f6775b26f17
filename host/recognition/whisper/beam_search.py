"""A beam search that tells readings apart by their words, not by capitals and stops."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.audio.sound import RATE, Samples
from host.recognition.trimming import loud_seconds
from host.recognition.whisper.network import ROOT, Floats, Network, PrefixTree, log_mel

_FAINTEST = 0.01
"""A reading this much less likely than the best is dropped."""
_WIDTH = 8
_TOKENS_A_SECOND = 6
_LOUDEST_WORD = 0.5
"""In loud seconds. By its probability alone, an unclear sentence loses to its own first word."""
_STOPS = re.compile(r"[.,!?;:]+")
_SPEECH = re.compile(r"""[\w\s.,!?;:'"&+-]*""")
"""Whisper puts what is not speech in brackets, stars or musical notes."""
_STUCK = re.compile(r"\b(\w+)(\W+\1\b){3}", re.IGNORECASE)
"""A word four times running: Whisper has lost its way."""


@dataclass(frozen=True)
class Sentence:
    text: str = ""
    probability: float = 1.0
    """Summed over the ways of writing it."""
    tokens: tuple[int, ...] = ()
    steps: tuple[tuple[int, float], ...] = ()
    """After each token, the length of the text and its probability."""
    node: int = ROOT
    judgements: Sequence[float] = ()
    """Once it has ended: what an adapted model makes of the utterance, if these were its words."""

    def word_probabilities(self) -> dict[str, float]:
        """Of each word, given those before it."""
        found, before = {}, 1.0
        for word in re.finditer(r"[\w']+", self.text):
            after = next(so_far for length, so_far in self.steps if length >= word.end())
            found[word[0].casefold()], before = after / before, after
        return found


def words_of(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.casefold()))


def search(network: Network, speech: Samples, prompt: str) -> list[Sentence]:
    """The likeliest whole sentences, best first. One may be empty."""
    tree, end = PrefixTree(network, network.encode(log_mel(speech))), network.token("<|endoftext|>")
    fewest = int(loud_seconds(speech) / _LOUDEST_WORD)
    live, ended = [Sentence()], dict[str, Sentence]()
    branches: list[tuple[int, Sequence[int]]] = [(ROOT, network.start(prompt))]
    for _ in range(round(_TOKENS_A_SECOND * (1 + len(speech) / RATE))):
        grown: dict[str, Sentence] = {}
        for before, node, chances, judged in zip(live, *tree.extend(branches), strict=True):
            ending = before.probability * float(chances[end])
            whole = replace(before, probability=ending, judgements=judged.tolist())
            if not 0 < len(words_of(whole.text).split()) < fewest:
                _pool(ended, words_of(whole.text), whole)
            for token in _likeliest(chances[:end]):
                tokens, probability = (*before.tokens, token), before.probability * chances[token]
                text = network.tokenizer.decode(tokens)
                if _SPEECH.fullmatch(text) and not _STUCK.search(text):
                    longer = Sentence(text, float(probability), tokens, before.steps, node)
                    _pool(grown, _STOPS.sub(".", text.casefold()), longer)
        rivals = (one.probability for one in (*grown.values(), *ended.values()) if one.text)
        least = _FAINTEST * max(rivals, default=0)
        live = [
            replace(one, steps=(*one.steps, (len(one.text), one.probability)))
            for one in _ranked(grown)[:_WIDTH]
            if one.probability > least
        ]
        if not (branches := [(one.node, one.tokens[-1:]) for one in live]):
            break
    found = _ranked(ended)
    return [one for one in found if one.probability >= _FAINTEST * found[0].probability]


def _likeliest(chances: Floats) -> list[int]:
    near = np.flatnonzero(chances > chances.max() * _FAINTEST / 2)
    return [int(token) for token in near[np.argsort(-chances[near])[:_WIDTH]]]


def _pool(sentences: dict[str, Sentence], key: str, sentence: Sentence) -> None:
    """Add the sentence's probability to its like, and keep the likelier way of writing it."""
    if other := sentences.get(key):
        likelier = max(other, sentence, key=lambda each: each.probability)
        sentence = replace(likelier, probability=other.probability + sentence.probability)
    sentences[key] = sentence


def _ranked(sentences: dict[str, Sentence]) -> list[Sentence]:
    return sorted(sentences.values(), key=lambda each: -each.probability)
