"""A marked sentence as the words that the classifier reads, each with its role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from host.understanding.classifier.encoding import OTHER, PLAYER, SPEAKER, TO, VALUE
from host.understanding.grammar import shipped
from host.understanding.meaning import Context
from host.understanding.utterance import Utterance, Word, split
from training.classifier.fillers import PLAYERS

_MARKS = {TO: "[to:{}]", PLAYER: "[player:{}]", VALUE: "[{}]", SPEAKER: "<{}>", OTHER: "{}"}
_MARKED = re.compile(r"(\[.*?\]|<.*?>)")

Tagged = list[tuple[Word, str]]


@dataclass(frozen=True)
class TrainingAct:
    words: Tagged
    label: str
    kind: str


@dataclass(frozen=True)
class TrainingSentence:
    acts: Sequence[TrainingAct]
    phase: str

    @property
    def said(self) -> Utterance:
        return replace(_split(""), words=tuple(word for act in self.acts for word, _ in act.words))


def tagged(marked: str) -> Tagged:
    return tagged_parts([marked])[0]


def tagged_parts(parts: Sequence[str]) -> list[Tagged]:
    """They are read as one sentence, since a word's marks depend on those round it."""
    roles: list[str] = []
    ends, so_far = [0], ""
    for part in parts:
        for piece in filter(None, _MARKED.split(f"{part} ")):
            so_far += unmarked(piece)
            role = next(one for one, mark in _MARKS.items() if piece.startswith(mark.split("{")[0]))
            roles += [role] * (len(_split(so_far).words) - len(roles))
        ends.append(len(roles))
    words = list(zip(_split(so_far).words, roles, strict=False))
    return [words[start:end] for start, end in pairwise(ends)]


def marked(words: Tagged) -> str:
    runs = []
    for role, run in groupby(words, lambda pair: pair[1]):
        text = " ".join(word.key + ("?" if word.question else "," * word.pause) for word, _ in run)
        bare = text.rstrip(",?")
        runs.append(_MARKS[role].format(bare) + text[len(bare) :])
    return " ".join(runs).rstrip(",")


def unmarked(marked: str) -> str:
    return re.sub(r"\[(\w+:)?|[]<>]", "", marked)


def _split(text: str) -> Utterance:
    return split(text, Context(None, "", PLAYERS), False, shipped().language)
