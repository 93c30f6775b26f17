"""A beam search for whole sentences, which ranks them by their probability for each token.

By total probability a long sentence loses to its own first word, or to any word in the prompt.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from host.hearing.whisper.beam_search import is_speech, likeliest, words_of
from host.hearing.whisper.network import ROOT, Encoded, Network, PrefixTree

_WIDTH = 4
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
        return {words_of(word): math.exp(score) for word, score in scores}


def search_sentences(
    network: Network, encoded: Encoded, start: Sequence[int], longest: int
) -> list[Transcription]:
    """The best first, and no two with the same words."""
    tree, end = PrefixTree(network, encoded), network.token("<|endoftext|>")
    live, ended = [Transcription()], list[Transcription]()
    branches: list[tuple[int, Sequence[int]]] = [(ROOT, start)]
    for _ in range(longest):
        grown = []
        for before, node, row in zip(live, *tree.extend(branches), strict=True):
            for token in likeliest(row[: end + 1])[:_WIDTH]:
                tokens = (*before.tokens, token)
                text = network.tokenizer.decode(tokens)
                pieces = (*before.pieces, (text[len(before.text) :], float(row[token])))
                if is_speech(text):
                    grown.append(Transcription(text, pieces, tokens, node))
        kept = _best(grown, end)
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


def _best(grown: list[Transcription], end: int) -> list[Transcription]:
    """Those that differ only in capitals and stops would crowd out those with other words."""
    best: dict[tuple[str, bool], Transcription] = {}
    for one in sorted(grown, key=lambda one: -one.score):
        best.setdefault((words_of(one.text), one.tokens[-1] == end), one)
    kept = list(best.values())[:_WIDTH]
    return [one for one in kept if one.score > kept[0].score - _HOPELESS]
