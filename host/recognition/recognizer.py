"""The whole of hearing: find the speech, recognise it, and report the evidence."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from host import understanding
from host.audio.sound import RATE, DetectedSpeech, Samples
from host.policy import Decision, Evidence, weigh
from host.recognition import engines
from host.recognition.readings import evidence_of, has_two_callers
from host.recognition.transcript import Engine, Hypothesis, Transcript
from host.recognition.trimming import MAX_SECONDS, SpeechTrimmer, foreground, is_noisy, levelled
from host.understanding.meaning import Context
from host.voiceprints.printing import installed_printer

_CLEAR = 0.78
"""Speech heard with this confidence, even as table talk, is not listened to again."""
_BEYOND_DOUBT, _A_CLEAR_REQUEST = 0.85, 0.6
_TRUST_IN_A_CUT = 0.85
"""Cut out of its sentence, any loud syllable sounds more like a move than it was."""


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
    """All of the speech; or, if that is a muddle, the loudest speaker's part of it."""

    def weighed(hypotheses: Sequence[Hypothesis]) -> Decision:
        return weigh(evidence_of(hypotheses, context), context)

    transcript = engine.transcribe(speech, context)
    whole, provisional = weighed(transcript.hypotheses), False
    if transcript.overlapping or has_two_callers(whole, context):
        return replace(whole.evidence, overlapping=True)
    if _is_worth_hearing_again(whole, transcript, context):
        again = transcript.second_opinion if context.second_opinion else None
        second, provisional = weighed(again()) if again else whole, again is None
        # Whoever said "host" is owed a reply, though the larger model may write it as "post".
        whole = whole if whole.intent.addressed and second.action == "ignore" else second
    # In a quiet room the softer part of a free answer is the player's too.
    alone = understanding.expects(context) == "word" and not is_noisy(speech)
    settled = alone or transcript.sentence or _is_settled(whole)
    if not settled and (stretch := foreground(speech)) is not None:
        cut = engine.transcribe(stretch, context).hypotheses
        part = weighed([replace(one, probability=one.probability * _TRUST_IN_A_CUT) for one in cut])
        whole = part if part.action == "act" and part.confidence > whole.confidence else whole
    return replace(whole.evidence, provisional=provisional)


def _is_worth_hearing_again(heard: Decision, transcript: Transcript, context: Context) -> bool:
    """Talk is not, except where any words at all may be an answer."""
    free = understanding.expects(context) == "word"
    garbled = any(one.garbled for one in transcript.hypotheses[:1])
    unsure = heard.confidence < (_BEYOND_DOUBT if free or heard.intent.bare else _A_CLEAR_REQUEST)
    return (unsure or garbled) and (free or heard.action != "ignore")


def _is_settled(heard: Decision) -> bool:
    # A cut could lose the quiet start of a call: "host", or the name of whoever spoke.
    return heard.confidence >= _CLEAR or heard.intent.addressed or bool(heard.intent.speaker)
