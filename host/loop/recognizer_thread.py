"""Loads the models and recognises speech, on a thread of its own."""

import logging
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass

from host.audio.sound import DetectedSpeech
from host.errors import HostError
from host.intents.meaning import Context, Heard

LOADING_SECONDS = 60.0
"""How long leaving waits for a model: one that is still loading when Python exits crashes it."""

_FAILURES_IN_A_ROW = 3
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recognised:
    heard: Heard
    context: Context


@dataclass(frozen=True)
class RecognizerFailed:
    """Nothing more will be recognised."""

    cause: str


class RecognizerThread:
    def __init__(
        self, post: Callable[[Recognised | RecognizerFailed], None], engine: str | None
    ) -> None:
        self._post, self._engine = post, engine
        self._jobs: queue.SimpleQueue[tuple[DetectedSpeech, Context] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="recognizer", daemon=True)

    def start(self) -> None:
        """Begins to load. Speech that is handed over before or meanwhile waits."""
        self._thread.start()

    def recognise(self, speech: DetectedSpeech, context: Context) -> None:
        self._jobs.put((speech, context))

    def close(self) -> None:
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(LOADING_SECONDS)

    def _work(self) -> None:
        try:
            self._serve()
        except HostError as error:
            self._post(RecognizerFailed(str(error)))
        except Exception as error:  # Whatever a native library raises, typed play can go on.
            _log.debug("The recognizer failed", exc_info=True)
            self._post(RecognizerFailed(f"The recognizer failed with {type(error).__name__}."))

    def _serve(self) -> None:
        from host.hearing import Recognizer

        recognizer = Recognizer(self._engine)
        recognizer.warm()
        failures = 0
        while job := self._jobs.get():
            speech, context = job
            try:
                heard, failures = recognizer.recognise(speech, context), 0
            except Exception:
                _log.debug("An utterance could not be recognised", exc_info=True)
                heard, failures = Heard("", "ask"), failures + 1
                if failures == _FAILURES_IN_A_ROW:
                    raise
            self._post(Recognised(heard, context))
