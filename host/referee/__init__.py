"""Answers plain questions: is it a word, is it a member, are these linked, who is this?"""

from host.referee.referee import Referee
from host.referee.verdict import Verdict

__all__ = ["Referee", "Verdict"]
