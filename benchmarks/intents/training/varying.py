"""One pass over the examples, each time with other fillers, asides and slips of the ear."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.intents.training.examples import Pattern, phases_of
from benchmarks.intents.training.fillers import PLAYERS, filled
from benchmarks.intents.training.slips import misheard
from benchmarks.intents.training.tagging import Tagged, TrainingSentence, tagged, unmarked
from host import intents
from host.intents.classifier.encoding import ANY_PHASE
from host.intents.grammar import shipped
from host.intents.meaning import Context

TALK = "none"
_NO_LABEL = (TALK, "lead_in", "unknown", "hand_to_bot")
_FIXED_VALUES = ("rate", "volume")
_SETTING = "(a setting)"
"""Only a template can read one. The label is there so that none is taken for something else."""
_STOCK_PHRASES_EACH = 12
_CORRECTIONS = (
    *(", no, ", ", no wait, ", ", sorry, ", ", I mean ", ", actually, no, ", ", scratch that, "),
    *(
        ", no no, ",
        ", or rather, ",
        ", oh hang on, ",
        ", wait, no, ",
        ", sorry, I mean ",
        ", no, sorry, ",
    ),
)
_INTRODUCTIONS = (
    *("{speaker} here, ", "It's {speaker}, ", "This is {speaker}, ", "{speaker} speaking, "),
    *("{speaker} again, ", "I'm {speaker}, ", "It's me, {speaker}, ", "This is {speaker}, and "),
)
_OPENERS = (
    "Oh, ",
    "Well, ",
    "Okay, ",
    "So ",
    "Right, ",
    "Ooh, ",
    "Hmm, ",
    "And ",
    "Hey, ",
    "Right then, ",
)


class Varier:
    def __init__(self, patterns: Sequence[Pattern], dice: Random) -> None:
        self._patterns, self._dice = [*patterns, *_stock_phrases(dice)], dice
        self.labels = sorted({pattern.label for pattern in self._patterns})
        self._short_requests: dict[str, list[Pattern]] = defaultdict(list)
        for pattern in patterns:
            if pattern.label != TALK and len(pattern.text.split()) <= 5 and len(pattern.phases) < 3:
                for phase in pattern.phases:
                    self._short_requests[phase].append(pattern)

    def epoch(self) -> list[TrainingSentence]:
        sentences = map(self._varied, self._patterns)
        return [sentence for sentence in sentences if sentence.words]

    def _varied(self, pattern: Pattern) -> TrainingSentence:
        dice, phase = self._dice, self._phase(pattern)
        text = self._with_asides(pattern, phase)
        words = tagged(filled(text, dice))
        if dice.random() < 0.3:
            words = misheard(words, dice)
        return TrainingSentence(_repunctuated(words, dice), pattern.label, phase)

    def _phase(self, pattern: Pattern) -> str:
        general = len(pattern.phases) == len(phases_of(None))
        return (
            ANY_PHASE
            if general and self._dice.random() < 0.05
            else self._dice.choice(pattern.phases)
        )

    def _with_asides(self, pattern: Pattern, phase: str) -> str:
        """A first try that is taken back, the speaker's name, or an opening word."""
        dice, text, luck = self._dice, pattern.text, self._dice.random()
        request, short = pattern.label != TALK, len(text.split()) <= 8
        nameless = not re.search(r"\{(speaker|name|new_name)\}|<", text)
        if luck < 0.07 and request and short and nameless and self._short_requests[phase]:
            first_try = unmarked(dice.choice(self._short_requests[phase]).text).rstrip(".!?")
            return f"{first_try}{dice.choice(_CORRECTIONS)}{text}"
        if luck > 0.94 and request and nameless and phase != "setup":
            return dice.choice(_INTRODUCTIONS) + text
        return dice.choice(_OPENERS) + text if 0.4 < luck < 0.5 else text


def _repunctuated(words: Tagged, dice: Random) -> Tagged:
    """Some recognisers write no marks at all, and the rest miss some."""
    kept = dice.choice((0, 0.6, 1, 1, 1))
    return [
        (word if dice.random() < kept else replace(word, pause=False, question=False), tag)
        for word, tag in words
    ]


def _stock_phrases(dice: Random) -> Iterator[Pattern]:
    """The templates' own sentences."""
    for label, found in _by_label().items():
        count = _STOCK_PHRASES_EACH * (8 if label == _SETTING else 1)
        for text in dice.sample(sorted(found), min(count, len(found))):
            yield Pattern(text, label, None, tuple(found[text]))


@cache
def _by_label() -> dict[str, dict[str, list[str]]]:
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for game in intents.games():
        for phase in shipped().phases[game]:
            context = Context(game, phase, PLAYERS)
            for text in intents.phrases(context):
                intent = intents.match(text, context)
                fixed = intent.name in _FIXED_VALUES and intent.value != "normal"
                plain = not (intent.value or intent.slots or intent.speaker) or intent.name == "set"
                if (plain or fixed) and not intent.addressed and intent.name not in _NO_LABEL:
                    label = f"{intent.name}={intent.value}" if fixed else intent.name
                    found[_SETTING if label == "set" else label][text].append(phase)
    return found
