"""Phrases that depend on the facts, so that a house rule changes an answer with no code.

Beside `penalty`, a file may have `penalty if loser_pays`, `penalty if no clock` or
`penalty if phase is vote`. Conditions are joined by `and`. The first that holds is the one said.
"""

from collections.abc import Mapping
from typing import Any

from host.phrasing.lines import Line
from host.phrasing.phrasebook import phrases


def variant(file: str, name: str, facts: Mapping[str, Any]) -> Line | None:
    """The phrase that suits these facts, with them as its values; None if the file has none."""
    for key in phrases(file):
        own_name, _, conditions = key.partition(" if ")
        if own_name == name and all(_holds(one, facts) for one in conditions.split(" and ") if one):
            return Line(f"{file}.{key}", facts)
    return None


def _holds(condition: str, facts: Mapping[str, Any]) -> bool:
    match condition.split():
        case [fact]:
            return bool(facts.get(fact))
        case ["no", fact]:
            return not facts.get(fact)
        case [fact, "is", value]:
            return str(facts.get(fact)) == value
    raise ValueError(f"unknown condition {condition!r}")
