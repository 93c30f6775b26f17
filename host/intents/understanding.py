"""From a line of text to what it means."""

from dataclasses import replace
from functools import lru_cache

from host import sounds
from host.intents.active_grammar import ActiveGrammar
from host.intents.framing import is_addressed
from host.intents.matching import best_match
from host.intents.meaning import TABLE_TALK, Context, Intent
from host.intents.repair import repaired
from host.intents.sampling import phrases, vocabulary
from host.intents.utterance import Utterance, keys_of, split
from host.text import MAX_LINE

_MOST_WORDS = 32
"""Enough for the longest word spelled out, or a full table's names."""
_NOT_UNDERSTOOD = Intent("unknown", addressed=True)


def meaning_of(text: str, context: Context, typed: bool, active: ActiveGrammar) -> Intent:
    if len(text) > MAX_LINE:
        return TABLE_TALK
    # Contexts that differ only in `fits` compare equal, so it must be a key of its own.
    return _meaning(text, context, context.fits, typed, active)


@lru_cache(maxsize=1024)
def _meaning(text: str, context: Context, _: object, typed: bool, active: ActiveGrammar) -> Intent:
    said = split(text, context, typed, active.grammar.language)
    if 0 < len(said.words) <= _MOST_WORDS:
        for reader in (_as_said, _without_softeners, _said_twice, repaired):
            if intent := reader(said, active):
                return intent
    return _NOT_UNDERSTOOD if is_addressed(said) else TABLE_TALK


def _as_said(said: Utterance, active: ActiveGrammar) -> Intent | None:
    match = best_match(said, active)
    return match.intent() if match else None


def _without_softeners(said: Utterance, active: ActiveGrammar) -> Intent | None:
    """As in "I'll just quickly cover B"."""
    inner = [word for word in said.words[1:-1] if word.key not in said.language.softeners]
    if len(inner) >= len(said.words) - 2:
        return None
    match = best_match(replace(said, words=(said.words[0], *inner, said.words[-1])), active)
    return match.intent() if match and not match.free else None


def _said_twice(said: Utterance, active: ActiveGrammar) -> Intent | None:
    """Two sentences that ask for the same thing: "I was bluffing, you win"."""
    if not vocabulary(active, said.context.players).issuperset(said.keys):
        return None
    for cut in range(1, len(said.words)):
        first = _as_said(replace(said, words=said.words[:cut]), active)
        second = first and _as_said(replace(said, words=said.words[cut:]), active)
        if first and second and (first.name, first.value) == (second.name, second.value):
            return None if first.bare or second.bare else first
    return None


def collision(name: str, commands: ActiveGrammar, letters: bool) -> str | None:
    """The letter, or else the command, that a name said alone would be taken for."""
    language = commands.grammar.language
    spoken = " ".join(keys_of(name, language))
    named = language.letters | language.letter_sounds
    meanings = {" ".join(keys): letter for keys, letter in named.items()}
    lone = {
        each: each for each in phrases(commands, ()) if " " not in each and each not in meanings
    }
    for words, meaning in ((meanings if letters else {}) | lone).items():
        if sounds.distance(spoken, words) == 0:
            return meaning
    return None
