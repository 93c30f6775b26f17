"""A ruling on an answer."""

from dataclasses import dataclass
from typing import Literal

from host.english.numbers import spelled_out
from host.english.text import MAX_LINE, letters_of
from host.phrasing.lines import Line, line

Ruling = Literal["yes", "no", "unsure"]


@dataclass(frozen=True)
class Verdict:
    verdict: Ruling
    check: Literal["letters", "word", "meaning"]
    """What decided it."""
    reason: Line
    """A short sentence. Its arguments are text, numbers or lists of text, so it can be saved."""
    answer: str
    """The spelling that was judged, without carriers."""
    known: bool = True
    """Whether the host knows the words or the name. An unknown one never stands unvoted."""
    guessed: bool = False
    """A yes or no that the host weighed up, and does not know for sure."""
    doubted: bool = False
    """An `unsure` that the host would guess to be wrong."""

    @property
    def leaning(self) -> Ruling:
        return "no" if self.doubted else self.verdict

    @property
    def is_a_guess(self) -> bool:
        """The host never backs one against a player."""
        return self.guessed or (self.verdict == "unsure" and self.known)

    @property
    def stands_unvoted(self) -> bool:
        """With nobody to vote, a doubt goes the way of a real word, and against an unknown one."""
        return self.verdict == "yes" or (self.leaning == "unsure" and self.known)


def unreadable(answer: str) -> Verdict | None:
    """The refusal of text that no game could take for an answer."""
    if len(answer) > MAX_LINE:
        return Verdict("no", "letters", line("referee.too_long"), "", False)
    if not letters_of(spelled_out(answer)):
        return Verdict("no", "letters", line("referee.no_letters"), "", False)
    return None
