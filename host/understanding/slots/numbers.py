"""Amounts in digits or words: "90", "1.5", "a hundred and twenty", "two and a half"."""

import re
from collections.abc import Iterator

from host.understanding.slots.slot import Slot, SlotValue, choice, reading
from host.understanding.utterance import Utterance

_DIGITS = re.compile(r"[0-9]{1,4}|[0-9]{0,4}\.[0-9]{1,3}")

_Amounts = Iterator[tuple[float, int]]
"""Each amount that begins at some word, and where it ends."""


def number(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """With `units`, one must follow and scales it: "two minutes" is 120."""
    yield from choice(slot, said)
    for start in range(len(said.words)):
        for amount, end in _amounts(said, start):
            for unit, scale in (slot.units or {(): 1}).items():
                per_cent = not unit and amount >= slot.percent_from
                value = amount * (0.01 if per_cent else scale)
                for last in said.ends_of([unit], end):
                    yield reading(said, start, last, f"{round(value, 3):g}")


def _amounts(said: Utterance, start: int) -> _Amounts:
    words, numbers = said.language.number_words, said.language.numbers
    for whole, end in _whole(said, start):
        yield whole, end
        yield from ((whole + 0.5, last) for last in said.ends_of(words["half"], end))
    for whole, end in ((0, start), *_whole(said, start)):
        for at in said.ends_of(words["point"], end):
            digits = ""
            while 0 <= (digit := numbers.get(said.key_at(at), -1)) < 10:
                digits, at = f"{digits}{digit}", at + 1
                yield whole + float(f".{digits}"), at


def _whole(said: Utterance, start: int) -> _Amounts:
    words = said.language.number_words
    small = list(_below_a_hundred(said, start))
    yield from small
    ones = [(1, end) for end in (start, *said.ends_of(words["one"], start))]
    for count, end in (*ones, *small):
        for at in said.ends_of(words["hundred"], end):
            yield 100 * count, at
            yield from ((100 * count + rest, last) for rest, last in _below_a_hundred(said, at))


def _below_a_hundred(said: Utterance, start: int) -> _Amounts:
    """Or any amount in digits."""
    key, numbers = said.key_at(start), said.language.numbers
    if _DIGITS.fullmatch(key):
        yield float(key), start + 1
    elif key in numbers:
        yield numbers[key], start + 1
        if numbers[key] >= 20 and 0 < (ones := numbers.get(said.key_at(start + 1), 0)) < 10:
            yield numbers[key] + ones, start + 2
