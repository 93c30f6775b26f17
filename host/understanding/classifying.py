"""The second stage: what a sentence that matches no template asks for, and how surely."""

from dataclasses import dataclass, replace
from heapq import nlargest

from host.understanding.active_grammar import ActiveGrammar
from host.understanding.classifier.network import Prediction, installed_classifier
from host.understanding.framing import without_wake_word
from host.understanding.meaning import TABLE_TALK, Doubt, Intent
from host.understanding.slots.slot import Slot
from host.understanding.tagged_slots import tagged_value
from host.understanding.utterance import UNHEARD, Utterance

_FEWEST_WORDS = 2
_LABELS_TRIED = 3
_TALK_IF_ADDRESSED = 0.2
"""After "host", or typed, table talk is this much less likely than it sounds."""
_TALK_IF_IT_FITS = 0.1
_NO_REQUEST = replace(TABLE_TALK, chance=0.0)


@dataclass(frozen=True)
class Classified:
    intent: Intent = _NO_REQUEST
    """The likeliest request, with its chance."""
    talk: float = 0.0
    """The probability that it was not meant for the host at all."""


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
    return max(guesses, key=lambda guess: guess.intent.chance, default=Classified())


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
    read, value = 1.0, None
    if traits.reads and not fixed:
        value, read = tagged_value(active.grammar.slots[traits.reads], said, prediction.value)
        if value is None:
            read = read if traits.optional else 0.0
        elif traits.into:
            intent = replace(intent, slots={traits.into: value.value})
        else:
            intent = replace(intent, value=value.value, free=value.free)
            talk *= _TALK_IF_IT_FITS if value.fits and not said.context.easy_fit else 1
    # A word that was not made out may have been "don't".
    if (speaker and speaker.mended) or (value and value.mended) or UNHEARD in said.keys:
        intent = intent.doubted(Doubt.WORDS)
    if said.context.strict and name in active.strict_intents and not (addressed or said.typed):
        intent = intent.doubted(Doubt.TALK)
    total, asks = chance + talk + others, bool(said.ends_of(said.language.question_openers, 0))
    intent = replace(
        intent, loose=True, kind="question" if asks else "request", chance=read * chance / total
    )
    return Classified(intent, talk / total)
