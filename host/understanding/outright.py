"""A move that gives a secret away is in doubt unless it is said outright."""

from dataclasses import replace

from host.understanding.active_grammar import ActiveGrammar
from host.understanding.matching import best_match
from host.understanding.meaning import Doubt, Intent
from host.understanding.utterance import Utterance

_LONGEST_PHRASE = 6


def unless_hedged(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    """A template matches "can I challenge", which may be only a question about the rules."""
    hedged = any(said.ends_of(said.language.hedges, start) for start in range(len(said.words)))
    return (
        intent.doubted(Doubt.TALK) if hedged and _must_be_outright(intent, said, active) else intent
    )


def if_in_so_many_words(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    """The classifier finds a challenge in "tell me my word", so it needs a template's support."""
    enough = not _must_be_outright(intent, said, active) or _has_a_phrase_for(intent, said, active)
    return intent if enough else intent.doubted(Doubt.TALK)


def _must_be_outright(intent: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    return active.grammar.traits_of(said.context.game, intent.name).outright


def _has_a_phrase_for(intent: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    """Whether a template matches a part of it. A part of one word must be a whole clause."""
    for start, end in said.spans(_LONGEST_PHRASE):
        match = best_match(replace(said, words=said.words[start:end]), active, free=False)
        if match and match.entry.group.intent == intent.name:
            clause = all(at in (0, len(said.words)) or said.pause_at(at) for at in (start, end))
            if clause or match.frame.end - match.frame.start > 1:
                return True
    return False
