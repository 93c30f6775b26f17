"""Voiceprints of synthetic speakers, taken by the real encoder from a seat in a made-up room."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import soxr

from host.audio.sound import RATE
from host.voiceprints.printing import installed_printer
from tests.support.natural_voice import say_naturally
from training.speech import rooms, voices

SENTENCES = (
    "I would pack a very large sandwich and some warm socks.",
    "The worst pet is a shark, because it needs the whole bath.",
    "My first law is that nobody gets up before ten.",
)


def _espeak(seed):
    return lambda text: voices.espeak(text, Random(seed))


def _at_speed(speed):
    return lambda text: soxr.resample(say_naturally(text), RATE * speed, RATE)


SPEAKERS = {
    "Ada": say_naturally,
    "Ben": _espeak(1),
    "Cleo": _espeak(5),
    "Dan": _at_speed(0.72),
}
ONLOOKERS = {
    "Ada's mother": _at_speed(0.85),
    "Ada's daughter": _at_speed(1.15),
    **{f"Neighbour {seed}": _espeak(seed) for seed in (2, 6, 7, 8, 9, 10)},
}


@cache
def spoken(name, text):
    dice = np.random.default_rng(Random(name + text).getrandbits(32))
    speech = (SPEAKERS | ONLOOKERS)[name](text)
    return rooms.from_a_seat(speech, rooms.made_up_response(dice), dice)


@cache
def _voiceprint(name, text):
    return installed_printer().voiceprint(spoken(name, text))


def voiceprint(name, text):
    """A new object each time, as each utterance has its own."""
    return replace(_voiceprint(name, text))


def teach(book, *names):
    for name in names:
        for text in SENTENCES:
            book.learn(name, voiceprint(name, text))
