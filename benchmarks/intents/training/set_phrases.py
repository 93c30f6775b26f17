"""Training sentences from the templates: their own phrases, and their tests' talk and requests."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from benchmarks.intents.training.examples import TALK, Pattern
from benchmarks.intents.training.fillers import PLAYERS
from benchmarks.intents.training.tagging import marked
from host import intents
from host.intents.active_grammar import active_grammar
from host.intents.classifier.encoding import OTHER, SPEAKER, VALUE
from host.intents.grammar import shipped
from host.intents.matching import best_match
from host.intents.meaning import Context
from host.intents.templates import MAIN
from host.intents.utterance import split
from tests.support.sentences import listed, moment

_UNREADABLE = "(only for a template)"
"""A setting, say. The label is there so that none is taken for something else."""
_FIXED_VALUES = ("faster", "slower", "louder", "quieter")
_EACH = 30
_TIMES_FOR_TALK = 2


def patterns(dice: Random) -> Iterator[Pattern]:
    requests: dict[str, dict[str, Pattern]] = defaultdict(dict)
    for text, context, is_talk in _sentences():
        phase = active_grammar(shipped(), context).phase_name
        if is_talk:
            yield from [Pattern(text, TALK, None, (phase,))] * _TIMES_FOR_TALK
        elif found := _as_matched(text, context):
            requests[found[1]][f"{phase} {text}"] = Pattern(*found, None, (phase,))
    for label, found_all in requests.items():
        count = _EACH * (4 if label == _UNREADABLE else 1)
        yield from dice.sample(list(found_all.values()), min(count, len(found_all)))


def _sentences() -> Iterator[tuple[str, Context, bool]]:
    for heading, meaning, sentences in listed():
        context, _ = moment(heading)
        if context.players == PLAYERS[:2] and context.phase != "*" and not context.strict:
            plain = (one for one in sentences if " " in one and not set(one) & set("[]{}<>"))
            yield from ((one, context, meaning == TALK) for one in plain)
    for game in intents.games():
        for phase in shipped().phases[game]:
            context = Context(game, phase, PLAYERS)
            yield from ((one, context, False) for one in intents.phrases(context)[::7])


def _as_matched(text: str, context: Context) -> tuple[str, str] | None:
    """The sentence marked where a template found its value and speaker, and its label."""
    said = split(text, context, False, shipped().language)
    match = best_match(said, active_grammar(shipped(), context))
    if match is None or match.frame.addressed or match.entry.group.intent in (TALK, "lead_in"):
        return None
    intent = match.intent()
    traits = intents.traits(context.game, intent.name)
    if intent.value in _FIXED_VALUES:
        return text, f"{intent.name}={intent.value}"
    values = [value for name, value in match.filled if name in (MAIN, traits.into)]
    if not (traits.reads and values) and (intent.value or intent.slots):
        return (text, _UNREADABLE) if intent.name == "set" else None
    if traits.reads == "new_names":
        return None
    tags = [OTHER] * len(said.words)
    for tag, found in [(SPEAKER, match.frame.speaker), *((VALUE, value) for value in values)]:
        if found:
            end = found.start + 1 if traits.reads == "letter" and tag == VALUE else found.end
            tags[found.start : end] = [tag] * (end - found.start)
    return marked(list(zip(said.words, tags, strict=True))), intent.name
