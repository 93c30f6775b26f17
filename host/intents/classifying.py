"""The second stage: what a sentence that matches no template asks for, and how surely."""

from dataclasses import dataclass, replace
from heapq import nlargest

from host.intents.active_grammar import ActiveGrammar
from host.intents.classifier.network import Prediction, installed_classifier
from host.intents.framing import without_wake_word
from host.intents.meaning import TABLE_TALK, Intent
from host.intents.slots.slot import Slot
from host.intents.tagged_slots import tagged_value
from host.intents.utterance import UNHEARD, Utterance

ACT, ASK = 0.8, 0.35
"""From these probabilities a request is acted on, or offered as a guess."""

_FEWEST_WORDS = 2
_LABELS_TRIED = 3
_TALK_IF_ADDRESSED = 0.2
"""After "host", or typed, table talk is this much less likely than it sounds."""
_TALK_IF_IT_FITS = 0.1


@dataclass(frozen=True)
class Classified:
    intent: Intent = TABLE_TALK
    probability: float = 0.0
    talk: float = 0.0
    """The probability that it was not meant for the host at all."""

    @property
    def request(self) -> Intent | None:
        if self.probability < ASK:
            return None
        return self.intent if self.probability >= ACT else self.intent.as_guess()


def classified(said: Utterance, active: ActiveGrammar) -> Classified:
    """With no model, it finds nothing and doubts nothing."""
    said, addressed = without_wake_word(said)
    classifier = installed_classifier() if len(said.words) >= _FEWEST_WORDS else None
    if classifier is None:
        return Classified()
    prediction = classifier.predict(said, active.phase_name)
    labels = prediction.labels
    listened = [label for label in labels if _is_listened_for(label, active, addressed)]
    guesses = [
        _guess(label, prediction, said, active, addressed)
        for label in nlargest(_LABELS_TRIED, listened, key=labels.__getitem__)
    ]
    return max(guesses, key=lambda guess: guess.probability, default=Classified())


def _is_listened_for(label: str, active: ActiveGrammar, addressed: bool) -> bool:
    name = label.partition("=")[0]
    known = name != TABLE_TALK.name and name in active.intents
    return known and (addressed or not active.intents[name])


def _guess(
    label: str, prediction: Prediction, said: Utterance, active: ActiveGrammar, addressed: bool
) -> Classified:
    name, _, fixed = label.partition("=")
    traits = active.grammar.traits_of(said.context.game, name)
    speaker, _ = tagged_value(Slot("name"), said, prediction.speaker)
    intent = Intent(name, fixed or None, speaker.value if speaker else None, addressed=addressed)
    chance, talk = prediction.labels[label], prediction.labels[TABLE_TALK.name]
    others = 1 - chance - talk
    talk *= _TALK_IF_ADDRESSED if addressed or said.typed else 1
    read = 1.0
    if traits.reads and not fixed:
        value, read = tagged_value(active.grammar.slots[traits.reads], said, prediction.value)
        if value is None:
            read = read if traits.optional else 0.0
        elif traits.into:
            intent = replace(intent, slots={traits.into: value.value}, doubtful=value.doubtful)
        else:
            intent = replace(intent, value=value.value, doubtful=value.doubtful, free=value.free)
            talk *= _TALK_IF_IT_FITS if value.fits and not said.context.easy_fit else 1
    # A word that was not made out may have been "don't".
    if (speaker and speaker.doubtful) or UNHEARD in said.keys:
        intent = replace(intent, doubtful=True)
    total = chance + talk + others
    probability = read * chance / total
    if said.context.strict and name in active.strict_intents and not (addressed or said.typed):
        probability = min(probability, ASK)
    return Classified(intent, probability, talk / total)
