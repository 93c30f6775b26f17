"""The voices of the demo's players."""

from host import models
from host.audio.sound import Sound
from host.errors import HostError
from host.synthesis import Voice
from host.synthesis.engine_process import EngineError
from host.synthesis.normalising import VOICE_RATE, normalised
from host.synthesis.voice import piper_process

PLAYERS_MODEL = "piper-players"
PLAYERS = {"Ada": "en_GB-cori-high", "Oliver": "en_US-john-medium"}

_PAUSE_SECONDS = 0.2


class PlayerVoices:
    """Natural ones if the host's is, and their model is in place. Otherwise those of the bots."""

    def __init__(self, host: Voice) -> None:
        self._host = host
        folder = models.locate(PLAYERS_MODEL) if host.is_natural else None
        self._natural = {name: piper_process(folder, v) for name, v in PLAYERS.items() if folder}

    def render(self, name: str, text: str, speed: float) -> Sound:
        if name not in self._natural:
            return self._host.render(text, list(PLAYERS).index(name) + 1, speed)
        try:
            raw = self._natural[name].say(text, "steady", speed)
        except EngineError as error:
            cure = f"wordhost models fetch {PLAYERS_MODEL} may mend it"
            raise HostError(f"{name}'s voice failed: {cure}.") from error
        return Sound(normalised(raw, 1.0, _PAUSE_SECONDS), VOICE_RATE)

    def close(self) -> None:
        for process in self._natural.values():
            process.close()
