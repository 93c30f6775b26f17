"""Bots that race like people: they take a few seconds, draw a blank at times, and slip."""

import math
from collections import Counter
from dataclasses import dataclass
from random import Random

from host.games.events import require
from host.games.game import Services
from host.games.noggin import examples
from host.games.noggin.dealing import unused_answers
from host.games.noggin.judging import ANSWER_WORDS, fits
from host.games.noggin.state import State


@dataclass(frozen=True)
class _Skill:
    seconds: float
    finds: float
    slips: float
    spots_steal: float


_SKILLS = {
    "easy": _Skill(11, 0.6, 0.15, 0.15),
    "medium": _Skill(7, 0.8, 0.08, 0.35),
    "hard": _Skill(4, 0.93, 0.03, 0.7),
}
_DIFFICULTY = {
    "neither": 0.55,
    "disassociation": 0.7,
    "describe": 0.9,
    "association": 1.3,
    "initials": 1.4,
}
_QUICKEST = 1.5
_BEST_KNOWN = 6
_SLOWEST = 16
"""A matching bot that should be slower than this draws more blanks instead."""
_PER_CARD_BEHIND, _PER_CARD_SO_FAR = 0.28, 0.045
_MOST_SO_FAR = 25
_LEEWAY = 0.4
"""The lead that it is content to allow, since it tries harder when behind than a person can."""


def delay(state: State, seat: int) -> float:
    """From the go tone to this bot's call."""
    typical = _skill(state, seat).seconds * _DIFFICULTY.get(require(state.race).action, 1)
    luck = Random(f"{state.table.seed}/{state.prompts}/{seat}").lognormvariate(0, 0.35)
    return round(max(_QUICKEST, typical * luck), 2)


def answer(state: State, seat: int, services: Services) -> str | None:
    action, letters, skill = require(state.race).action, state.prompt_letters, _skill(state, seat)
    if services.random.random() > skill.finds:
        return None
    if services.random.random() < skill.slips:
        return _slip(action, letters, services)
    known = unused_answers(state, action, letters, services)
    familiar = [one for one in known if examples.are_familiar(services.referee, action, one)]
    return services.random.choice(familiar[:_BEST_KNOWN]) if familiar else None


def _slip(action: str, letters: str, services: Services) -> str | None:
    """A right answer for one of the letters and a wrong one, as a person in a hurry gives."""
    if ANSWER_WORDS[action] == 1:
        words = services.random.sample(list(services.referee.everyday_words()), 100)
        near = [word for word in words if word[0].upper() in letters]
    else:
        near = list(
            examples.answers(services.referee, action, letters[0] + services.random.choice("BCMST"))
        )
    return next((words for words in near if not fits(action, letters, words)), None)


def steal(state: State, services: Services) -> tuple[int, str] | None:
    """A bot who spots a word among the three letters, and the word."""
    if not state.table.bots or state.layout in state.stolen or state.contenders:
        return None
    words = [
        w
        for w in examples.three_letter_words(services.referee, state.piles)
        if w.upper() in state.readings()
    ]
    for seat in state.table.bots if words else ():
        luck = Random(f"{state.table.seed}/{state.layout}/{seat}/steal").random()
        if state.victims(seat) and luck < _skill(state, seat).spots_steal:
            return seat, words[0]
    return None


def _skill(state: State, seat: int) -> _Skill:
    strength = require(state.table.seats[seat].bot)
    return _matching(state, seat) if strength == "matching" else _SKILLS[strength]


def _matching(state: State, seat: int) -> _Skill:
    """It quickens when behind the leading person, and the more for every card that it has been.

    Going by the score alone, it would settle a few cards behind a quick player.
    """
    rivals = state.table.humans or tuple(one for one in state.table.present if one != seat)
    won: Counter[int] = Counter()
    so_far = 0.0
    for winner, _ in state.answers:
        won[state.table.side(winner)] += 1
        so_far += max((won[one] for one in rivals), default=0) - won[seat] - _LEEWAY
        so_far = max(-_MOST_SO_FAR, min(_MOST_SO_FAR, so_far))
    behind = max((state.scores[one] for one in rivals), default=0) - state.scores[seat]
    usual = _SKILLS["medium"]
    seconds = usual.seconds * math.exp(-_PER_CARD_BEHIND * behind - _PER_CARD_SO_FAR * so_far)
    finds = 1.0 if behind > 0 else usual.finds * min(1, _SLOWEST / seconds)
    return _Skill(min(seconds, _SLOWEST), finds, usual.slips * (behind <= 0), 0.5 * (behind > 0))
