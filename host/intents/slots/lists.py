"""Slots filled from a list: choices, numbers, and the small words that hold a question together."""

from collections.abc import Iterator

from host.intents.slots.slot import Slot, SlotValue, reading
from host.intents.utterance import Utterance

_LONGEST_CHOICE = 5
_MOST_DIGITS = 4


def choice(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    for start, end in said.spans(_LONGEST_CHOICE):
        if (value := slot.choices.get(said.keys[start:end])) is not None:
            yield reading(said, start, end, value)


def glue(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Up to `most` of the slot's `words`, in any order."""
    for start, end in said.spans(slot.most):
        if all(key in slot.words for key in said.keys[start:end]):
            yield reading(said, start, end, "")


def number(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Digits or words. With `units`, one must follow and scales it: "two minutes" is 120."""
    yield from choice(slot, said)
    for start, end in said.spans(2):
        if (count := _count(said, start, end)) is None:
            continue
        for unit, scale in (slot.units or {(): 1}).items():
            for last in said.ends_of([unit], end):
                yield reading(said, start, last, str(count * scale))


def _count(said: Utterance, start: int, end: int) -> int | None:
    first, *rest = said.keys[start:end]
    numbers = said.language.numbers
    if rest:
        tens, ones = numbers.get(first, 0), numbers.get(rest[0], 0)
        return tens + ones if tens >= 20 and 0 < ones < 10 else None
    if first.isdecimal() and len(first) <= _MOST_DIGITS:
        return int(first)
    return numbers.get(first)
