"""A second look at a match that talk could have made too: a lone letter, or free words."""

from dataclasses import replace

from host.english import lexicon, pronunciation
from host.understanding.active_grammar import ActiveGrammar
from host.understanding.classifying import Classified, classified
from host.understanding.matching import TemplateMatch, best_match
from host.understanding.meaning import EVEN, TABLE_TALK, Acts, Doubt, Intent
from host.understanding.slots.slot import SlotValue
from host.understanding.utterance import Utterance

_IF_IT_MATCHES, _IF_IT_HAS_A_CARRIER = 0.25, 0.01
"""What a template takes for an answer is this much less likely to be anything else."""
_ARTICLE_AND_NAME = 2


def reviewed(match: TemplateMatch, said: Utterance, active: ActiveGrammar) -> Acts:
    intent, slots = match.intent(), match.entry.template.slots
    known = active.grammar.traits_of(said.context.game, intent.name).reads
    if known and match.free and any(active.grammar.slots[s].reader == "new_names" for s in slots):
        return _new_names(match, said, active)
    if intent.free:
        return _free_answer(intent, match, said, active)
    keys = said.keys[match.frame.start : match.frame.end]
    lone = intent.bare and not intent.addressed and said.context.question != "choice"
    like_talk = lone and said.language.interjections.issuperset(keys)
    return (intent.doubted(Doubt.TALK) if like_talk else intent,)


def _new_names(match: TemplateMatch, said: Utterance, active: ActiveGrammar) -> Acts:
    """Any few words match as a name, so the classifier must bear it out: "I am blind"."""
    guess = classified(said, active, fewest_words=1)
    intent, found = match.intent(), guess.intent
    names = ", ".join(one.value for one in match.free).split(", ")
    values = (one for act in guess.acts for one in (act.value or "", *act.slots.values()))
    is_same = found.name == intent.name
    borne_out = set(names) <= set(", ".join(values).split(", ")) and (is_same or not intent.bare)
    if (borne_out and found.chance > EVEN) or guess == Classified():
        return (intent,)
    # To drop a name from a list takes more than to find another request.
    if _discounted(found.chance, _IF_IT_MATCHES if is_same and not guess.acts[1:] else 1) > EVEN:
        return guess.acts
    if not all(map(pronunciation.in_dictionary, " ".join(names).split())) and said.typed:
        return (intent,)
    weight = _IF_IT_MATCHES if any(" " in name for name in names) else _IF_IT_HAS_A_CARRIER
    chance = 1 - _discounted(1 - found.chance * is_same, weight)
    return (_no_likelier(intent, chance) if said.typed else replace(intent, chance=chance),)


def _free_answer(
    intent: Intent, match: TemplateMatch, said: Utterance, active: ActiveGrammar
) -> Acts:
    keys = said.keys[match.frame.start : match.frame.end]
    answer = next(value for value in match.free if value.value == intent.value)
    lone = _is_one_word_alone(answer, match)
    # A command word is a call here only because a name or a buzz made it one.
    command = lone and _is_a_request_too(said, active)
    hard = _fits_a_hard_card(answer, said)
    overheard = not (said.typed or intent.addressed)
    remark = intent.speaker and intent.bare and said.language.remarks.issuperset(keys)
    if overheard and remark and not (command and hard):
        has_a_rule = said.context.racing or said.context.fits
        return (TABLE_TALK if has_a_rule and not answer.fits else intent.doubted(Doubt.TALK),)
    traits = active.grammar.traits_of(said.context.game, intent.name)
    # What is typed in one breath is meant whole, unless being wrong about it would cost a player.
    typed_whole = said.typed and not traits.judged and not _has_pause(answer, said)
    slots = (active.grammar.slots[one] for one in match.entry.template.slots)
    is_a_label = any(keys[0] in one.opening and keys[0] not in said.language.links for one in slots)
    speaks_for_itself = typed_whole or is_a_label or (lone and (said.typed or hard or command))
    if active.phase.expects != "word" or not traits.reads or speaks_for_itself:
        return (intent,)
    awaited = said.context.awaits_answer and len(answer.keys) == said.context.answer_words
    if awaited and not hard and (other := best_match(said, active, free=False)):
        return (other.intent(),)
    guess = classified(said, active)
    if hard and not lone and _is_something_else_too(intent, said, active):
        return (intent.doubted(Doubt.TALK),)
    if hard or awaited:
        agreed = guess.intent.name == intent.name
        return (intent if agreed else _no_likelier(intent, 1 - guess.intent.chance),)
    # What is typed, or called on a card, is ruled on with no read-back.
    unchecked = traits.judged and not lone and (said.typed or said.context.fits)
    meant = _by_the_classifier(intent, answer, said, guess)
    rest = guess.acts[1:] if meant is guess.intent else ()
    unchecked = unchecked and meant.name == intent.name
    return (_as_borne_out(meant, guess.intent) if unchecked else meant, *rest)


def _is_one_word_alone(answer: SlotValue, match: TemplateMatch) -> bool:
    whole = (answer.start, answer.end) == (match.frame.start, match.frame.end)
    return whole and not match.frame.padded and " " not in answer.value


def _is_a_request_too(said: Utterance, active: ActiveGrammar) -> bool:
    match = best_match(said, active, free=False)
    return match is not None and match.is_request


def _is_something_else_too(call: Intent, said: Utterance, active: ActiveGrammar) -> bool:
    """As "spell dog" is, whatever card it fits."""
    with_no_card = replace(said, context=replace(said.context, fits=None, awaits_answer=False))
    other = best_match(with_no_card, active)
    return other is not None and other.intent().name not in (call.name, TABLE_TALK.name)


def _fits_a_hard_card(answer: SlotValue, said: Utterance) -> bool:
    """Talk seldom happens to."""
    rambles = _has_pause(answer, said) and len(answer.keys) > 2
    return answer.fits and not said.context.easy_fit and not rambles


def _discounted(chance: float, weight: float) -> float:
    return weight * chance / (weight * chance + 1 - chance)


def _no_likelier(intent: Intent, chance: float) -> Intent:
    """What a template has matched stays as likely as not, whatever the classifier thinks."""
    return replace(intent, chance=min(intent.chance, max(chance, EVEN)))


def _by_the_classifier(
    intent: Intent, answer: SlotValue, said: Utterance, guess: Classified
) -> Intent:
    """It may trim a long answer, or find another request in one of any length."""
    request = guess.intent
    if (request.name, request.value) == (intent.name, intent.value):
        intent = replace(intent, speaker=intent.speaker or request.speaker)
    elif request.name == intent.name:
        chance = _discounted(request.chance, 1 if _has_pause(answer, said) else _IF_IT_MATCHES)
        if chance > EVEN and _may_be_trimmed(answer, said):
            return request
    elif _discounted(request.chance, _IF_IT_MATCHES) > EVEN:
        # "Spell melon" says what it wants, and is no call of "melon".
        return intent if request.free and not intent.bare else request
    return intent if said.typed else _though_it_may_be_talk(intent, said, guess.talk)


def _as_borne_out(intent: Intent, guess: Intent) -> Intent:
    """Any few words match as an answer, so with no "my word is" the classifier must bear it out."""
    if intent.bare and " " in (intent.value or ""):
        return _no_likelier(replace(intent, loose=True), guess.chance * (guess.name == intent.name))
    return _no_likelier(intent, float(guess.name in (intent.name, TABLE_TALK.name)))


def _though_it_may_be_talk(intent: Intent, said: Utterance, talk: float) -> Intent:
    """What could be the name of a thing is never given up on the classifier's word alone."""
    language, words = said.language, (intent.value or "").lower().split()
    chatty = not language.talk.isdisjoint(words)
    reads_as_talk = chatty or said.context.easy_fit or not language.prose.isdisjoint(words)
    is_a_term = words[1:] and not said.context.racing and lexicon.nouns(" ".join(words))
    if (is_a_term or not reads_as_talk) and len(said.words) - len(words) <= _ARTICLE_AND_NAME:
        return intent
    weight = _IF_IT_MATCHES if intent.bare and reads_as_talk else _IF_IT_HAS_A_CARRIER
    chance = 1 - _discounted(talk, weight)
    # Outside a race, the host has asked one player for a word and waits for it.
    unasked_for = said.context.racing and len(words) > 1
    named_word = intent.speaker and len(words) == 1
    names_nothing = (chatty or unasked_for) and not named_word
    return replace(intent, chance=chance) if names_nothing else _no_likelier(intent, chance)


def _may_be_trimmed(answer: SlotValue, said: Utterance) -> bool:
    """Whether it may have more in it than the answer: "beech, like the tree"."""
    long = len(answer.value.split()) > 2 and any(map(said.language.is_small_word, answer.keys))
    return (long and not said.typed) or _has_pause(answer, said)


def _has_pause(answer: SlotValue, said: Utterance) -> bool:
    return any(map(said.pause_at, range(answer.start + 1, answer.end)))
