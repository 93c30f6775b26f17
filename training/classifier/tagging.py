"""A marked sentence as the words that the classifier reads, each with its tag."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from host.understanding.classifier.encoding import OTHER, SPEAKER, VALUE
from host.understanding.grammar import shipped
from host.understanding.meaning import Context
from host.understanding.utterance import Utterance, Word, split
from training.classifier.fillers import PLAYERS

_MARKED = re.compile(r"(\[.*?\]|<.*?>)")
_TAGS = {"[": VALUE, "<": SPEAKER}

Tagged = list[tuple[Word, int]]


@dataclass(frozen=True)
class TrainingSentence:
    words: Tagged
    label: str
    phase: str

    @property
    def said(self) -> Utterance:
        return replace(_split(""), words=tuple(word for word, _ in self.words))


def tagged(marked: str) -> Tagged:
    words = _split(unmarked(marked)).words
    tags: list[int] = []
    so_far = ""
    for part in _MARKED.split(marked):
        so_far += unmarked(part)
        tags += [_TAGS.get(part[:1], OTHER)] * (len(_split(so_far).words) - len(tags))
    return list(zip(words, tags, strict=False))


def marked(words: Tagged) -> str:
    runs = []
    for tag, run in groupby(words, lambda pair: pair[1]):
        text = " ".join(word.key + ("?" if word.question else "," * word.pause) for word, _ in run)
        bare = text.rstrip(",?")
        runs.append(
            {VALUE: "[{}]", SPEAKER: "<{}>"}.get(tag, "{}").format(bare) + text[len(bare) :]
        )
    return " ".join(runs).rstrip(",")


def unmarked(marked: str) -> str:
    return re.sub(r"[][<>]", "", marked)


def _split(text: str) -> Utterance:
    return split(text, Context(None, "", PLAYERS), False, shipped().language)
