"""Rules on answers: letters, words and meaning."""

from host.referee.referee import Referee
from host.referee.verdict import Verdict

__all__ = ["Referee", "Verdict"]
