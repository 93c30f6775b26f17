"""The natural voice's greeting, kept beside its model, to be said while that model loads."""

import contextlib
from collections.abc import Callable

import numpy as np

from host.audio.sound import Samples
from host.models.catalogue import entry
from host.phrasebook import phrases
from host.speaking.sentences import sentences


def is_greeting(sentence: str) -> bool:
    return sentence in sentences(phrases("setup")["greeting"])[:1]


def kept_greeting(model: str, speed: float, render: Callable[[], Samples | None]) -> Samples | None:
    file = entry(model).folder / f"greeting-1-{speed:g}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        kept: Samples = np.load(file)
        return kept
    samples = render()
    if samples is not None:
        with contextlib.suppress(OSError):
            np.save(file, samples)
    return samples
