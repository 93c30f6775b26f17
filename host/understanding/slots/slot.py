"""A gap in a template, and one way that some words of an utterance could fill it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from host.understanding.language import Keys
from host.understanding.utterance import Utterance


@dataclass(frozen=True)
class Slot:
    """As declared under `slots`. Each reader uses the options that concern it."""

    reader: str
    choices: Mapping[Keys, str] = field(default_factory=dict)
    units: Mapping[Keys, float] = field(default_factory=dict)
    groups: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    opening: tuple[str, ...] = ()
    most: int = 1
    letters: int = 0
    percent_from: float = math.inf
    clear: bool = False
    possessive: bool = False
    talk: bool = False


@dataclass(frozen=True)
class SlotValue:
    start: int
    end: int
    keys: Keys
    value: str
    mended: bool = False
    free: bool = False
    """The player's own words, from no list."""
    spelled: bool = False
    fits: bool = False
    """They obey the letter rule of the card that is showing."""
    short: bool = False
    """They are fewer than that card asks for."""


def reading(said: Utterance, start: int, end: int, value: str, **marks: bool) -> SlotValue:
    return SlotValue(start, end, said.keys[start:end], value, **marks)
