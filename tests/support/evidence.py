"""Evidence for the policy, without a recognizer."""

from dataclasses import replace

from host.policy import Evidence, Reading, weigh
from host.recognition.readings import evidence_of
from host.recognition.transcript import Hypothesis


def heard(guesses, context, **facts):
    """`guesses` are an engine's: some words that it was sure of, or each text's probability."""
    guesses = {guesses: 0.99} if isinstance(guesses, str) else guesses
    return replace(evidence_of([Hypothesis(*one) for one in guesses.items()], context), **facts)


def meant(intent, probability=0.99, text="something like it", **facts):
    """For an intent, or a tuple of them, that no words need give."""
    acts = intent if isinstance(intent, tuple) else (intent,)
    return Evidence((Reading(text, acts, probability),), **facts)


def understood(text, context, typed=False):
    """The decision on words that are not in doubt, with nothing at stake."""
    return weigh(Evidence.of_text(text, context, spoken=not typed), context)


def meaning(text, context, typed=False):
    return understood(text, context, typed).intent
