"""Calls cut from people's recordings, and their voiceprints."""

from host import models
from host.audio.sound import RATE, Samples
from host.recognition.trimming import SpeechTrimmer
from host.voiceprints import Voiceprint
from host.voiceprints.printing import MODEL, VoicePrinter
from training.speech import rooms

GROUPS = "an4", "adult", "child"
_TRIES = 5


def stretch(speech: Samples, seconds: float, dice: rooms.Dice) -> Samples:
    """From anywhere in the recording but its pauses."""
    length = round(seconds * RATE)
    for start in dice.integers(max(len(speech) - length, 1), size=_TRIES):
        if rooms.rms(part := speech[start : start + length]) > 0.6 * rooms.rms(speech):
            break
    return part


class PrintTaker:
    def __init__(self) -> None:
        self._trimmer, self._printer = SpeechTrimmer(), VoicePrinter(models.require(MODEL))

    def voiceprint(self, recording: Samples) -> Voiceprint | None:
        speech = self._trimmer.find(recording)
        return self._printer.voiceprint(speech.samples) if speech else None
