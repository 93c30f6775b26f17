"""Bots that race like people: they take a few seconds, draw a blank at times, and slip."""

from dataclasses import dataclass
from random import Random

from host.games.game import Services
from host.games.invariants import require
from host.games.noggin import examples
from host.games.noggin.dealing import unused_answers
from host.games.noggin.letters import ANSWER_WORDS, fits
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
    return services.random.choice(known) if known else None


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
    return _SKILLS[require(state.table.seats[seat].bot)]
