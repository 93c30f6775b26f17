"""Slots filled from a list: choices, and the small words that hold a question together."""

from collections.abc import Iterator

from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import Utterance

_LONGEST_CHOICE = 5


def choice(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    for start, end in said.spans(_LONGEST_CHOICE):
        if (value := slot.choices.get(said.keys[start:end])) is not None:
            yield reading(said, start, end, value)


def glue(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Up to `most` of the slot's `words`, in any order."""
    for start, end in said.spans(slot.most):
        if all(key in slot.words for key in said.keys[start:end]):
            yield reading(said, start, end, "")
