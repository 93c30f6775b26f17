"""From a line of text to what it means."""

from host import sounds
from host.intents.framing import is_addressed
from host.intents.matching import best_match
from host.intents.meaning import TABLE_TALK, Context, Intent
from host.intents.moment import Moment
from host.intents.repair import repaired
from host.intents.sampling import phrases
from host.intents.utterance import keys_of, split
from host.text import MAX_LINE

_MOST_WORDS = 32
"""Enough for the longest word spelled out, or a full table's names."""
_NOT_UNDERSTOOD = Intent("unknown", addressed=True)


def meaning_of(text: str, context: Context, typed: bool, moment: Moment) -> Intent:
    if len(text) > MAX_LINE:
        return TABLE_TALK
    said = split(text, context, typed, moment.grammar.language)
    if 0 < len(said.words) <= _MOST_WORDS:
        if match := best_match(said, moment):
            return match.intent()
        if intent := repaired(said, moment):
            return intent
    return _NOT_UNDERSTOOD if is_addressed(said) else TABLE_TALK


def collision(name: str, moments: list[Moment]) -> str | None:
    """The letter, or else the command, that a name said alone would be taken for."""
    language = moments[0].grammar.language
    keys = keys_of(name, language)
    spoken = " ".join(keys)
    if not keys:
        return None
    if any(moment.phase.expects == "letter" for moment in moments):
        for words, letter in (language.letters | language.letter_sounds).items():
            if words == keys or sounds.distance(spoken, " ".join(words)) == 0:
                return letter
    commands = (p for moment in moments for p in phrases(moment, ()) if " " not in p)
    return next((each for each in commands if sounds.distance(spoken, each) == 0), None)
