"""One pass over the examples, each time with other fillers, asides and slips of the ear.

Single acts are also put together: two at once, one taken back for another, and one withdrawn.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from host.understanding.classifier.encoding import ANY_PHASE
from training.classifier.fillers import filled, pick
from training.classifier.patterns import TALK, Part, Pattern, phases_of
from training.classifier.set_phrases import set_phrases
from training.classifier.slips import jumble, misheard
from training.classifier.tagging import (
    Tagged,
    TrainingAct,
    TrainingSentence,
    tagged,
    tagged_parts,
    unmarked,
)

_FRAGMENTS, _JUMBLES = 700, 300
_PAIRS, _WITHDRAWN, _RAMBLES = 3500, 450, 500
_FEW = 50
"""A label with fewer sentences than this has them twice in a pass."""
_SHORT = 8
_SECOND_TRIES = {False: 0.04, True: 0.12}
"""How often a request comes after a first try, by whether it is an answer or a letter."""
_NEVER_MIND, _UNDO = "never_mind", "undo"
_BUSY_PHASES = ("setup", "turn", "race")
"""Most is said in these, so what may be said at any time is more often put there."""
_SAID_ALONE = (TALK, _NEVER_MIND, "yes", "no", "correct", "spell", "dispute", "buzz", "claim")
_ANSWERS = ("answer", "correct", "three_word", "cover")


class Varier:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        written = {part.label for pattern in patterns for part in pattern.parts}
        everything = [*patterns, *set_phrases(written, Random(0))]
        counts = Counter(part.label for pattern in everything for part in pattern.parts)
        self.labels = sorted(counts)
        self._patterns = everything + [one for one in everything if 0 < counts[one.label] < _FEW]
        self._dice = Random()
        self._short: dict[str, dict[str, list[Part]]] = defaultdict(lambda: defaultdict(list))
        for pattern in everything:
            if len(pattern.parts) == 1 and len(pattern.text.split()) <= _SHORT:
                for phase in pattern.phases:
                    self._short[phase][pattern.label].append(pattern.parts[0])
        self._requests = {
            phase: [label for label in labels if label.split()[0] not in _SAID_ALONE]
            for phase, labels in self._short.items()
        }

    def epoch(self, number: int) -> list[TrainingSentence]:
        """The same number gives the same sentences."""
        self._dice.seed(number)
        written = ((one.parts, self._phase(one.phases)) for one in self._patterns)
        drafts = [(self._with_asides(parts, phase), phase) for parts, phase in written]
        spoken = (self._spoken(*draft) for draft in (*drafts, *self._put_together()))
        sentences = [one for one in spoken if all(act.words for act in one.acts)]
        return [*sentences, *self._scraps([one for one in sentences if one.acts[0].label == TALK])]

    def _put_together(self) -> Iterator[tuple[Sequence[Part], str]]:
        dice, phases = self._dice, phases_of(None)
        for phase in (self._phase(phases, ()) for _ in range(_PAIRS)):
            parts = [self._request(phase) for _ in range(dice.choice((2,) * 9 + (3,)))]
            if len({part.label for part in parts}) == len(parts):
                yield _joined(parts, dice), phase
        for phase in (self._phase(phases, ()) for _ in range(_WITHDRAWN)):
            text = f"{_first_try(self._request(phase, 2))}, {pick('withdrawal', dice)}"
            yield [Part.of(text, _NEVER_MIND)], phase
        for phase in (self._phase(phases, ()) for _ in range(_RAMBLES)):
            one, other = _joined(dice.sample(self._short[phase][TALK], 2), dice)
            yield [replace(one, text=f"{one.text} {other.text}")], phase

    def _request(self, phase: str, bias: float = 1.5) -> Part:
        """Labels with many sentences are said most, and `bias` favours them."""
        short, labels = self._short[phase], self._requests[phase]
        weights = [len(short[label]) ** bias for label in labels]
        return self._dice.choice(short[self._dice.choices(labels, weights)[0]])

    def _scraps(self, talk: list[TrainingSentence]) -> Iterator[TrainingSentence]:
        """What a recogniser writes for a snatch of talk, or for speech that it cannot make out."""
        dice = self._dice
        for one in dice.sample([one for one in talk if len(one.acts[0].words) > 6], _FRAGMENTS):
            words = one.acts[0].words
            start = dice.randrange(1, len(words) - 3)
            snatch = words[start : start + dice.randint(2, 6)]
            yield replace(one, acts=[replace(one.acts[0], words=snatch)])
        for one in dice.sample(talk, _JUMBLES):
            yield replace(one, acts=[replace(one.acts[0], words=tagged(jumble(dice)))])

    def _spoken(self, parts: Sequence[Part], phase: str) -> TrainingSentence:
        dice = self._dice
        acts = tagged_parts(filled([part.text for part in parts], dice))
        if dice.random() < 0.2:
            acts = [misheard(words, dice) for words in acts]
        marks, capitals = dice.choice((0, 0.6, 1, 1, 1)), dice.random() < 0.7
        return TrainingSentence(
            [
                TrainingAct(_as_written(words, marks, capitals, dice), part.label, part.kind)
                for words, part in zip(acts, parts, strict=True)
            ],
            phase,
        )

    def _phase(self, phases: Sequence[str], rarely: Sequence[str] = (ANY_PHASE,)) -> str:
        general = rarely if len(phases) == len(phases_of(None)) else ()
        busy = [phase for phase in _BUSY_PHASES if phase in phases]
        return self._dice.choice([*phases, *general, *busy * (len(phases) // 5)])

    def _with_asides(self, parts: Sequence[Part], phase: str) -> Sequence[Part]:
        """A first try that is taken back, the speaker's name, or a word to open or close with."""
        dice, (first, *rest), luck = self._dice, parts, self._dice.random()
        text, request = first.text, first.label not in (TALK, _NEVER_MIND)
        nameless = not re.search(r"\{(speaker|name|new_name)s?\}|<", text)
        may_replace = request and nameless and not rest and first.label != _UNDO
        may_replace = may_replace and len(text.split()) <= _SHORT and phase != ANY_PHASE
        if may_replace and luck < _SECOND_TRIES[first.label in _ANSWERS]:
            text = f"{_first_try(self._request(phase, 3))}, {pick('correction', dice)} {text}"
        elif luck > 0.95 and request and nameless and phase != "setup":
            text = f"{pick('introduction', dice)} {text}"
        elif 0.4 < luck < 0.5:
            text = f"{pick('opener', dice)} {text}"
        elif 0.5 < luck < 0.65 and first.label in _ANSWERS and text.rstrip(".!").endswith("]"):
            text = f"{text.rstrip('.!')}, {pick('flourish', dice)}"
        return [replace(first, text=text), *rest]


def _first_try(part: Part) -> str:
    return unmarked(part.text).rstrip(".!?")


def _joined(parts: Sequence[Part], dice: Random) -> list[Part]:
    """As one breath. The joining words belong to the act that follows them."""
    joined = list(parts[:1])
    for part in parts[1:]:
        text = part.text
        if dice.random() < 0.8:
            last = joined[-1].text.rstrip(".!?") + dice.choice((",", ",", ""))
            joined[-1] = replace(joined[-1], text=last)
            text = f"{pick('joiner', dice)} {text[0].lower()}{text[1:]}"
        joined.append(replace(part, text=text))
    return joined


def _as_written(words: Tagged, marks: float, capitals: bool, dice: Random) -> Tagged:
    """Some recognisers write no marks or capitals at all, and the rest miss some marks."""
    kept = (
        (word if dice.random() < marks else replace(word, pause=False, question=False), role)
        for word, role in words
    )
    return [(word if capitals else replace(word, capital=False), role) for word, role in kept]
