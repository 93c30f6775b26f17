"""A gap in a template, one way that some words could fill it, and the slots filled from a list."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from host.understanding.language import Keys
from host.understanding.utterance import Utterance

_LONGEST_CHOICE = 5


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
    implied: Mapping[str, list[str]] = field(default_factory=dict)
    signed: bool = False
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


def choice(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    for start, end in said.spans(_LONGEST_CHOICE):
        if (value := slot.choices.get(said.keys[start:end])) is not None:
            yield reading(said, start, end, value)


def glue(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Up to `most` of the slot's `words`, in any order."""
    for start, end in said.spans(slot.most):
        if all(key in slot.words for key in said.keys[start:end]):
            yield reading(said, start, end, "")
