"""How well each player was heard on their go in the practice, and what would help."""

from collections import defaultdict

from host.phrasing.lines import Line, line
from host.policy import Decision, Reason

_MISHEARD = (Reason.UNCLEAR, Reason.UNINTELLIGIBLE, Reason.BARELY_SPEECH, Reason.MISSED)
_BAD_LUCK = 1
"""So many misses are put down to chance, unless the voice was faint too."""


class SeatCheck:
    def __init__(self) -> None:
        self._heard: dict[str, list[Decision]] = defaultdict(list)

    def note(self, name: str, decision: Decision) -> None:
        """What was said while the host waited for this player."""
        if decision.action == "act" or decision.reason in _MISHEARD:
            self._heard[name].append(decision)

    def advice(self) -> list[Line]:
        """A voice is faint beside the room. If every voice is, it is the room that is loud."""
        faint = [name for name in self._heard if self._is_faint(name)]
        troubled = [name for name in faint if not all(one.sure for one in self._heard[name])]
        unclear = [name for name in self._heard if name not in faint and self._is_unclear(name)]
        key = "loud_room" if len(faint) == len(self._heard) else "too_far"
        found = {key: troubled, "unclear": unclear}
        return [line(f"practice.{key}", names=names) for key, names in found.items() if names]

    def _is_faint(self, name: str) -> bool:
        heard = self._heard[name]
        return 2 * sum(one.evidence.noisy for one in heard) > len(heard)

    def _is_unclear(self, name: str) -> bool:
        return sum(one.reason in _MISHEARD for one in self._heard[name]) > _BAD_LUCK
