"""A beam search for a word or two. It tells them apart by their letters, not capitals and stops."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from host.recognition.whisper.network import ROOT, Encoded, Floats, Network, PrefixTree

_FAINTEST = 0.004
"""A sentence this much less likely than the best is dropped."""
_BRANCHES = 12
_WIDE_STEPS = 7
"""Past so many tokens this is talk or a long request, and a narrow beam will do."""
_NARROW = 3
_STOPS = re.compile(r"[.,!?;:]+")
_SPEECH = re.compile(r"""[\w\s.,!?;:'"&+-]*""")
"""Whisper puts what is not speech in brackets, stars or musical notes."""
_STUCK = re.compile(r"\b(\w+)(\W+\1\b){2}", re.IGNORECASE)
"""A word three times running: Whisper has lost its way."""


@dataclass
class Sentence:
    text: str
    probability: float
    """Summed over the ways of writing it."""
    tokens: tuple[int, ...] = ()
    node: int = ROOT


def words_of(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.casefold()))


def is_speech(text: str) -> bool:
    return bool(_SPEECH.fullmatch(text)) and not _STUCK.search(text)


@dataclass
class _Beam:
    width: int
    live: list[Sentence]
    ended: dict[str, Sentence] = field(default_factory=dict)

    def advance(self, network: Network, scores: Floats, width: int) -> None:
        end = network.token("<|endoftext|>")
        grown: dict[str, Sentence] = {}
        for sentence, row in zip(self.live, scores, strict=True):
            ending = Sentence(sentence.text.strip(), sentence.probability * float(np.exp(row[end])))
            _pool(self.ended, words_of(sentence.text), ending)
            for token in likeliest(row[:end]):
                tokens = (*sentence.tokens, token)
                text = network.tokenizer.decode(tokens)
                if is_speech(text):
                    probability = sentence.probability * float(np.exp(row[token]))
                    longer = Sentence(text, probability, tokens, sentence.node)
                    _pool(grown, _STOPS.sub(".", text.casefold()), longer)
        best = max(each.probability for each in (*grown.values(), *self.ended.values()))
        self.live = [s for s in _ranked(grown)[:width] if s.probability > best * _FAINTEST]


def search(
    network: Network, encoded: Encoded, starts: Sequence[tuple[Sequence[int], int]], longest: int
) -> list[list[Sentence]]:
    """For each (prompt, beam width), the likeliest whole sentences of up to `longest` tokens."""
    tree = PrefixTree(network, encoded)
    beams = [_Beam(width, [Sentence("", 1.0)]) for _, width in starts]
    branches: list[tuple[int, Sequence[int]]] = [(ROOT, prompt) for prompt, _ in starts]
    for step in range(longest):
        nodes, scores = tree.extend(branches)
        for sentence, node in zip((s for beam in beams for s in beam.live), nodes, strict=True):
            sentence.node = node
        for beam in beams:
            rows, scores = scores[: len(beam.live)], scores[len(beam.live) :]
            if beam.live:
                beam.advance(network, rows, beam.width if step < _WIDE_STEPS else _NARROW)
        branches = [(s.node, s.tokens[-1:]) for beam in beams for s in beam.live]
        if not branches:
            break
    return [_ranked(beam.ended) for beam in beams]


def likeliest(row: Floats) -> list[int]:
    near = np.flatnonzero(row > row.max() + np.log(_FAINTEST / 2))
    return [int(token) for token in near[np.argsort(-row[near])[:_BRANCHES]]]


def _pool(sentences: dict[str, Sentence], key: str, sentence: Sentence) -> None:
    """Add the sentence's probability to its like, and keep the likelier way of writing it."""
    if other := sentences.get(key):
        total = other.probability + sentence.probability
        sentence = max(other, sentence, key=lambda each: each.probability)
        sentence.probability = total
    sentences[key] = sentence


def _ranked(sentences: dict[str, Sentence]) -> list[Sentence]:
    return sorted(sentences.values(), key=lambda each: -each.probability)
