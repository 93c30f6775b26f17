"""Clean takes made into examples: from a seat, in noise, over talk, and two at once."""

from collections.abc import Sequence

import numpy as np

from host.audio.sound import RATE, Samples
from host.english.text import ALPHABET
from host.recognition.whisper.spotter import NOISE, OTHER_WORD, TALK, TWO_AT_ONCE
from training.speech import rooms
from training.spotter.speech import COVERS, WORDS, Take

_SHARES = {
    "letter": 0.3,
    "word": 0.17,
    "cover": 0.14,
    OTHER_WORD: 0.23,
    TALK: 0.07,
    TWO_AT_ONCE: 0.04,
    NOISE: 0.05,
}
_RECORDED = {"letter": 0.45, "word": 0.2, OTHER_WORD: 0.06, TALK: 0.7, NOISE: 0.4}
"""How much of each kind is of people. There are few of their takes, and each is used often."""
_FROM_A_SEAT = 0.6


class Examples:
    def __init__(self, synthetic: Sequence[Take], recorded: Sequence[Take], seed: int) -> None:
        self._dice = np.random.default_rng(seed)
        self._synthetic, self._recorded = _by_kind(synthetic), _by_kind(recorded)

    def next(self) -> tuple[str, Samples]:
        dice = self._dice
        kind = str(dice.choice(list(_SHARES), p=list(_SHARES.values())))
        if kind == TALK:
            return kind, self._in_a_room(self._talk(int(dice.uniform(0.4, 2.2) * RATE)), 0.1)
        if kind == NOISE:
            return kind, self._in_a_room(self._outburst(), talkers=0)
        if kind == TWO_AT_ONCE:
            return kind, self._in_a_room(self._two_at_once(), talkers=0.1)
        label, _, speech = self._any(kind)
        if dice.random() < 0.15:
            speech = rooms.with_neighbours(speech, [self._any("letter")[2] for _ in "ab"], dice)
        speech = rooms.another_speaker(speech, dice)
        return label, self._in_a_room(speech, talkers=0.6 if kind == "cover" else 0.42)

    def _any(self, kind: str) -> Take:
        dice = self._dice
        of_people = self._recorded[kind] and dice.random() < _RECORDED.get(kind, 0)
        takes = (self._recorded if of_people else self._synthetic)[kind]
        return takes[dice.integers(len(takes))]

    def _talk(self, length: int) -> Samples:
        return rooms.talk(self._any(TALK)[2], length, self._dice)

    def _outburst(self) -> Samples:
        dice, noises = self._dice, self._recorded[NOISE]
        if not noises or dice.random() > _RECORDED[NOISE]:
            return rooms.outburst(self._any("letter")[2], dice)
        noise = noises[dice.integers(len(noises))][2]
        before, after = (dice.uniform(0.15, 0.7, 2) * RATE).astype(int)
        peak = int(np.argmax(np.abs(noise) * dice.uniform(0.3, 1, len(noise))))
        return rooms.another_speaker(noise[max(peak - before, 0) : peak + after], dice)

    def _two_at_once(self) -> Samples:
        dice = self._dice
        first, second = (
            rooms.another_speaker(self._any(str(dice.choice(["word", OTHER_WORD])))[2], dice)
            if dice.random() < 0.7
            else self._talk(int(dice.uniform(0.6, 1.3) * RATE))
            for _ in range(2)
        )
        lead = int(dice.uniform(0, 0.4) * len(first))
        first = np.pad(first, (0, max(lead + len(second) - len(first), 0)))
        return rooms.mixed(second, first, dice.uniform(-3, 4), lead)

    def _in_a_room(self, speech: Samples, talkers: float) -> Samples:
        dice = self._dice
        if seated := dice.random() < _FROM_A_SEAT:
            speech = rooms.reverberant(speech, rooms.made_up_response(dice))
        lead, tail = dice.uniform(0, dice.choice([0.15, 0.4, 0.7]) * RATE, 2).astype(int)
        length = int(lead + len(speech) + tail)
        if dice.random() < talkers:
            background, decibels = self._talk(length), dice.uniform(7, 20)
            if seated:
                background = rooms.reverberant(background, rooms.made_up_response(dice))[:length]
        else:
            background, loud = rooms.noise(length, dice), dice.random() < (0.2 if seated else 0.55)
            decibels = dice.uniform(3, 20) if loud else dice.uniform(15, 35 if seated else 60)
        return rooms.mixed(speech, background, decibels, lead)


def _by_kind(takes: Sequence[Take]) -> dict[str, list[Take]]:
    kinds = dict.fromkeys(ALPHABET, "letter") | dict.fromkeys(WORDS, "word")
    kinds |= dict.fromkeys(COVERS, "cover")
    return {kind: [one for one in takes if kinds.get(one[0], one[0]) == kind] for kind in _SHARES}
