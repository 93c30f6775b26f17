"""Two people playing Nonchalant: they think of a few words, guard the best, and sometimes bluff."""

from random import Random

from host.english.text import letters_of
from host.games.demo import Demo, Remark, Snapshot, easily_heard
from host.games.nonchalant.judging import unavailable
from host.packs import find_category
from host.packs.pack import CARDS
from host.referee import Referee

_FAMILIAR, _BEST_KNOWN, _RECALLED = 40, 10, 4
_COMMONEST_FIRST = "EARIOTNSLCUDPMHGBFYWKVXZJQ"
_COVERS_BEFORE_A_CHALLENGE = 2
_DOUBT_PER_COVER = 0.15


class NonchalantPlayers:
    def __init__(self, referee: Referee, random: Random) -> None:
        self._referee = referee
        self._random = random
        self._round: tuple[int, str] | None = None
        self._dealt = 0
        self._words: dict[str, list[str]] = {}
        self._defence: Remark | None = None

    def remark(self, state: Snapshot) -> Remark | None:
        name = state["turn"]
        if self._round != (state["round"], state["category"]):
            self._think(state)
            if state["phase"] == "think":
                return Remark(self._random.choice(state["players"]), "ready")
        match state["phase"]:
            case "turn":
                return self._move(name, state)
            case "answer":
                self._defence = self._defend(name, state)
                return self._defence
            case "confirm":
                return self._read_back(name, state["prompt"])
            case "vote":
                return Remark(name, "yes")
            case "pick":
                return Remark(
                    name, "pick", self._random.choice([c for c in CARDS if c != state["list_card"]])
                )
        return None

    def _think(self, state: Snapshot) -> None:
        self._round, self._dealt = (state["round"], state["category"]), len(state["available"])
        category = find_category(state["category"])
        members = self._referee.members(category) if category else ()
        known = easily_heard(
            _live([word for word in members[:_FAMILIAR] if word.isalpha()], state)
        )[:_BEST_KNOWN]
        self._words = {
            name: self._random.sample(known, min(_RECALLED, len(known)))
            for name in state["players"]
        }

    def _move(self, name: str, state: Snapshot) -> Remark:
        live = _live(self._words[name], state)
        guarded = letters_of(min(live, key=lambda word: len(set(word)), default=""))
        spare = [
            one for one in _COMMONEST_FIRST if one in state["available"] and one not in guarded
        ]
        covers = self._dealt - len(state["available"])
        doubt = _DOUBT_PER_COVER * covers + (0 if live else 0.4)
        if not spare or (covers >= _COVERS_BEFORE_A_CHALLENGE and self._random.random() < doubt):
            return Remark(name, "challenge")
        return Remark(name, "cover", self._random.choice(spare[:7]))

    def _defend(self, name: str, state: Snapshot) -> Remark:
        words = self._words[name]
        # With no word left, a player may hope that the host will not notice.
        tries = _live(words, state) or words[: self._random.randrange(2)]
        return Remark(name, "answer", tries[0]) if tries else Remark(name, "concede")

    def _read_back(self, asked: str, question: str) -> Remark:
        if self._defence is None or self._defence.value is None:
            return Remark(asked, "no")
        word = self._defence.value
        if letters_of(word) in map(letters_of, question.split()):
            return Remark(asked, "yes")
        return Remark(self._defence.speaker, "correct", word)


def _live(words: list[str], state: Snapshot) -> list[str]:
    return [word for word in words if not unavailable(word, state["available"])]


DEMO = Demo(
    NonchalantPlayers, chapter="round", progress=("scores", "round", "category", "available")
)
