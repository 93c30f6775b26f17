"""The sentences said most recently. A game repeats a few hundred of them."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from host.audio.sound import Samples


class SpeechCache:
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
