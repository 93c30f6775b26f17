"""Training sentences from the templates' own phrases."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from host import understanding
from host.understanding.active_grammar import active_grammar
from host.understanding.classifier.encoding import OTHER, SPEAKER, VALUE
from host.understanding.grammar import shipped
from host.understanding.matching import best_match
from host.understanding.meaning import Context
from host.understanding.templates import MAIN
from host.understanding.utterance import split
from training.classifier.fillers import PLAYERS
from training.classifier.patterns import TALK, Pattern, phases_of
from training.classifier.tagging import marked

_UNREADABLE = "(only for a template)"
"""A setting, say. The label is there so that none is taken for something else."""
_FIXED_VALUES = ("faster", "slower", "louder", "quieter")
_EACH = 30


def patterns(dice: Random) -> Iterator[Pattern]:
    requests: dict[str, dict[str, Pattern]] = defaultdict(dict)
    for text, context in _sentences():
        phase = active_grammar(shipped(), context).phase_name
        if found := _as_matched(text, context):
            requests[found[1]][f"{phase} {text}"] = Pattern(*found, None, (phase,))
    for label, found_all in requests.items():
        count = _EACH * (4 if label == _UNREADABLE else 1)
        yield from dice.sample(list(found_all.values()), min(count, len(found_all)))


def _sentences() -> Iterator[tuple[str, Context]]:
    for game in understanding.games():
        for name in phases_of(game):
            asked_in = shipped().phases_of(game)[name].question_of
            context = Context(game, asked_in or name, PLAYERS, question=asked_in and name)
            yield from ((one, context) for one in understanding.phrases(context))


def _as_matched(text: str, context: Context) -> tuple[str, str] | None:
    """The sentence marked where a template found its value and speaker, and its label."""
    said = split(text, context, False, shipped().language)
    match = best_match(said, active_grammar(shipped(), context))
    if match is None or match.frame.addressed or match.entry.group.intent in (TALK, "lead_in"):
        return None
    intent = match.intent()
    traits = understanding.traits(context.game, intent.name)
    if intent.value in _FIXED_VALUES and not traits.reads:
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
