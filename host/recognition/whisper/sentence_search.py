"""A beam search for whole sentences, which ranks them by their probability for each token.

By total probability a long sentence loses to its own first word, or to any word in the prompt.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.recognition.whisper.beam_search import is_speech, likeliest, words_of
from host.recognition.whisper.network import ROOT, Encoded, Floats, Network, PrefixTree

_WIDTH = 4
_LONGEST_COPY = 7
"""In tokens. A stutter or a set phrase is shorter."""
_FAVOUR = 2.0
"""In log probability."""
_HOPELESS = 5.0
"""In log probability, behind the best sentence of the same length."""
_FAR_BEHIND = 0.25
"""The same for each token, behind the best one that has ended."""


@dataclass(frozen=True)
class Transcription:
    text: str = ""
    pieces: tuple[tuple[str, float], ...] = ()
    """Each token as it is written, with its log probability. The end is the last, and empty."""
    tokens: tuple[int, ...] = ()
    node: int = ROOT

    @property
    def score(self) -> float:
        return sum(score for _, score in self.pieces)

    @property
    def mean_score(self) -> float:
        return self.score / max(len(self.pieces), 1)

    def word_probabilities(self) -> dict[str, float]:
        scores: list[tuple[str, float]] = []
        in_a_word = False
        for piece, score in self.pieces:
            if re.search(r"\w", piece):
                before = scores.pop() if in_a_word and not piece.startswith(" ") else ("", 0.0)
                scores.append((before[0] + piece, before[1] + score))
            in_a_word = piece[-1:].isalnum()
        return {word.strip(): math.exp(score) for word, score in scores}


def search_sentences(
    network: Network, encoded: Encoded, start: Sequence[int], longest: int, favoured: list[int]
) -> list[Transcription]:
    """The best first, and no two with the same words. `favoured` tokens are made likelier."""
    tree, end = PrefixTree(network, encoded), network.token("<|endoftext|>")
    live, ended = [Transcription()], list[Transcription]()
    branches: list[tuple[int, Sequence[int]]] = [(ROOT, start)]
    for _ in range(longest):
        grown = []
        for before, node, row in zip(live, *tree.extend(branches), strict=True):
            _favour(row, favoured)
            grown += _continuations(replace(before, node=node), row[: end + 1], network)
        kept = _best([one for one in grown if not is_copying(one.tokens, start)], end)
        ended += [one for one in kept if one.tokens[-1] == end and words_of(one.text)]
        bar = max((one.mean_score for one in ended), default=-math.inf) - _FAR_BEHIND
        live = [one for one in kept if one.tokens[-1] != end and one.mean_score > bar]
        branches = [(one.node, one.tokens[-1:]) for one in live]
        if not live:
            break
    ranked = sorted(ended, key=lambda one: one.mean_score)
    return sorted(
        {words_of(one.text): one for one in ranked}.values(), key=lambda one: -one.mean_score
    )


def is_copying(tokens: Sequence[int], prompt: Sequence[int]) -> bool:
    """Lost in unclear speech, Whisper repeats itself or its prompt, and is very sure of that."""
    last, earlier = tuple(tokens[-_LONGEST_COPY:]), (*prompt, *tokens[:-1])
    runs = (earlier[at : at + _LONGEST_COPY] for at in range(len(earlier) - _LONGEST_COPY + 1))
    return last in runs


def _continuations(before: Transcription, scores: Floats, network: Network) -> list[Transcription]:
    """A capital is no other word, so "magician" and "Magician" count together."""
    found: dict[str, tuple[int, str, float]] = {}
    for token in likeliest(scores)[:_WIDTH]:
        text = network.tokenizer.decode((*before.tokens, token))
        first, text, score = found.get(text.lower(), (token, text, -math.inf))
        found[text.lower()] = first, text, float(np.logaddexp(score, scores[token]))
    return [
        Transcription(
            text,
            (*before.pieces, (text[len(before.text) :], score)),
            (*before.tokens, token),
            before.node,
        )
        for token, text, score in found.values()
        if is_speech(text)
    ]


def _favour(scores: Floats, tokens: list[int]) -> None:
    """They remain log probabilities."""
    gained = np.exp(scores[tokens]).sum() * math.expm1(_FAVOUR)
    scores[tokens] += _FAVOUR
    scores -= np.log1p(gained)


def _best(grown: list[Transcription], end: int) -> list[Transcription]:
    """Those that differ only in capitals and stops would crowd out those with other words."""
    best: dict[tuple[str, bool], Transcription] = {}
    for one in sorted(grown, key=lambda one: -one.score):
        best.setdefault((words_of(one.text), one.tokens[-1] == end), one)
    kept = list(best.values())[:_WIDTH]
    return [one for one in kept if one.score > kept[0].score - _HOPELESS]
