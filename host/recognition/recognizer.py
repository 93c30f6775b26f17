"""The whole of hearing: find the speech, recognise it, and report the evidence."""

import threading
from dataclasses import replace

from host import understanding
from host.audio.sound import RATE, DetectedSpeech, Samples
from host.policy import Decision, Evidence, weigh
from host.recognition import engines
from host.recognition.readings import evidence_of, has_two_callers
from host.recognition.transcript import Engine
from host.recognition.trimming import MAX_SECONDS, SpeechTrimmer, is_noisy, levelled
from host.understanding.meaning import Context
from host.voiceprints.printing import installed_printer

_BEYOND_DOUBT, _A_CLEAR_REQUEST = 0.99, 0.8
"""The adapters make the game's own words of rare ones, and are sure: "cover" for "cupboard"."""


class Recognizer:
    """Cheap to make. Raises HostError if the engine is unknown or its model is missing."""

    def __init__(self, engine: str | None = None, light: bool = False) -> None:
        """A `light` one gives no second opinions until `load_second_opinion` is called."""
        self.engine, self._load = engines.choose(engine)
        self.larger_model, self._light = engines.second_opinion(self.engine), light
        self._lock = threading.Lock()
        self._engine: Engine | None = None
        self._trimmer: SpeechTrimmer | None = None

    def warm(self) -> None:
        """Load the engine now. Safe from any thread."""
        with self._lock:
            self._loaded()

    def load_second_opinion(self) -> None:
        """After `warm`. Recognition goes on meanwhile."""
        if self._engine and self.larger_model:
            self._engine.load_second_opinion(self.larger_model)

    def hear(self, recording: Samples, context: Context) -> Evidence:
        """A recording of one utterance at 16 kHz, with or without silence round it."""
        with self._lock:
            self._trimmer = self._trimmer or SpeechTrimmer()
            speech = self._trimmer.find(recording)
        return self.recognise(speech, context) if speech else Evidence()

    def recognise(self, speech: DetectedSpeech, context: Context) -> Evidence:
        """Speech that the voice detector has already been through."""
        samples = speech.samples[: (MAX_SECONDS + 1) * RATE]
        samples = levelled(samples - samples.mean())
        with self._lock:
            evidence = _listened_to(self._loaded(), samples, context)
        printer = installed_printer() if context.voiceprints and not evidence.overlapping else None
        voiceprint = printer.voiceprint(samples) if printer else None
        noisy = is_noisy(samples)
        return replace(evidence, speech=speech.certainty, noisy=noisy, voiceprint=voiceprint)

    def _loaded(self) -> Engine:
        if self._engine is None:
            self._engine = self._load()
            understanding.warm()
            installed_printer()
            if not self._light:
                self.load_second_opinion()
        return self._engine


def _listened_to(engine: Engine, speech: Samples, context: Context) -> Evidence:
    transcript = engine.transcribe(speech, context)
    heard = weigh(evidence_of(transcript.hypotheses, context), context)
    evidence = heard.evidence
    if transcript.overlapping or has_two_callers(heard, context):
        evidence = replace(evidence, overlapping=True)
    elif _needs_more_words(heard, context):
        again = transcript.second_opinion if context.second_opinion else None
        evidence = evidence_of(again(), context) if again else replace(evidence, provisional=True)
    return replace(evidence, finished=transcript.finished)


def _needs_more_words(heard: Decision, context: Context) -> bool:
    """Where any word at all may be an answer, it takes a larger model to know them."""
    intent = heard.intent
    is_a_request = heard.action == "act" and not intent.free and not intent.value
    unsure = heard.confidence < (_A_CLEAR_REQUEST if is_a_request else _BEYOND_DOUBT)
    return unsure and understanding.expects(context) == "word"
