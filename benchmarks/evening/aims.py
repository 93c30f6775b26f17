"""What a player wants done next, and how the JSON shows that it was."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from host.english.text import letters_of
from host.games.noggin import examples
from host.games.nonchalant.judging import unavailable
from host.packs import find_category
from host.packs.pack import CARDS
from host.phrasing.phrasebook import phrases
from host.referee import Referee

_BEST_KNOWN = 12
_CHALLENGE, _OBJECTION, _PASS = 0.25, 0.15, 0.12
_PART_OF = {"confirm": "answer", "deal": "race", "claim": "race"}
referee = cache(Referee)


class Aim(NamedTuple):
    kind: str
    """Its sentences are under this name."""
    player: str
    offer: str
    """A pattern that is in a question of the host's if the true answer is yes."""
    slots: dict
    is_met: Callable[[dict], bool] = lambda _: False
    """Of a `position`."""


def position(state):
    """The facts that only a player can change. Words that are still being checked are not one."""
    phase = _PART_OF.get(state["phase"], state["phase"])
    keys = ("scores", "winners", "pot", "round", "category", "list_card", "available", "word")
    facts = {key: state.get(key) for key in keys} | {"phase": phase}
    facts["seats"] = [state[key] for key in ("players", "away", "bots", "teams")]
    facts["turn"] = state["turn"] if phase in ("turn", "pick", "steal") else None
    return facts | ({"card": (state["undealt"], state["letters"])} if state.get("action") else {})


def holds(facts, now):
    return facts.items() <= now.items()


def sounds_like(words, other):
    alike = (words, *map(" ".join, referee().homophones(words.split())))
    return letters_of(other or "") in map(letters_of, alike)


def _showing(**facts):
    return lambda now: holds(facts, now)


def _gains(player, then, now):
    """The card of a sudden death is outside the score."""
    wins_a_tie = now["scores"] == then["scores"] and now["winners"] == [player]
    return wins_a_tie or now["scores"].get(player, 0) > then["scores"][player]


def _stood(word, now):
    return now["phase"] in ("pick", "over") and sounds_like(word, now["word"])


def _steals(player, then, now):
    return now["turn"] == player or _gains(player, then, now)


def _passed(then, now):
    return now.get("card") != then["card"] and now["scores"] == then["scores"]


def _words(words):
    return rf"(?i)\b{words}\b", {"words": words, "spelling": ", ".join(letters_of(words))}


def _letter(letter):
    return {"letter": letter, "cue": phrases("alphabet")["cue_words"][letter]}


class NonchalantAims:
    """One well-known answer is kept clear of the covers, so whoever is challenged has a word."""

    def __init__(self, dice):
        self._dice, self._word, self._category, self._disputed = dice, "", None, None

    def next(self, state):
        players, player, dice = state["players"], state["turn"], self._dice
        match state["phase"]:
            case "think":
                met = _showing(phase="turn", available=state["available"], round=state["round"])
                return Aim("ready", dice.choice(players), "ready", {}, met)
            case "turn":
                return self._turn(state, player, players[players.index(player) - 1])
            case "answer" | "confirm":
                word, (player,) = self._secret(state), state["movers"]["answer"]
                return Aim("word", player, *_words(word), partial(_stood, word))
            case "vote":
                gains = partial(_gains, state["movers"]["correct"][0], state)
                return Aim("vote", player, "for it", {}, gains)
            case "pick":
                return self._pick(state, player, players[players.index(player) - 1])

    def _secret(self, state):
        if state["category"] != self._category or unavailable(self._word, state["available"]):
            known = referee().members(find_category(state["category"]))
            live = [w for w in known if w.isalpha() and not unavailable(w, state["available"])]
            self._category = state["category"]
            self._word = self._dice.choice(live[:_BEST_KNOWN] or known)
        return self._word

    def _turn(self, state, player, rival):
        free = state["available"]
        spare = [one for one in free if one not in letters_of(self._secret(state))]
        if any(state["held"].values()) and (not spare or self._dice.random() < _CHALLENGE):
            met = _showing(phase="answer", available=free)
            return Aim("challenge", player, "challenge", {"rival": rival}, met)
        letter = self._dice.choice(spare)
        slots, met = _letter(letter), _showing(phase="turn", available=free.replace(letter, ""))
        return Aim("cover", player, rf"\b({letter}[?,.]|(?i:{slots['cue']}))", slots, met)

    def _pick(self, state, player, rival):
        may_object = self._disputed != state["round"] and "I object" in state["suggestions"]
        self._disputed = state["round"]
        if may_object and self._dice.random() < _OBJECTION:
            return Aim("objection", rival, "object", {}, _showing(phase="vote"))
        card = self._dice.choice([one for one in CARDS if one != state["list_card"]])
        slots = {"card": " ".join(card), **_letter(self._dice.choice(card))}
        return Aim("pick", player, card, slots, _showing(list_card=card))


class NogginAims:
    """Anyone may call. With no aim, the players let the deal go on."""

    def __init__(self, dice):
        self._dice, self._used, self._layout = dice, set(), None

    def next(self, state):
        scores = state["scores"]
        # The last card may be a sudden death, which is the leaders' alone.
        callers = [one for one in scores if state["undealt"] or scores[one] == max(scores.values())]
        player = state["floor"] or state["turn"] or self._dice.choice(callers)
        victims = [name for name, cards in scores.items() if cards and name != player]
        match state["phase"]:
            case "race":
                return self._race(state, player)
            case "deal" if victims and self._layout != state["letters"]:
                self._layout = state["letters"]
                for word in examples.three_letter_words(referee(), state["letters"]):
                    return Aim("steal", player, *_words(word), partial(_steals, player, state))
            case "steal":
                rival = self._dice.choice(victims)
                met = _showing(
                    scores=scores | {player: scores[player] + 1, rival: scores[rival] - 1}
                )
                return Aim("victim", player, f"from {rival}", {"rival": rival}, met)
        return None

    def _race(self, state, player):
        action, key = state["action"], referee().repeat_key
        known = examples.answers(referee(), action, state["letters"])
        fresh = [one for one in known if key(one) not in self._used]
        familiar = [one for one in fresh if examples.are_familiar(referee(), action, one)]
        if not familiar or self._dice.random() < _PASS:
            return Aim("pass", player, "pass", {}, partial(_passed, position(state)))
        words = self._dice.choice(familiar[:_BEST_KNOWN])
        self._used.add(key(words))
        return Aim("call", player, *_words(words), partial(_gains, player, state))


AIMS = {"nonchalant": NonchalantAims, "noggin": NogginAims}
