"""The dialogue round a game: set-up, questions, corrections and wishes."""

from host.dialogue.routing import situation_in
from host.dialogue.seating import Seating
from host.dialogue.session import Session
from host.storage.home import Home

__all__ = ["Home", "Seating", "Session", "situation_in"]
