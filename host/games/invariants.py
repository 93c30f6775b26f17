"""What must hold of a state. It is how a fold notices that a damaged save has lost something."""

from typing import TypeVar

T = TypeVar("T")


class InvalidStateError(Exception):
    """An event that cannot follow this state: a sign of a damaged save."""


def require(value: T | None) -> T:
    """The part of the state that an event builds on, which must be there."""
    if value is None or value is False:
        raise InvalidStateError
    return value
