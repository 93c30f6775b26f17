"""Loads the models and recognises speech, on a thread of its own."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from host.audio.sound import DetectedSpeech
from host.errors import HostError
from host.models.runtime import release_memory
from host.policy import Evidence
from host.understanding.meaning import Context

if TYPE_CHECKING:
    from host.recognition import Recognizer

LOADING_SECONDS = 60.0
"""How long leaving waits for a model: one that is still loading when Python exits crashes it."""

_FAILURES_IN_A_ROW = 3
_LULL_SECONDS = 1.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recognised:
    evidence: Evidence
    context: Context


@dataclass(frozen=True)
class RecognizerFailed:
    """Nothing more will be recognised."""

    cause: str


class RecognizerThread:
    def __init__(
        self,
        post: Callable[[Recognised | RecognizerFailed], None],
        engine: str | None,
        wants_second_opinion: Callable[[], bool] = lambda: False,
    ) -> None:
        """The larger model is loaded once it is wanted, while the smaller one serves."""
        self._post, self._engine, self._wants_second_opinion = post, engine, wants_second_opinion
        self._loader: threading.Thread | None = None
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
        if self._loader:
            self._loader.join(LOADING_SECONDS)

    def _work(self) -> None:
        try:
            self._serve()
        except HostError as error:
            _log.exception("The recognizer cannot be used")
            self._post(RecognizerFailed(str(error)))
        except BaseException as error:  # Whatever a native library raises, typed play can go on.
            _log.exception("The recognizer failed")
            self._post(RecognizerFailed(f"The recognizer failed with {type(error).__name__}."))

    def _serve(self) -> None:
        from host.recognition import Recognizer

        started = time.perf_counter()
        recognizer = Recognizer(self._engine, light=True)
        recognizer.warm()
        _log.info("Loaded %s in %.1f s", recognizer.engine, time.perf_counter() - started)
        self._load_if_wanted(recognizer)
        failures = 0
        while job := self._next_job():
            speech, context = job
            started = time.perf_counter()
            try:
                evidence, failures = recognizer.recognise(speech, context), 0
            except Exception:
                _log.exception("An utterance could not be recognised")
                evidence, failures = Evidence(unintelligible=True), failures + 1
                if failures == _FAILURES_IN_A_ROW:
                    raise
            _log.info("Recognised in %.0f ms", 1000 * (time.perf_counter() - started))
            self._post(Recognised(evidence, context))
            self._load_if_wanted(recognizer)

    def _next_job(self) -> tuple[DetectedSpeech, Context] | None:
        with contextlib.suppress(queue.Empty):
            return self._jobs.get(timeout=_LULL_SECONDS)
        release_memory()
        return self._jobs.get()

    def _load_if_wanted(self, recognizer: "Recognizer") -> None:
        def load() -> None:
            recognizer.load_second_opinion()
            release_memory()

        if self._loader is None and self._wants_second_opinion():
            loader = threading.Thread(target=load, name="second opinion", daemon=True)
            loader.start()
            self._loader = loader
