"""From the sound of one utterance to what was meant, and whether to act on it."""

from host.hearing.engines import installed_engines, prepare
from host.hearing.recognizer import Recognizer

__all__ = ["Recognizer", "installed_engines", "prepare"]
