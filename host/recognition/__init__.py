"""From the sound of one utterance to the evidence of what was meant."""

from host.recognition.engines import installed_engines, prepare
from host.recognition.recognizer import Recognizer

__all__ = ["Recognizer", "installed_engines", "prepare"]
