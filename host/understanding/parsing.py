"""From a line of text to what it means: the templates first, and then the classifier."""

from dataclasses import replace
from functools import lru_cache

from host.english import pronunciation
from host.english.text import MAX_LINE
from host.understanding import disfluency
from host.understanding.active_grammar import ActiveGrammar, active_grammar
from host.understanding.classifying import classified
from host.understanding.framing import without_wake_word
from host.understanding.listing import with_what_is_listed
from host.understanding.matching import best_match
from host.understanding.meaning import (
    EVEN,
    NOT_UNDERSTOOD,
    OFFER,
    TABLE_TALK,
    Acts,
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
) -> Acts:
    if len(text) > MAX_LINE:
        return (TABLE_TALK,)
    # Contexts that differ only in `fits` compare equal, so it must be a key of its own.
    acts = _meaning(text, context, context.fits, typed, active, classify)
    if context.question != OFFER or acts[0].name in ("yes", "no"):
        return acts
    intent, asked = acts[0], Context(context.game, "confirm", context.players, "yes_no")
    in_play = 0.0 if intent.name in (TABLE_TALK.name, NOT_UNDERSTOOD.name) else intent.chance
    replies = active_grammar(active.grammar, asked)
    reply = _meaning(text, asked, None, typed, replies, classify and in_play < EVEN)
    return reply if reply[0].name in ("yes", "no") and reply[0].chance >= in_play else acts


@lru_cache(maxsize=1024)
def _meaning(
    text: str, context: Context, _: object, typed: bool, active: ActiveGrammar, classify: bool
) -> Acts:
    said = split(text, context, typed, active.grammar.language)
    acts: Acts = ()
    if 0 < len(said.words) <= _MOST_WORDS:
        said = disfluency.without_false_starts(said)
        acts = _by_both_stages(said, active) if classify else _by_templates(said, active)
        acts = with_what_is_listed(acts, said, active) if classify else acts
    if not acts:
        return (NOT_UNDERSTOOD if without_wake_word(said)[1] else TABLE_TALK,)
    return tuple(_with_doubts(intent, said, active) for intent in acts)


def _with_doubts(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    intent = _unless_hedged(intent, said, active)
    traits = active.grammar.traits_of(said.context.game, intent.name)
    answer = said.typed and intent.loose and intent.free and not traits.about_players
    words = (intent.value or "").split() if answer else []
    if words[1:] and not all(map(pronunciation.in_dictionary, words)):
        intent = intent.doubted(Doubt.WORDS)  # It may be a request, mistyped: "defin otter".
    says_who = traits.own_name and said.has(said.language.self_references)
    return replace(intent, speaker=intent.value) if says_who else intent


def _by_templates(said: Utterance, active: ActiveGrammar) -> Acts:
    intent = _as_said(said, active) or _nearly_as_said(said, active)
    return (intent,) if intent else ()


def _by_both_stages(said: Utterance, active: ActiveGrammar) -> Acts:
    if match := best_match(said, active):
        return reviewed(match, said, active)
    if intent := _nearly_as_said(said, active):
        return (intent,)
    once = disfluency.without_repeats(said)
    guess = classified(once, active)
    acts = guess.acts if guess.intent.chance and not _only_opens(guess.intent, once) else ()
    return tuple(_if_in_so_many_words(intent, once, active) for intent in acts)


def _only_opens(intent: Intent, said: Utterance) -> bool:
    """A word like a letter, with nothing but a remark after it: "'Kay, come on"."""
    language = said.language
    opens = intent.is_a_letter and said.keys[:1] in language.letter_sounds
    return opens and len(said.words) in said.ends_of(language.asides + language.openers, 1)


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
    hedged = said.has(said.language.hedges)
    return (
        intent.doubted(Doubt.TALK) if hedged and _must_be_outright(intent, said, active) else intent
    )


def _if_in_so_many_words(intent: Intent, said: Utterance, active: ActiveGrammar) -> Intent:
    """The classifier finds a challenge in "tell me my word", so it needs a template's support."""
    if not _must_be_outright(intent, said, active):
        return intent
    is_supported = not intent.value and _has_a_phrase_for(intent, said, active)
    return intent if is_supported else intent.doubted(Doubt.TALK)


def _must_be_outright(intent: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    """As a move that gives a secret away must."""
    return active.grammar.traits_of(said.context.game, intent.name, intent.value).outright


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
