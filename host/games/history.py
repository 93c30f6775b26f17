"""A game as a chain of steps. The state is a fold, so undo is only a move back along it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from host.games.events import Event, fold
from host.games.game import GameState


@dataclass(frozen=True, eq=False)
class Step:
    """One move or timeout, with all that followed from it at once."""

    number: int
    state: GameState
    events: tuple[Event, ...] = ()
    by_player: bool = False
    previous: "Step | None" = field(default=None, repr=False)
    depth: int = 0

    def backwards(self) -> Iterator["Step"]:
        step: Step | None = self
        while step:
            yield step
            step = step.previous

    @property
    def last_move(self) -> "Step | None":
        """The last step so far that a person made."""
        return next((step for step in self.backwards() if step.by_player), None)

    def since_last_move(self) -> list["Step"]:
        """What an undo would take back: the last human move first, then all after it."""
        move = self.last_move
        return [*islice(self.backwards(), self.depth - move.depth + 1)][::-1] if move else []

    def replay(self) -> Iterator[tuple[Event, Any, Any]]:
        """Each event, with the states before and after it."""
        state = self.previous.state if self.previous else self.state
        for event in self.events:
            before, state = state, event.apply(state)
            yield event, before, state


class History:
    def __init__(self, start: GameState) -> None:
        self.head = Step(0, start)
        self.next_number = 1
        """Undone steps keep their numbers."""
        self.undone: list[Step] = []
        """The heads that `redo` can return to, the latest last."""
        self.sets_record = True

    def add(self, number: int, events: Sequence[Event], by_player: bool) -> Step:
        state = fold(self.head.state, events)
        self.head = Step(number, state, tuple(events), by_player, self.head, self.head.depth + 1)
        self.next_number = number + 1
        if by_player or any(event.reveals for event in events):
            self.undone.clear()
        if any(event.forfeits_record for event in events):
            self.sets_record = False
        return self.head

    def backwards(self) -> Iterator[Step]:
        return self.head.backwards()

    def reachable(self) -> set[Step]:
        """Every step that undo and redo can come to."""
        steps: set[Step] = set()
        for head in (self.head, *self.undone):
            step: Step | None = head
            while step and step not in steps:
                steps.add(step)
                step = step.previous
        return steps

    def go_back(self, number: int) -> None:
        """To that step or, if damage to a save lost it, to the nearest before it."""
        taken_back = []
        for step in self.backwards():
            if step.number <= max(number, 0):
                self.undone.append(self.head)
                self.head = step
                break
            taken_back.append(step)
        self.sets_record &= not reveals(taken_back)

    def go_forward(self) -> None:
        self.head = self.undone.pop()


def reveals(steps: Sequence[Step]) -> bool:
    return any(event.reveals for step in steps for event in step.events)
