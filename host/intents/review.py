"""A second look at a match that talk could have made too: a lone letter, or a free answer."""

from dataclasses import replace

from host.intents.active_grammar import ActiveGrammar
from host.intents.classifying import classified
from host.intents.matching import LEAD_IN, TemplateMatch, best_match
from host.intents.meaning import TABLE_TALK, Intent
from host.intents.slots.slot import SlotValue
from host.intents.utterance import Utterance

_SURELY_TALK, _MAYBE_TALK = 0.9, 0.5
_ARTICLE_AND_NAME = 2


def reviewed(match: TemplateMatch, said: Utterance, active: ActiveGrammar) -> Intent:
    intent = match.intent()
    keys = said.keys[match.frame.start : match.frame.end]
    if not intent.free:
        lone = intent.bare and not intent.addressed and said.context.question != "choice"
        return (
            intent.as_guess() if lone and said.language.interjections.issuperset(keys) else intent
        )
    answer = next(value for value in match.free if value.value == intent.value)
    if command := _command_as_well(said, active, intent):
        return replace(intent.as_guess(), otherwise=command)
    overheard = not (said.typed or intent.addressed)
    if overheard and intent.speaker and intent.bare and said.language.remarks.issuperset(keys):
        has_a_rule = said.context.racing or said.context.fits
        return TABLE_TALK if has_a_rule and not answer.fits else intent.as_guess()
    traits = active.grammar.traits_of(said.context.game, intent.name)
    if active.phase.expects != "word" or not traits.reads or _speaks_for_itself(answer, said):
        return intent
    if said.context.awaits_answer and len(answer.keys) == said.context.answer_words:
        remark = best_match(said, active, free=False)
        return remark.intent() if remark else intent
    return _by_the_classifier(intent, answer, said, active)


def _command_as_well(said: Utterance, active: ActiveGrammar, answer: Intent) -> Intent | None:
    """As "restart" is, when it is all that a player says after "your word?"."""
    if not active.phase.ask_if_command or not answer.bare or len(said.words) > 1:
        return None
    match = best_match(said, active, free=False)
    command = match.intent() if match else TABLE_TALK
    return None if command.name in (TABLE_TALK.name, LEAD_IN) else command


def _speaks_for_itself(answer: SlotValue, said: Utterance) -> bool:
    """Talk seldom happens to fit a card, and what is typed in one breath is meant whole."""
    paused = _has_pause(answer, said)
    fits = answer.fits and not said.context.easy_fit
    return (fits and not (paused and len(answer.keys) > 2)) or (said.typed and not paused)


def _by_the_classifier(
    intent: Intent, answer: SlotValue, said: Utterance, active: ActiveGrammar
) -> Intent:
    """It may trim a long answer, or find another request in one of any length."""
    guess = classified(said, active)
    request, sentence = guess.request, _is_a_sentence(answer, said)
    if (guess.intent.name, guess.intent.value) == (intent.name, intent.value):
        intent = replace(intent, speaker=intent.speaker or guess.intent.speaker)
    elif request and (sentence if request.name == intent.name else not request.guessed):
        return request
    if said.typed or guess.talk < (_MAYBE_TALK if intent.bare else _SURELY_TALK):
        return intent
    return _though_it_may_be_talk(intent, said, surely=guess.talk >= _SURELY_TALK)


def _though_it_may_be_talk(intent: Intent, said: Utterance, surely: bool) -> Intent:
    """What could be the name of a thing is never ignored on the classifier's word alone."""
    language, words = said.language, (intent.value or "").lower().split()
    chatty = not language.talk.isdisjoint(words)
    padded = surely and len(said.words) - len(words) > _ARTICLE_AND_NAME
    if not (chatty or padded or said.context.easy_fit) and language.prose.isdisjoint(words):
        return intent
    # Outside a race, the host has asked one player for a word and waits for it.
    unasked_for = said.context.racing and len(words) > 1
    named_word = intent.speaker and len(words) == 1
    ignored = surely and (chatty or unasked_for) and not named_word
    return TABLE_TALK if ignored else intent.as_guess()


def _is_a_sentence(answer: SlotValue, said: Utterance) -> bool:
    """Whether it may have more in it than the answer: "beech, like the tree"."""
    long = len(answer.value.split()) > 2 and any(map(said.language.is_small_word, answer.keys))
    return long or _has_pause(answer, said)


def _has_pause(answer: SlotValue, said: Utterance) -> bool:
    return any(map(said.pause_at, range(answer.start + 1, answer.end)))
