"""The players' words, from the game's phrases and `grammars/en/say/demo.yaml`."""

from host.games.demo import Remark
from host.phrasing.lines import line
from host.phrasing.phrasebook import Phrasebook, Wording, phrases

_BREATH = "|"


class PlayerWording:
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
