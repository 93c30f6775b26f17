"""One game in play: its history, and the save that follows it."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from host.games import all_games, turns
from host.games.events import Event, fold
from host.games.game import Game, GameState, Services
from host.games.history import History, Step
from host.referee import Referee
from host.storage.save_format import Header, SaveLines
from host.storage.saves import Journal
from host.understanding.meaning import Context

_log = logging.getLogger(__name__)


class Match:
    def __init__(
        self, header: Header, history: History, journal: Journal | None, referee: Referee
    ) -> None:
        self.header = header
        self.game: Game[Any] = all_games()[header.game]
        self.history = history
        self.save_fault: str | None = None
        """Why the last write failed, until one succeeds."""
        self.votes_from = history.next_number
        """The first step whose votes the referee has yet to learn."""
        self._journal = journal
        self._save_lines = SaveLines(history)
        self._referee = referee

    @property
    def state(self) -> GameState:
        return self.history.head.state

    def context(self, state: GameState) -> Context:
        table, race = state.table, self.game.phase(state.phase).race
        pauses: dict[str | None, float] = {
            name: table.pause_factor(n) for n in table.humans for name in table.members(n)
        }
        speakers = table.humans if state.awaited is None else (state.awaited,)
        pauses[None] = max(map(table.pause_factor, speakers), default=1)
        return replace(self.game.context(state), racing=race, pauses=pauses)

    def movers(self, state: GameState, intent: str) -> list[str] | None:
        """The people who may make a move now; None if that is anyone."""
        on_turn = intent in self.game.phase(state.phase).turn_moves
        declared = self.game.movers.get(intent, turns.awaited if on_turn else None)
        if declared is None or (seats := declared(state)) is None:
            return None
        return list(state.table.members(*(seat for seat in seats if seat in state.table.humans)))

    def reserved(self, state: GameState) -> dict[str, list[str]]:
        """The same for each move that is not anyone's."""
        movers = {intent: self.movers(state, intent) for intent in self.game.moves}
        return {intent: names for intent, names in movers.items() if names is not None}

    def services(self, purpose: str) -> Services:
        seed = f"{self.header.table.seed}/{self.history.head.depth}/{purpose}"
        return Services(self._referee, Random(seed))

    def record(self, events: Sequence[Event], by_player: bool) -> Step | None:
        """Saves the events and all that follows from them as one step, if there are any."""
        happened: list[Event] = []
        state, services = self.state, self.services("follow")
        while events := events or self.game.follow(state, services):
            state = fold(state, events)
            happened += events
            events = ()
        if not happened:
            self._save()
            return None
        step = self.history.add(self.history.next_number, happened, by_player)
        self._save_lines.add_step(step)
        self._save()
        return step

    def go_back(self, to: Step) -> None:
        self.history.go_back(to.number)
        self._save_lines.add_undo(to.number, self.history.sets_record)
        self._save()

    def go_forward(self) -> None:
        self.history.go_forward()
        self._save_lines.add_redo()
        self._save()

    def close(self) -> None:
        if self.save_fault:
            self._save()
        if self._journal:
            self._journal.close(finished=bool(self.state.winners) and not self.save_fault)

    def _save(self) -> None:
        if self._journal:
            try:
                self._journal.write(self._save_lines.lines)
                self.save_fault = None
            except OSError as error:
                if not self.save_fault:
                    _log.exception("The game cannot be saved")
                self.save_fault = error.strerror or str(error)
