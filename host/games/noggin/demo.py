"""Two people playing Noggin: mostly right, now and then wrong or stuck, and quick to steal."""

from collections import Counter
from random import Random

from host.english.text import letters_of
from host.games.demo import Demo, Remark, Snapshot, easily_heard
from host.games.noggin import examples
from host.games.noggin.judging import ANSWER_WORDS, fits
from host.referee import Referee

_BEST_KNOWN, _COMMON_WORDS = 12, 2000
_SLIP, _STUCK = 0.2, 0.04
_CALLS_BEFORE_A_PASS = 3


class NogginPlayers:
    def __init__(self, referee: Referee, random: Random) -> None:
        self._referee = referee
        self._random = random
        self._looks: Counter[tuple[int, str]] = Counter()
        self._used: set[str] = set()
        self._last = Remark("", "none")

    def remark(self, state: Snapshot) -> Remark | None:
        name = state["turn"] or self._last.speaker
        match state["phase"]:
            case "deal" | "race":
                remark = self._look(state)
                self._last = remark or Remark(self._last.speaker, "none")
                return remark
            case "claim":
                return Remark(name, "claim")
            case "vote":
                # The table lets a word stand only if it is the one that was called.
                same = letters_of(state["call"] or "") == letters_of(self._last.value or "")
                return Remark(name, "yes" if same else "no")
            case "steal":
                return Remark(name, "steal", _rival(name, state))
        return None

    def _look(self, state: Snapshot) -> Remark | None:
        layout = (state["undealt"], state["letters"])
        earlier = self._looks[layout]
        self._looks[layout] += 1
        name = state["floor"] or self._random.choice(state["players"])
        if state["phase"] == "deal":
            return None if earlier else self._three_letter_word(name, state)
        # A pass takes a few silent seconds to take effect.
        if self._last.intent == "pass":
            return None
        words = self._call(state["action"], state["letters"], earlier)
        return Remark(name, "answer", words) if words else Remark(name, "pass")

    def _three_letter_word(self, name: str, state: Snapshot) -> Remark | None:
        if len(state["letters"]) < 3 or not state["scores"][_rival(name, state)]:
            return None
        common = self._referee.everyday_words()[:_COMMON_WORDS]
        words = [
            one
            for one in examples.three_letter_words(self._referee, state["letters"])
            if one in common
        ]
        return Remark(name, "three_word", words[0]) if words else None

    def _call(self, action: str, letters: str, earlier: int) -> str | None:
        luck = 1 if earlier else self._random.random()
        if luck < _STUCK or earlier >= _CALLS_BEFORE_A_PASS:
            return None
        slips = self._slips(action, letters) if luck < _SLIP else []
        known = slips or examples.answers(self._referee, action, letters)[: 4 * _BEST_KNOWN]
        familiar = (one for one in known if examples.are_familiar(self._referee, action, one))
        fresh = [words for words in familiar if self._referee.repeat_key(words) not in self._used]
        if not fresh:
            return None
        words = self._random.choice(easily_heard(fresh)[:_BEST_KNOWN])
        self._used.add(self._referee.repeat_key(words))
        return words

    def _slips(self, action: str, letters: str) -> list[str]:
        """Words that are near enough to be called in a hurry, and break the card's rule."""
        common = self._referee.everyday_words()[:_COMMON_WORDS] if ANSWER_WORDS[action] == 1 else ()
        wanted = letters[:1] if action == "neither" else letters
        return [
            word
            for word in common
            if letters_of(word)[0] == letters[0]
            and set(wanted) <= set(letters_of(word))
            and not fits(action, letters, word)
        ]


def _rival(name: str, state: Snapshot) -> str:
    return str(next(other for other in state["players"] if other != name))


DEMO = Demo(NogginPlayers, chapter="undealt", progress=("scores", "undealt", "letters"))
