"""What stands in for each placeholder of a training sentence."""

import re
from collections.abc import Callable
from functools import cache
from random import Random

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

_RELATIVES = ("Mum", "Dad", "Grandma", "Grandad", "Nana", "Gran", "Mom", "Papa", "Auntie")
_SECONDS = (
    "ten seconds|twenty seconds|thirty seconds|30 seconds|forty five seconds|a minute|one minute|"
    "two minutes|2 minutes|half a minute|ninety seconds|a hundred seconds|1.5 minutes|15 seconds|"
    "a couple of minutes|a minute and a half|three minutes"
)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def filled(text: str, dice: Random) -> str:
    """With the placeholders filled, and the speaker's name between < and >."""
    names = dice.sample(PLAYERS, len(PLAYERS)) * 2
    last = ""

    def fill(placeholder: re.Match[str]) -> str:
        nonlocal last
        kind = placeholder[1]
        if kind != "same":
            last = names.pop() if kind in ("name", "speaker") else _FILLERS[kind](dice)
        return f"<{last}>" if kind == "speaker" else last

    return _PLACEHOLDER.sub(fill, text)


def _letter(dice: Random) -> str:
    letter, luck = dice.choice(ALPHABET), dice.random()
    language = shipped().language
    sounds = [" ".join(keys) for keys, one in language.letter_sounds.items() if one == letter]
    if luck < 0.15:
        return str(phrases("alphabet")["cue_words"][letter])
    if luck < 0.22 and (misheard := sound_alikes(letter.lower())):
        return dice.choice(misheard)
    return dice.choice(sounds) if sounds and luck < 0.3 else letter


def _card(dice: Random) -> str:
    card = dice.choice(CARDS)
    ways = (" ".join(card), " ".join(card), card, ", ".join(card), f"{card[0]} to {card[-1]}")
    return dice.choice(ways)


def _word(dice: Random) -> str:
    if dice.random() < 0.2:
        return dice.choice(everyday.words())
    return dice.choice(dice.choice(_categories()).answers)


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
    if luck < 0.4:
        return dice.choice(PLAYERS if luck < 0.3 else _RELATIVES)
    return dice.choice(_people()).split()[0]


def _spelling(dice: Random) -> str:
    word = dice.choice([word for word in dice.sample(_nouns(), 40) if len(word) < 8])
    return dice.choice(("-", " ", ", ")).join(word.upper())


@cache
def _categories() -> list[Category]:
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
    "letter": _letter,
    "card": _card,
    "word": _word,
    "call": _call,
    "person": _person,
    "new_name": _new_name,
    "spelling": _spelling,
    "three": lambda dice: dice.choice(_three_letter_words()),
    "seconds": lambda dice: dice.choice(_SECONDS.split("|")),
    "number": lambda dice: dice.choice(("one", "two", "three", "four", "five", "2", "3")),
    "game": lambda dice: dice.choice(understanding.games()),
    "action": lambda dice: str(phrases("noggin")[f"title_{dice.choice(ACTIONS)}"]),
    "category": lambda dice: dice.choice(_categories()).label,
    "remark": lambda dice: dice.choice(sorted(shipped().language.remarks)),
}
