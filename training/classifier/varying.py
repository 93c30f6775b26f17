"""One pass over the examples, each time with other fillers, asides and slips of the ear."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from host.understanding.classifier.encoding import ANY_PHASE
from training.classifier import set_phrases
from training.classifier.fillers import filled
from training.classifier.patterns import TALK, Pattern, phases_of
from training.classifier.slips import jumble, misheard
from training.classifier.tagging import Tagged, TrainingSentence, tagged, unmarked

_FRAGMENTS, _JUMBLES = 500, 300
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
        self._patterns, self._dice = [*patterns, *set_phrases.patterns(dice)], dice
        self.labels = sorted({pattern.label for pattern in self._patterns})
        self._short_requests: dict[str, list[Pattern]] = defaultdict(list)
        for pattern in patterns:
            if pattern.label != TALK and len(pattern.text.split()) <= 5 and len(pattern.phases) < 3:
                for phase in pattern.phases:
                    self._short_requests[phase].append(pattern)

    def epoch(self) -> list[TrainingSentence]:
        sentences = [one for one in map(self._varied, self._patterns) if one.words]
        return [*sentences, *self._scraps([one for one in sentences if one.label == TALK])]

    def _scraps(self, talk: list[TrainingSentence]) -> Iterator[TrainingSentence]:
        """What a recogniser writes for a snatch of talk, or for speech that it cannot make out."""
        dice = self._dice
        for one in dice.sample([one for one in talk if len(one.words) > 6], _FRAGMENTS):
            start = dice.randrange(1, len(one.words) - 3)
            yield replace(one, words=one.words[start : start + dice.randint(3, 6)])
        for one in dice.sample(talk, _JUMBLES):
            yield replace(one, words=tagged(jumble(dice)))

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
