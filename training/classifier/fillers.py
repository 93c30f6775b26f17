"""What stands in for each placeholder of a training sentence."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random

import yaml

from host import packs, understanding
from host.english import lexicon
from host.english.text import ALPHABET
from host.games.noggin.dealing import ACTIONS
from host.packs.pack import CARDS, Category
from host.phrasing.phrasebook import phrases
from host.referee import everyday, people, word_lists
from host.understanding.grammar import shipped
from training.classifier.sound_alikes import sound_alikes

PLAYERS = ("Ada", "Ben", "Tom", "Priya")
"""The classifier sees only that a name is seated, so these four stand for any."""

_LISTS = Path(__file__).with_name("fillers.yaml")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ALTERNATIVES = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_LIST_MARKS = ((", ", " and "),) * 5 + ((", ", ", and "), (", ", ", "), (" and ", " and "))


def filled(
    parts: Sequence[str], dice: Random, players: Sequence[str] = PLAYERS, misheard: bool = True
) -> list[str]:
    """With the placeholders filled, and a speaker's name between < and >.

    A letter may be written as a recogniser would mishear it, unless `misheard` is false.
    """
    names = cycle(dice.sample(players, len(players)))
    last = ""

    def fill(placeholder: re.Match[str]) -> str:
        nonlocal last
        kind = placeholder[1]
        if kind in ("name", "speaker"):
            last = next(names)
        elif kind in ("names", "speakers"):
            last = _listed(list(islice(names, dice.choice((2, 2, 3)))), dice)
        elif kind == "letter":
            last = _letter(dice, misheard)
        elif kind != "same":
            last = _FILLERS[kind](dice) if kind in _FILLERS else pick(kind, dice)
        return f"<{last}>" if kind.startswith("speaker") else last

    chosen = (_ALTERNATIVES.sub(lambda ways: dice.choice(ways[1].split("|")), one) for one in parts)
    return [_PLACEHOLDER.sub(fill, text) for text in chosen]


def pick(kind: str, dice: Random) -> str:
    """From one of the lists in `fillers.yaml`."""
    return dice.choice(_lists()[kind])


@cache
def _lists() -> dict[str, list[str]]:
    lists = yaml.safe_load(_LISTS.read_text(encoding="utf-8"))
    return {kind: [one.strip() for one in text.split("|")] for kind, text in lists.items()}


def _listed(names: list[str], dice: Random) -> str:
    between, last = dice.choice(_LIST_MARKS)
    return between.join(names[:-1]) + last + names[-1]


def _letter(dice: Random, misheard: bool) -> str:
    letter, luck = dice.choice(ALPHABET), dice.random()
    language = shipped().language
    sounds = [" ".join(keys) for keys, one in language.letter_sounds.items() if one == letter]
    if luck < 0.15:
        return str(phrases("alphabet")["cue_words"][letter])
    if not misheard:
        return letter
    if luck < 0.22 and (alike := sound_alikes(letter.lower())):
        return dice.choice(alike)
    return dice.choice(sounds) if sounds and luck < 0.3 else letter


def _card(dice: Random) -> str:
    card = dice.choice(CARDS)
    ways = (" ".join(card), " ".join(card), card, ", ".join(card), f"{card[0]} to {card[-1]}")
    return dice.choice(ways)


def _word(dice: Random) -> str:
    if dice.random() < 0.2:
        return dice.choice(everyday.words())
    return dice.choice(dice.choice(categories()).answers)


def _call(dice: Random) -> str:
    luck = dice.random()
    if luck < 0.5:
        return dice.choice(everyday.words() if luck < 0.3 else _nouns())
    if luck < 0.65:
        return " ".join(dice.choice(word_lists.descriptions()))
    if luck < 0.85:
        pair = dice.choice(word_lists.associations()) if luck < 0.75 else dice.sample(_nouns(), 2)
        return dice.choice((" ", " ", " and ", " and ", ", ")).join(pair)
    return _person(dice)


def _person(dice: Random) -> str:
    name = dice.choice(_people())
    # A famous person may share a player's name.
    return f"{dice.choice(PLAYERS)} {name.split()[-1]}" if dice.random() < 0.08 else name


def _new_name(dice: Random) -> str:
    luck = dice.random()
    if luck < 0.2:
        return dice.choice(PLAYERS)
    if luck < 0.65:
        return pick("relative" if luck < 0.28 else "first_name", dice)
    person = dice.choice(_people()).split()
    return " ".join(person[: 1 if luck < 0.96 else 2])


def _new_names(dice: Random) -> str:
    return _listed([_new_name(dice) for _ in range(dice.choice((2, 2, 2, 3, 3, 4, 5)))], dice)


def _spelling(dice: Random) -> str:
    word = dice.choice([word for word in dice.sample(_nouns(), 40) if len(word) < 8])
    return dice.choice(("-", " ", ", ")).join(word.upper())


@cache
def categories() -> list[Category]:
    lists = (
        items for name in ("everyday", "children", "hard") for items in packs.load_pack(name).lists
    )
    return [category for items in lists for category in items]


@cache
def _nouns() -> list[str]:
    return [word for word in sorted(everyday.listed_words()) if lexicon.nouns(word)]


@cache
def _three_letter_words() -> list[str]:
    return [word for word in sorted(everyday.listed_words()) if len(word) == 3]


@cache
def _people() -> list[str]:
    pairs = (one + other for one in ALPHABET for other in ALPHABET if one <= other)
    return [name for pair in pairs for name in people.with_initials(pair)]


_FILLERS: dict[str, Callable[[Random], str]] = {
    "card": _card,
    "word": _word,
    "call": _call,
    "person": _person,
    "new_name": _new_name,
    "new_names": _new_names,
    "spelling": _spelling,
    "three": lambda dice: dice.choice(_three_letter_words()),
    "game": lambda dice: dice.choice(understanding.games()),
    "action": lambda dice: str(phrases("noggin")[f"title_{dice.choice(ACTIONS)}"]),
    "category": lambda dice: dice.choice(categories()).label,
    "remark": lambda dice: dice.choice(sorted(shipped().language.remarks)),
}
