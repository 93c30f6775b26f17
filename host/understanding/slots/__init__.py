"""Slot readers. Each lists all that a slot could be in one utterance, and the template picks."""

from collections.abc import Callable, Iterable, Mapping

from host.understanding.slots import free, letters, names, numbers
from host.understanding.slots.slot import Slot, SlotValue, choice, glue
from host.understanding.utterance import Utterance

READERS: Mapping[str, Callable[[Slot, Utterance], Iterable[SlotValue]]] = {
    "choice": choice,
    "glue": glue,
    "number": numbers.number,
    "letter": letters.letter,
    "letter_group": letters.letter_group,
    "spelling": letters.spelling,
    "name": names.seated,
    "new_names": names.new,
    "free": free.words,
    "call": free.call,
}

OPEN_ENDED = frozenset({"spelling", "new_names", "free", "call"})
"""The readers whose values cannot be listed."""
