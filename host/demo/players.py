"""The demo's players: their words, and their voices."""

from host import models
from host.audio.sound import Sound
from host.errors import HostError
from host.games.demo import Remark
from host.phrasing.lines import line
from host.phrasing.phrasebook import Phrasebook, Wording, phrases
from host.synthesis import Voice
from host.synthesis.engine_process import EngineError
from host.synthesis.voice import VOICE_RATE, normalised, piper_process

_BREATH = "|"
PLAYERS_MODEL = "piper-players"
PLAYERS = {"Ada": "en_GB-cori-high", "Oliver": "en_US-john-medium"}

_PAUSE_SECONDS = 0.2


class PlayerWording:
    """From the game's phrases and `grammars/en/say/demo.yaml`."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._phrasebook = Phrasebook(cue_words="never")

    def of(self, remark: Remark, again: bool = False) -> Wording:
        """A game's own phrasing comes before the common one."""
        stems = ((self._game, f"demo_{remark.intent}"), ("demo", remark.intent))
        endings = ("_again", "") if again else ("",)
        keys = ((file, stem + ending) for file, stem in stems for ending in endings)
        key = next(f"{file}.{name}" for file, name in keys if name in phrases(file))
        value = remark.value or ""
        said = line(key, name=remark.speaker, value=value, initial=value[:1])
        words = self._phrasebook.word(said)
        return Wording(words.shown.replace(_BREATH, ""), words.spoken.replace(_BREATH, ","))

    def typed(self, words: str) -> str:
        return self._phrasebook.word(line("demo.typed", words=words)).shown

    def winners(self, names: list[str]) -> Wording:
        key = "demo.winner" if len(names) == 1 else "demo.winners"
        return self._phrasebook.word(line(key, names=names))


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
