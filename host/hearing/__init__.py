"""From the sound of one utterance to the evidence of what was meant."""

from host.hearing.engines import installed_engines, prepare
from host.hearing.recognizer import Recognizer

__all__ = ["Recognizer", "installed_engines", "prepare"]
