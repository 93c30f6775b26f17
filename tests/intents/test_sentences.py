"""The sentences in `sentences/` mean what they are listed under, and cover the whole grammar."""

from functools import partial
from pathlib import Path

import pytest
import yaml

from host.games.noggin.letters import ANSWER_WORDS, fits
from host.intents import Context, understand
from host.intents.active_grammar import active_grammar
from host.intents.grammar import shipped
from host.intents.matching import best_match
from host.intents.utterance import split


def moment(heading):
    """The context for "noggin race card=bookend:AM players=Ada,Ben", and whether it is typed."""
    game, phase, *rest = heading.split()
    options = {key: value for key, _, value in (each.partition("=") for each in rest)}
    action, _, letters = options.get("card", "").partition(":")
    context = Context(
        None if game == "-" else game,
        phase,
        tuple(options.get("players", "Ada,Ben").replace("_", " ").split(",")),
        question=options.get("question"),
        strict="strict" in options,
        answer_words=ANSWER_WORDS.get(action),
        fits=partial(fits, action, letters) if action else None,
    )
    return context, "typed" in options


def described(intent):
    """As "answer atom by Ben", "set voice to=next", or with " ?" after it when doubtful."""
    speaker = intent.speaker and f"by {intent.speaker}"
    slots = [f"{name}={value}" for name, value in sorted(intent.slots.items())]
    return " ".join(
        filter(None, [intent.name, intent.value, speaker, *slots, "?" * intent.doubtful])
    )


def listed():
    for path in sorted((Path(__file__).parent / "sentences").glob("*.yaml")):
        file = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        for heading, meanings in file.items():
            for meaning, lines in meanings.items():
                sentences = [each for line in lines.splitlines() for each in line.split(" / ")]
                yield heading, meaning, sentences


CASES = list(listed())


@pytest.mark.parametrize(
    ("heading", "meaning", "sentences"), CASES, ids=[f"{case[0]}: {case[1]}" for case in CASES]
)
def test_sentences_have_their_meaning(heading, meaning, sentences):
    context, typed = moment(heading)
    found = {each: described(understand(each, context, typed)) for each in sentences}
    assert {each: got for each, got in found.items() if got != meaning} == {}


def test_every_group_of_templates_is_the_best_match_for_some_sentence():
    grammar = shipped()
    untested = set(grammar.groups)
    for heading, meaning, sentences in CASES:
        context, typed = moment(heading)
        for sentence in sentences:
            if not any(group.intent == meaning.split()[0] for group in untested):
                break
            said = split(sentence, context, typed, grammar.language)
            if match := best_match(said, active_grammar(grammar, context)):
                untested.discard(match.entry.group)
    assert [(group.intent, group.say[0]) for group in untested] == []
