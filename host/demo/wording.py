"""The players' words, from `grammars/en/say/demo.yaml`."""

from host.demo.script import Remark
from host.lines import line
from host.phrasebook import Phrasebook, Wording, phrases

_BREATH = "|"


class PlayerWording:
    def __init__(self, game: str) -> None:
        self._game = game
        self._phrasebook = Phrasebook(cue_words="never")

    def of(self, remark: Remark, again: bool = False) -> Wording:
        """A game's own phrasing comes before the common one."""
        stems = (f"{self._game}_{remark.intent}", remark.intent)
        endings = ("_again", "") if again else ("",)
        keys = (stem + ending for stem in stems for ending in endings)
        key = next(key for key in keys if key in phrases("demo"))
        value = remark.value or ""
        said = line(f"demo.{key}", name=remark.speaker, value=value, initial=value[:1])
        words = self._phrasebook.word(said)
        return Wording(words.shown.replace(_BREATH, ""), words.spoken.replace(_BREATH, ","))

    def typed(self, words: str) -> str:
        return self._phrasebook.word(line("demo.typed", words=words)).shown

    def winners(self, names: list[str]) -> Wording:
        key = "demo.winner" if len(names) == 1 else "demo.winners"
        return self._phrasebook.word(line(key, names=names))
