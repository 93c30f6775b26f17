"""Clean takes made into examples: other speakers, in noise, over talk, and two at once."""

from collections.abc import Sequence

import numpy as np

from benchmarks.hearing import rooms
from benchmarks.hearing.training.speech import COVERS, WORDS, Take
from host.audio.sound import RATE, Samples
from host.hearing.whisper.spotter import NOISE, OTHER_WORD, TALK, TWO_AT_ONCE
from host.text import ALPHABET

_SHARES = {
    "letter": 0.25,
    "word": 0.2,
    "cover": 0.2,
    OTHER_WORD: 0.2,
    TALK: 0.07,
    TWO_AT_ONCE: 0.05,
    NOISE: 0.03,
}


class Examples:
    def __init__(self, takes: Sequence[Take], seed: int) -> None:
        self._dice = np.random.default_rng(seed)
        self._takes: dict[str, list[Take]] = {kind: [] for kind in _SHARES}
        kinds = dict.fromkeys(ALPHABET, "letter") | dict.fromkeys(WORDS, "word")
        kinds |= dict.fromkeys(COVERS, "cover")
        for take in takes:
            self._takes[kinds.get(take[0], take[0])].append(take)
        self._letters = [samples for _, _, samples in self._takes["letter"]]
        self._talk = [samples for _, _, samples in self._takes[TALK]]

    def next(self) -> tuple[str, Samples]:
        dice = self._dice
        kind = str(dice.choice(list(_SHARES), p=list(_SHARES.values())))
        if kind == TALK:
            talk = rooms.talk(self._talk, int(dice.uniform(0.4, 2.2) * RATE), dice)
            return kind, self._in_a_room(talk) if dice.random() < 0.4 else talk
        if kind == NOISE:
            return kind, self._in_a_room(rooms.outburst(self._any("letter")[2], dice), talkers=0)
        if kind == TWO_AT_ONCE:
            return kind, self._in_a_room(self._two_at_once(), talkers=0.1)
        label, _, speech = self._any(kind)
        if dice.random() < 0.25:
            speech = rooms.with_neighbours(speech, self._letters, dice)
        speech = rooms.another_speaker(speech, dice)
        return label, self._in_a_room(speech, talkers=0.65 if kind == "cover" else 0.45)

    def _any(self, kind: str) -> Take:
        return self._takes[kind][self._dice.integers(len(self._takes[kind]))]

    def _two_at_once(self) -> Samples:
        dice = self._dice
        first, second = (
            rooms.another_speaker(self._any(str(dice.choice(["word", OTHER_WORD])))[2], dice)
            if dice.random() < 0.7
            else rooms.talk(self._talk, int(dice.uniform(0.6, 1.3) * RATE), dice)
            for _ in range(2)
        )
        lead = int(dice.uniform(0, 0.4) * len(first))
        first = np.pad(first, (0, max(lead + len(second) - len(first), 0)))
        return rooms.mixed(second, first, dice.uniform(-3, 4), lead)

    def _in_a_room(self, speech: Samples, talkers: float = 0.4) -> Samples:
        dice = self._dice
        lead, tail = dice.uniform(0, dice.choice([0.15, 0.4, 0.7]) * RATE, 2).astype(int)
        length = int(lead + len(speech) + tail)
        if dice.random() < talkers:
            background, decibels = rooms.talk(self._talk, length, dice), dice.uniform(6, 18)
        else:
            background = rooms.noise(length, dice)
            decibels = dice.uniform(3, 20) if dice.random() < 0.55 else dice.uniform(25, 60)
        return rooms.mixed(speech, background, decibels, lead)
