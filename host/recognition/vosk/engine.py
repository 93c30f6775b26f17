"""The Vosk engine.

Held to a grammar, Vosk hears commands well, but hears one in anything. Left free, it hears talk,
answers and new names, but turns letters into words. So every utterance is decoded both ways, and
the grammar's reading is believed as far as the free one sounds like it.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import Protocol

from host import understanding
from host.audio.sound import Samples
from host.english import pronunciation
from host.recognition.transcript import Hypothesis, Transcript
from host.understanding.meaning import EVEN, Context

_BELIEF_BY_DIFFERENCE = {
    "letter": ((0.0, 0.97), (0.25, 0.9), (0.5, 0.45)),
    "command": ((0.0, 0.97), (0.34, 0.85), (0.5, 0.5)),
    # Any word may be an answer, so a command that it merely resembles must not replace it.
    "word": ((0.0, 0.5), (0.2, 0.4)),
}
"""For a share of differing phonemes up to the first number, the trust in the grammar's reading."""
_UNKNOWN = "[unk]"
_DOUBT = 0.5
_FOR_THE_HOST = dict.fromkeys("oty", EVEN)
"""Vosk cannot tell these from "oh", "tea" and "why"."""
_GRAMMARS_KEPT = 32
_log = logging.getLogger(__name__)

_VOICED_PAIRS = (("P", "B"), ("T", "D"), ("K", "G"), ("F", "V"), ("S", "Z"), ("CH", "JH"))
_CLOSE_PAIRS = (*_VOICED_PAIRS, ("M", "N"), ("N", "NG"), ("AH", "IH"), ("AA", "AO"), ("IH", "IY"))
_CLOSE = (*_CLOSE_PAIRS, *(pair[::-1] for pair in _CLOSE_PAIRS))


class Decoding(Protocol):
    follows_grammars: bool

    def knows(self, word: str) -> bool: ...

    def decode(self, speech: Samples, sentences: tuple[str, ...] = ()) -> list[Hypothesis]: ...


class Vosk:
    def __init__(self, decoder: Decoding) -> None:
        self._decoder = decoder
        self._sayable = lru_cache(_GRAMMARS_KEPT)(self._with_stand_ins)
        if not decoder.follows_grammars:
            _log.warning("Vosk's model has a static graph, so only its free reading is used")

    def load_second_opinion(self, model: str) -> None:
        """Vosk is for machines that have no room for one."""

    def transcribe(self, speech: Samples, context: Context) -> Transcript:
        free = self._decoder.decode(speech)
        grammar = _grammar(context.game, context.phase, context.players, context.question)
        beliefs = _BELIEF_BY_DIFFERENCE[understanding.expects(context)]
        chances: dict[str, float] = defaultdict(float)
        unknown = 0.0
        for each in self._by_grammar(speech, grammar):
            unknown += each.probability * (set(each.text.split()) == {_UNKNOWN})
            # A grammar's words come back in any order, so only what parses is a reading.
            if understanding.match(each.text, context).name != "none":
                # Left free, Vosk can only come near a word that it lacks.
                lacked = not all(map(self._decoder.knows, each.text.split()))
                trust = _BELIEF_BY_DIFFERENCE["command"] if lacked else beliefs
                chances[each.text] += each.probability * _belief(each.text, free, trust)
        rest = 1 - sum(chances.values())
        for each in free:
            # If the grammar had these words and heard none of them, the two readings disagree.
            doubt = unknown * _DOUBT if _sounds_like_any(each.text, grammar) else 0
            if _UNKNOWN not in each.text:
                chances[each.text] += each.probability * rest * (1 - doubt)
        ranked = sorted(chances.items(), key=lambda pair: -pair[1])
        return Transcript(
            [
                Hypothesis(text, chance, for_the_host=_FOR_THE_HOST.get(text, 1.0))
                for text, chance in ranked
                if chance
            ]
        )

    def _by_grammar(self, speech: Samples, grammar: tuple[str, ...]) -> Iterator[Hypothesis]:
        if not self._decoder.follows_grammars:
            return  # It would be the free reading again, which would then vouch for itself.
        sentences, stand_ins = self._sayable(grammar)
        for each in self._decoder.decode(speech, sentences):
            text = f" {each.text} "
            for word, heard in stand_ins.items():
                text = text.replace(f" {heard} ", f" {word} ")
            yield Hypothesis(text.strip(), each.probability)

    def _with_stand_ins(self, grammar: tuple[str, ...]) -> tuple[tuple[str, ...], dict[str, str]]:
        """The sentences in words that the model has, and what stands for each that it lacks."""
        words = {word for sentence in grammar for word in sentence.split()}
        lacking = sorted(word for word in words if not self._decoder.knows(word))
        stand_ins: dict[str, str] = {}
        for word in lacking:
            heard = stand_in(word, self._decoder.knows)
            if heard and not set(heard.split()) <= words and heard not in stand_ins.values():
                stand_ins[word] = heard
        if lost := [word for word in lacking if word not in stand_ins]:
            # Some may be players' names, which are kept out of the log.
            _log.warning("Vosk's model lacks %d of the %d words expected", len(lost), len(words))
        respelled = (" ".join(stand_ins.get(w, w) for w in each.split()) for each in grammar)
        return tuple(respelled), stand_ins


def _sounds_like_any(text: str, grammar: tuple[str, ...]) -> bool:
    return any(spelling in grammar for spelling in (text, *pronunciation.homophones(text)))


def _belief(text: str, free: list[Hypothesis], beliefs: tuple[tuple[float, float], ...]) -> float:
    if _UNKNOWN in text:
        return 0.0
    if not free:
        return beliefs[-1][1]
    likely = [each.text for each in free if each.probability >= free[0].probability / 4]
    difference = min(pronunciation.distance(text, other) / _length(text, other) for other in likely)
    return next((belief for most, belief in beliefs if difference <= most), 0.0)


def _length(*texts: str) -> int:
    return max(
        (len(each) for text in texts for each in pronunciation.pronunciations(text)), default=1
    )


@lru_cache(_GRAMMARS_KEPT)
def _grammar(
    game: str | None, phase: str, players: tuple[str, ...], question: str | None
) -> tuple[str, ...]:
    """The moment's sentences, then its other words, and dictionary spellings of the names."""
    context = Context(game, phase, players, question)
    stand_ins = [spelling for name in players for spelling in pronunciation.homophones(name)]
    words = sorted(word.lower() for word in understanding.vocabulary(context))
    return tuple(dict.fromkeys([*understanding.phrases(context), *words, *stand_ins]))


def stand_in(word: str, knows: Callable[[str], bool]) -> str | None:
    """Words that Vosk knows, to listen for in place of one that it lacks, such as "book end".

    They are one or two with the same sound, or failing that with a sound or two slightly off.
    """
    readings = pronunciation.pronunciations(word)
    close = [near for one in readings for near in _near(one)]
    further = [near for one in close for near in _near(one)]
    for sound in dict.fromkeys((*readings, *close, *further)):
        cuts = ((sound[:at], sound[at:]) for at in range(2, len(sound) - 1))
        for parts in ((sound,), *cuts):
            known = (filter(knows, pronunciation.spellings(part)) for part in parts)
            if words := next(product(*known), None):
                return " ".join(words)
    return None


def _near(sound: pronunciation.Phonemes) -> Iterator[pronunciation.Phonemes]:
    for at, phoneme in enumerate(sound):
        yield from ((*sound[:at], to, *sound[at + 1 :]) for one, to in _CLOSE if one == phoneme)
