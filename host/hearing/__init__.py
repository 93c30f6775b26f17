"""From the sound of one utterance to what was meant, and whether to act on it."""

from host.hearing.ears import Ears
from host.hearing.engines import installed_engines, prepare

__all__ = ["Ears", "installed_engines", "prepare"]
