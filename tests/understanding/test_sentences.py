"""The sentences in `sentences/` mean what they are listed under, and cover the whole grammar."""

import pytest

from host.understanding.active_grammar import active_grammar
from host.understanding.grammar import shipped
from host.understanding.matching import best_match
from host.understanding.utterance import split
from tests.support.evidence import understood
from tests.support.sentences import listed, moment


def described(decision):
    """As "answer atom by Ben", "set voice to=next", or with " ?" after it when doubtful."""
    intent, doubtful = decision.intent, decision.action == "ask"
    speaker = intent.speaker and f"by {intent.speaker}"
    slots = [f"{name}={value}" for name, value in sorted(intent.slots.items())]
    return " ".join(filter(None, [intent.name, intent.value, speaker, *slots, "?" * doubtful]))


CASES = [case for case in listed() if case[1] != "none"]
TALK = [
    (sentence, *moment(heading))
    for heading, meaning, sentences in listed()
    if meaning == "none"
    for sentence in sentences
]


@pytest.mark.parametrize(
    ("heading", "meaning", "sentences"), CASES, ids=[f"{case[0]}: {case[1]}" for case in CASES]
)
def test_sentences_have_their_meaning(heading, meaning, sentences):
    context, typed = moment(heading)
    found = {each: described(understood(each, context, typed)) for each in sentences}
    assert {each: got for each, got in found.items() if got != meaning} == {}


def test_no_template_takes_talk_for_a_request():
    decisions = ((text, understood(text, context, typed)) for text, context, typed in TALK)
    taken = [text for text, one in decisions if one.intent.name != "none" and not one.intent.loose]
    assert taken == []


def test_the_classifier_seldom_takes_talk_for_a_request():
    """These were written to sound like requests, and it has seen none of four words or more."""
    taken = {"act": [], "ask": [], "ignore": []}
    for text, context, typed in TALK:
        taken[understood(text, context, typed).action].append(text)
    assert len(taken["act"]) <= 0.015 * len(TALK), taken["act"]
    assert len(taken["ask"]) <= 0.04 * len(TALK), taken["ask"]


def test_every_group_of_templates_is_the_best_match_for_some_sentence():
    grammar = shipped()
    untested = {group for group in grammar.groups if group.say}
    for heading, meaning, sentences in listed():
        context, typed = moment(heading)
        for sentence in sentences:
            if not any(group.intent == meaning.split()[0] for group in untested):
                break
            said = split(sentence, context, typed, grammar.language)
            if match := best_match(said, active_grammar(grammar, context)):
                untested.discard(match.entry.group)
    assert [(group.intent, group.say[0]) for group in untested] == []
