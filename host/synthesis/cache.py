"""Speech that is kept so as not to be rendered again: recent sentences, and the greeting."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

import numpy as np

from host.audio.sound import Samples
from host.models.catalogue import entry
from host.phrasing.phrasebook import phrases
from host.synthesis.sentences import sentences


class SpeechCache:
    """The sentences said most recently. A game repeats a few hundred of them."""

    def __init__(self, max_bytes: int = 32_000_000) -> None:
        self._room = max_bytes
        self._entries: OrderedDict[Hashable, Samples] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Samples | None:
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
            return self._entries.get(key)

    def put(self, key: Hashable, samples: Samples) -> None:
        with self._lock:
            if key in self._entries or not len(samples):
                return
            self._entries[key] = samples
            self._room -= samples.nbytes
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1].nbytes


def is_greeting(sentence: str) -> bool:
    return sentence in sentences(phrases("setup")["greeting"])[:1]


def kept_greeting(model: str, speed: float, render: Callable[[], Samples | None]) -> Samples | None:
    """The natural voice's, kept beside its model, to be said while that model loads."""
    file = entry(model).folder / f"greeting-1-{speed:g}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        kept: Samples = np.load(file)
        return kept
    samples = render()
    if samples is not None:
        with contextlib.suppress(OSError):
            np.save(file, samples)
    return samples
