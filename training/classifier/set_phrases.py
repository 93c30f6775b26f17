"""Training sentences from the templates' own phrases."""

from collections import defaultdict
from collections.abc import Iterator, Set
from random import Random

from host import understanding
from host.understanding.active_grammar import active_grammar
from host.understanding.classifier.encoding import OTHER, SPEAKER
from host.understanding.grammar import shipped
from host.understanding.matching import best_match
from host.understanding.meaning import Context
from host.understanding.templates import MAIN
from host.understanding.utterance import split
from training.classifier.fillers import PLAYERS
from training.classifier.patterns import TALK, Part, Pattern, phases_of
from training.classifier.tagging import marked

_EACH = 25


def set_phrases(written: Set[str], dice: Random) -> Iterator[Pattern]:
    """A label that settles a value is learned only if it is among those `written` examples have."""
    requests: dict[str, dict[str, Pattern]] = defaultdict(dict)
    for text, context in _sentences():
        phase = active_grammar(shipped(), context).phase_name
        part = _as_matched(text, context)
        if part and (part.label in written or "=" not in part.label):
            requests[part.label][f"{phase} {text}"] = Pattern((part,), None, (phase,))
    for found in requests.values():
        yield from dice.sample(list(found.values()), min(_EACH, len(found)))


def _sentences() -> Iterator[tuple[str, Context]]:
    for game in understanding.games():
        for name in phases_of(game):
            asked_in = shipped().phases_of(game)[name].question_of
            context = Context(game, asked_in or name, PLAYERS, question=asked_in and name)
            yield from ((one, context) for one in understanding.phrases(context))


def _as_matched(text: str, context: Context) -> Part | None:
    """The sentence marked where a template found its slots and speaker."""
    said = split(text, context, False, shipped().language)
    match = best_match(said, active_grammar(shipped(), context))
    if match is None or match.frame.addressed or match.entry.group.intent in (TALK, "lead_in"):
        return None
    intent = match.intent()
    reads = shipped().traits_of(context.game, intent.name, intent.value).reads
    roles, unread = [OTHER] * len(said.words), {MAIN: intent.value, **intent.slots}
    if speaker := match.frame.speaker:
        roles[speaker.start : speaker.end] = [SPEAKER] * len(speaker.keys)
    for role, gap in reads.items():
        reader = shipped().slots[gap.slot].reader
        for found in (found for name, found in match.filled if name == gap.name):
            if reader == "new_names":
                return None
            end = found.start + 1 if reader == "letter" else found.end
            roles[found.start : end] = [role] * (end - found.start)
            unread.pop(gap.name, None)
    value = unread.pop(MAIN, None)
    head = f"{intent.name}={value}" if value else intent.name
    label = " ".join([head, *(f"{name}={value}" for name, value in unread.items())])
    return Part.of(marked(list(zip(said.words, roles, strict=True))), label)
