"""The conversation round a game: set-up, questions, undo, saves and records."""

from host.session.home import Home
from host.session.lobby import Seating
from host.session.routing import situation_in
from host.session.session import Session

__all__ = ["Home", "Seating", "Session", "situation_in"]
