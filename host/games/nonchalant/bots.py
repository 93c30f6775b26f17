"""Bots that play fair: they recall a few words as the round starts, and never look one up."""

import math
from dataclasses import replace
from random import Random

from host.english.text import ALPHABET
from host.games.events import require
from host.games.game import Services
from host.games.nonchalant.judging import unavailable
from host.games.nonchalant.state import State, card_of

_WORDS_RECALLED = {"coasting": 0, "easy": 2, "medium": 6, "hard": 16, "straining": 40}
_CARELESSNESS = {"coasting": 6.0, "easy": 3.0, "medium": 0.8, "hard": 0.2, "straining": 0.1}
# Roughly the share of everyday nouns, in hundredths, that contain each letter from A to Z.
_SHARES = "48 14 26 19 60 9 16 19 40 2 9 33 18 36 38 20 1 45 31 39 21 7 8 2 11 2"
_SHARE = {letter: int(n) / 100 for letter, n in zip(ALPHABET, _SHARES.split(), strict=True)}
_WORDS_A_PERSON_HOLDS = 6
_BY_LEAD = ((3, "coasting"), (1, "easy"), (0, "medium"), (-3, "hard"), (-math.inf, "straining"))
"""How a matching bot plays when it leads by at least so much."""
_KNOWN_TO_A_CHILD, _KNOWN_TO_ALL = 25, 50
"""How far down a category's members, the best known first, a bot will go."""


def recall(state: State, seat: int, services: Services) -> tuple[str, ...]:
    """Words that avoid the face-down letters; the better known, the likelier."""
    round_ = require(state.round)
    free = "".join(letter for letter in ALPHABET if letter not in round_.out)
    known = _KNOWN_TO_A_CHILD if state.table.has_child else _KNOWN_TO_ALL
    words = [
        word
        for word in services.referee.members(round_.category)[:known]
        if not unavailable(word, free, round_.category.surnames)
    ]
    rank = {word: (place + 5) * services.random.random() for place, word in enumerate(words)}
    return tuple(sorted(words, key=rank.__getitem__)[: _WORDS_RECALLED[_strength(state, seat)]])


def live_words(state: State, seat: int) -> list[str]:
    round_ = require(state.round)
    available, surnames = round_.available, round_.category.surnames
    return [w for w in round_.recalled.get(seat, ()) if not unavailable(w, available, surnames)]


def bluffed_at(state: State, seat: int) -> str | None:
    """The first letter that this bot covered with no word to show, and was not challenged on."""
    round_ = require(state.round)
    if seat not in round_.recalled or not state.table.is_bot(seat):
        return None
    for count, (coverer, letter) in enumerate(round_.covers[:-1], 1):
        then = replace(state, round=replace(round_, covers=round_.covers[:count]))
        if coverer == seat and not live_words(then, seat):
            return letter
    return None


def choose_cover(state: State, random: Random) -> str | None:
    """The letter that the bot on turn covers, or None if it challenges."""
    round_ = require(state.round)
    words = live_words(state, round_.turn)
    spared = {letter: _spared(state, words, letter) for letter in round_.available}
    if round_.challengeable is not None:
        # With no word of its own it still bluffs at times, while the other player looks safe.
        nerve = random.uniform(0.6, 1) if any(spared.values()) else random.uniform(-0.5, 0.5)
        if not spared or _chance_of_no_word(state) > nerve:
            return None

    def appeal(letter: str) -> float:
        card = card_of(letter)
        gain = 0 if round_.holders.get(card) == round_.turn else state.value(card)
        safety = 2 + spared[letter] / len(words) if spared[letter] else 0
        whim = random.random() * _CARELESSNESS[_strength(state, round_.turn)]
        return safety + 2 * _SHARE[letter] + gain / 6 + whim

    return max(round_.available, key=appeal)


def _spared(state: State, words: list[str], letter: str) -> int:
    round_ = require(state.round)
    left = round_.available.replace(letter, "")
    return sum(not unavailable(word, left, round_.category.surnames) for word in words)


def _chance_of_no_word(state: State) -> float:
    """For the last coverer, who is taken to have spared their own words when they covered."""
    round_ = require(state.round)
    others = [letter for seat, letter in round_.covers if seat != round_.challengeable]
    survives = math.prod(1 - _SHARE[letter] for letter in others)
    return (1 - survives) ** _WORDS_A_PERSON_HOLDS


def _strength(state: State, seat: int) -> str:
    strength = require(state.table.seats[seat].bot)
    if strength != "matching":
        return strength
    lead = state.scores[seat] - max(state.scores[one] for one in state.table.present if one != seat)
    return next(play for least, play in _BY_LEAD if lead >= least)
