"""How a fold notices that a damaged save has lost something."""

from typing import TypeVar

T = TypeVar("T")


class MisfitError(Exception):
    """An event that cannot follow this state: a sign of a damaged save."""


def need(value: T | None) -> T:
    """The part of the state that an event builds on, which must be there."""
    if value is None or value is False:
        raise MisfitError
    return value
