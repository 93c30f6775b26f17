"""The whole of hearing: find the speech, recognise it, decide."""

import threading
from dataclasses import replace

from host import intents
from host.audio.sound import RATE, DetectedSpeech, Samples
from host.hearing import engines, loudness
from host.hearing.decision import decide, discount_weak_speech
from host.hearing.overlap import has_two_callers
from host.hearing.transcript import Engine, Transcript
from host.hearing.trimming import MAX_SECONDS, SpeechTrimmer, levelled
from host.intents.meaning import Context, Heard
from host.voices.printing import installed_printer

_CLEAR = 0.78
"""Speech heard with this confidence, even as table talk, is not listened to again."""
_BEYOND_DOUBT, _A_CLEAR_REQUEST = 0.85, 0.6
_SURELY_SPEECH = 0.7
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

    def hear(self, recording: Samples, context: Context) -> Heard:
        """A recording of one utterance at 16 kHz, with or without silence round it."""
        with self._lock:
            self._trimmer = self._trimmer or SpeechTrimmer()
            speech = self._trimmer.find(recording)
        return self.recognise(speech, context) if speech else Heard("", "ignore")

    def recognise(self, speech: DetectedSpeech, context: Context) -> Heard:
        """Speech that the voice detector has already been through."""
        samples = speech.samples[: (MAX_SECONDS + 1) * RATE]
        samples = levelled(samples - samples.mean())
        with self._lock:
            heard = _heard(self._loaded(), samples, context)
        if speech.certainty < _SURELY_SPEECH:
            heard = discount_weak_speech(heard)
        printer = installed_printer() if context.voiceprints and not heard.overlapping else None
        voiceprint = printer.voiceprint(samples) if printer else None
        return replace(heard, noisy=loudness.is_noisy(samples), voiceprint=voiceprint)

    def _loaded(self) -> Engine:
        if self._engine is None:
            self._engine = self._load()
            intents.warm()
            installed_printer()
            if not self._light:
                self.load_second_opinion()
        return self._engine


def _heard(engine: Engine, speech: Samples, context: Context) -> Heard:
    """All of the speech; or, if that is a muddle, the loudest speaker's part of it."""
    transcript = engine.transcribe(speech, context)
    whole = decide(transcript.hypotheses, context)
    if transcript.overlapping or has_two_callers(whole, context):
        # Two calls at once make no sense as words, but in a race they are not table talk.
        unsettled = context.racing and whole.decision == "ignore"
        return replace(whole, overlapping=True, decision="ask" if unsettled else whole.decision)
    if _is_worth_hearing_again(whole, transcript, context):
        again = transcript.second_opinion if context.second_opinion else None
        second = decide(again(), context) if again else replace(whole, provisional=True)
        # Whoever said "host" is owed a reply, though the larger model may write it as "post".
        whole = whole if whole.intent.addressed and second.decision == "ignore" else second
    # In a quiet room the softer part of a free answer is the player's too.
    alone = intents.expects(context) == "word" and not loudness.is_noisy(speech)
    settled = alone or transcript.sentence or _is_settled(whole)
    if settled or (stretch := loudness.foreground(speech)) is None:
        return whole
    hypotheses = engine.transcribe(stretch, context).hypotheses
    doubted = [replace(each, probability=each.probability * _TRUST_IN_A_CUT) for each in hypotheses]
    part = decide(doubted, context)
    better = part.decision == "act" and part.confidence > whole.confidence
    return replace(part, provisional=whole.provisional) if better else whole


def _is_worth_hearing_again(heard: Heard, transcript: Transcript, context: Context) -> bool:
    """Talk is not, except where any words at all may be an answer."""
    free = intents.expects(context) == "word"
    garbled = any(one.garbled for one in transcript.hypotheses[:1])
    unsure = heard.confidence < (_BEYOND_DOUBT if free or heard.intent.bare else _A_CLEAR_REQUEST)
    return (unsure or garbled) and (free or heard.decision != "ignore")


def _is_settled(heard: Heard) -> bool:
    # A cut could lose the quiet start of a call: "host", or the name of whoever spoke.
    return heard.confidence >= _CLEAR or heard.intent.addressed or bool(heard.intent.speaker)
