"""The whole of hearing: find the speech, recognise it, decide."""

import threading

from host import intents
from host.audio.sound import Samples
from host.hearing import engines
from host.hearing.deciding import decide
from host.hearing.finding import SpeechFinder
from host.intents.meaning import Context, Heard


class Ears:
    """Cheap to make. Raises HostError if the engine is unknown or its model is missing."""

    def __init__(self, engine: str | None = None) -> None:
        self.engine, self._load = engines.choose(engine)
        self._lock = threading.Lock()
        self._parts: tuple[SpeechFinder, engines.Engine] | None = None

    def warm(self) -> None:
        """Load everything now. Safe from any thread."""
        with self._lock:
            self._loaded()

    def hear(self, samples: Samples, context: Context) -> Heard:
        """One whole utterance at 16 kHz, with or without silence round it."""
        with self._lock:
            finder, engine = self._loaded()
            speech = finder.find(samples)
            if speech is None:
                return Heard("", "ignore")
            return decide(engine.transcribe(speech, context), context)

    def _loaded(self) -> tuple[SpeechFinder, engines.Engine]:
        if self._parts is None:
            self._parts = SpeechFinder(), self._load()
            intents.warm()
        return self._parts
