"""From a line of text to what it means: the templates first, and then the classifier."""

from dataclasses import replace
from functools import lru_cache

from host.english import pronunciation
from host.english.text import MAX_LINE
from host.understanding import disfluency
from host.understanding.active_grammar import ActiveGrammar, active_grammar
from host.understanding.classifying import classified
from host.understanding.framing import without_wake_word
from host.understanding.matching import best_match
from host.understanding.meaning import (
    EVEN,
    NOT_UNDERSTOOD,
    OFFER,
    TABLE_TALK,
    Context,
    Doubt,
    Intent,
)
from host.understanding.repair import repaired
from host.understanding.review import reviewed
from host.understanding.sampling import phrases, vocabulary
from host.understanding.utterance import Utterance, keys_of, split

_MOST_WORDS = 40
"""Enough for the longest word spelled out, a full table's names, or one long breath."""

_LONGEST_PHRASE = 6


def meaning_of(
    text: str, context: Context, typed: bool, active: ActiveGrammar, classify: bool = True
) -> Intent:
    if len(text) > MAX_LINE:
        return TABLE_TALK
    # Contexts that differ only in `fits` compare equal, so it must be a key of its own.
    intent = _meaning(text, context, context.fits, typed, active, classify)
    if context.question != OFFER:
        return intent
    asked = Context(context.game, "confirm", context.players, "yes_no")
    in_play = 0.0 if intent.name in (TABLE_TALK.name, NOT_UNDERSTOOD.name) else intent.chance
    replies = active_grammar(active.grammar, asked)
    reply = _meaning(text, asked, None, typed, replies, classify and in_play < EVEN)
    return reply if reply.name in ("yes", "no") and reply.chance >= in_play else intent


@lru_cache(maxsize=1024)
def _meaning(
    text: str, context: Context, _: object, typed: bool, active: ActiveGrammar, classify: bool
) -> Intent:
    said = split(text, context, typed, active.grammar.language)
    intent = None
    if 0 < len(said.words) <= _MOST_WORDS:
        said = disfluency.without_false_starts(said)
        intent = _by_both_stages(said, active) if classify else _by_templates(said, active)
    if intent is None:
        return NOT_UNDERSTOOD if without_wake_word(said)[1] else TABLE_TALK
    intent = _unless_hedged(intent, said, active)
    words = (intent.value or "").split() if typed and intent.loose and intent.free else []
    if words[1:] and not all(map(pronunciation.in_dictionary, words)):
        intent = intent.doubted(Doubt.WORDS)  # It may be a request, mistyped: "defin otter".
    own = active.grammar.traits_of(context.game, intent.name).own_name and _says_who(said)
    return replace(intent, speaker=intent.value) if own else intent


def _by_templates(said: Utterance, active: ActiveGrammar) -> Intent | None:
    return _as_said(said, active) or _nearly_as_said(said, active)


def _by_both_stages(said: Utterance, active: ActiveGrammar) -> Intent | None:
    if match := best_match(said, active):
        return reviewed(match, said, active)
    return _nearly_as_said(said, active) or _loosely(said, active)


def _loosely(said: Utterance, active: ActiveGrammar) -> Intent | None:
    once = disfluency.without_repeats(said)
    guess = classified(once, active).intent
    if guess.chance > EVEN:
        return _if_in_so_many_words(guess, once, active)
    return _second_try(said, active) or (guess if guess.chance else None)


def _nearly_as_said(said: Utterance, active: ActiveGrammar) -> Intent | None:
    readers = (_without_softeners, _without_repeats, _said_twice, repaired)
    return next(filter(None, (reader(said, active) for reader in readers)), None)


def _as_said(said: Utterance, active: ActiveGrammar) -> Intent | None:
    match = best_match(said, active)
    return match.intent() if match else None


def _without_repeats(said: Utterance, active: ActiveGrammar) -> Intent | None:
    """As in "cover cover B"."""
    once = disfluency.without_repeats(said)
    match = best_match(once, active, free=False) if once != said else None
    return match.intent() if match and not match.entry.group.bare else None


def _second_try(said: Utterance, active: ActiveGrammar) -> Intent | None:
    """One request taken back for another, where the classifier knows neither: a setting, say."""
    for first, second in disfluency.corrections(said):
        taken_back = _as_said(first, active)
        meant = taken_back and taken_back.name != TABLE_TALK.name and _as_said(second, active)
        if taken_back and meant and not meant.bare:
            return replace(meant, speaker=meant.speaker or taken_back.speaker)
    return None


def _says_who(said: Utterance) -> bool:
    phrases = said.language.self_references
    return any(said.ends_of(phrases, start) for start in range(len(said.words)))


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
        if pronunciation.distance(spoken, words) == 0:
            return meaning
    return None


def _unless_hedged(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    """A template matches "can I challenge", which may be only a question about the rules."""
    hedged = any(said.ends_of(said.language.hedges, start) for start in range(len(said.words)))
    return (
        intent.doubted(Doubt.TALK) if hedged and _must_be_outright(intent, said, active) else intent
    )


def _if_in_so_many_words(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    """The classifier finds a challenge in "tell me my word", so it needs a template's support."""
    enough = not _must_be_outright(intent, said, active) or _has_a_phrase_for(intent, said, active)
    return intent if enough else intent.doubted(Doubt.TALK)


def _must_be_outright(intent: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    """A move that gives a secret away is in doubt unless it is said outright."""
    return active.grammar.traits_of(said.context.game, intent.name).outright


def _has_a_phrase_for(intent: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    """Whether a template matches a whole clause of it, or several words that end one or name it.

    What follows a phrase may change it: "I call dibs".
    """
    for start, end in said.spans(_LONGEST_PHRASE):
        match = best_match(replace(said, words=said.words[start:end]), active, free=False)
        if match and match.entry.group.intent == intent.name:
            opens, ends = (at in (0, len(said.words)) or said.pause_at(at) for at in (start, end))
            # A recogniser may drop the comma in "I don't believe you, challenge".
            opens = opens or bool(said.starts_of(said.language.asides, start))
            several = match.frame.end - match.frame.start > 1
            if (opens and ends) or (several and (ends or intent.name in said.keys[start:end])):
                return True
    return False
