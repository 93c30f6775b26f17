"""Seated names that no recognizer can spell: "Oluwaseun" comes back as "all the wash soon"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host import understanding
from host.english import pronunciation
from host.recognition.transcript import Hypothesis
from host.understanding.meaning import Context

_MOST_DIFFERENT = 0.5
"""The share of a name's sounds that may be misheard when a name is all that is awaited."""
_MOST_WORDS = 4
_LEAD = 2
"""By how many sounds the nearest name must beat the next."""


def with_names(hypotheses: Sequence[Hypothesis], context: Context) -> list[Hypothesis]:
    """Where the host has asked who, a guess that is nothing else counts for the name nearest it."""
    players = context.players
    if not players or understanding.expects(context) != "command":
        return list(hypotheses)
    if understanding.match(players[0], context).name == "none":
        return list(hypotheses)
    return [replace(each, text=_named(each.text, context)) for each in hypotheses]


def _named(text: str, context: Context) -> str:
    intent = understanding.match(text, context)
    if (intent.name != "none" and not intent.doubts) or len(text.split()) > _MOST_WORDS:
        return text
    (edits, name), *others = sorted(_distances(text, context.players))
    length = max(map(len, pronunciation.pronunciations(name)), default=0)
    # One sound is all that parts a short everyday name from everyday talk: "Ben" and "when".
    plain = length <= 3 and pronunciation.in_dictionary(name) and pronunciation.in_dictionary(text)
    near = edits <= _MOST_DIFFERENT * length and not plain
    return name if near and all(other - edits >= _LEAD for other, _ in others) else text


def _distances(text: str, players: Sequence[str]) -> Iterator[tuple[int, str]]:
    return ((pronunciation.name_distance(text, name), name) for name in players)
