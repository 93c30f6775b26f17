"""One game in play, new or taken up again: its history, and the save that follows it."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, Literal

from host.dialogue import names, player_facts
from host.dialogue.seating import in_teams
from host.games import all_games, turns, voting
from host.games.events import Counted, Event, VotedLate, fold, require
from host.games.game import Game, GameState, Services
from host.games.history import History, Step, reveals
from host.games.table import Seat, Table
from host.phrasing.lines import Line
from host.referee import Referee
from host.storage import saves
from host.storage.home import Home
from host.storage.save_format import Header, SaveLines
from host.storage.saves import Journal
from host.understanding.meaning import OFFER, Context

_log = logging.getLogger(__name__)


class Match:
    def __init__(
        self,
        game: Game[Any],
        header: Header,
        history: History,
        journal: Journal | None,
        referee: Referee,
    ) -> None:
        self.game = game
        self.header = header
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
        context = replace(self.game.context(state), racing=race, pauses=pauses)
        return replace(context, question=OFFER) if self.awaits_late_votes else context

    def past(self) -> Iterator[tuple[Event, GameState, GameState]]:
        """Each event with the states before and after it, the latest first."""
        return (one for step in self.history.backwards() for one in reversed([*step.replay()]))

    @property
    def awaits_late_votes(self) -> bool:
        """Whether a vote has just ended with its result known, and some have yet to say theirs."""
        if self.state.table.ballot or self.game.context(self.state).question:
            return False
        late = 0
        for step in self.history.backwards():
            if step.previous and Counted() in step.events:
                table = step.previous.state.table
                return voting.is_decided(table) and late < len(table.yet_to_vote)
            if step.by_player or reveals([step]):
                break
            late += VotedLate() in step.events
        return False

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


def new_match(
    home: Home,
    name: str,
    seats: Sequence[Seat],
    teams: Iterable[Sequence[str]],
    seed: int,
    seen: Collection[str],
) -> Match:
    """Raises HostError if the cards cannot be had."""
    game = all_games()[name]
    table = _table(home, game, seats, seed)
    table = _in_teams(table, teams, game.min_seats, home.settings.bot_strength)
    return _dealt(home, game, table, seen)


def daily_match(home: Home, name: str, seats: Sequence[Seat]) -> Match:
    game, today = _variant(name, "daily"), home.now().date()
    return _dealt(home, game, _table(home, game, seats, today.toordinal()), daily=today)


def practice_match(home: Home, name: str, seats: Sequence[Seat]) -> Match:
    game = _variant(name, "practice")
    return _dealt(home, game, _table(home, game, seats, seed=0), saved=False)


def saved_match(home: Home, path: Path) -> tuple[Match, list[Line]]:
    """With what the table should be told about the save."""
    assert home.saves, "only a home with a folder offers a saved game"
    save, journal, notes = home.saves.reopen(path, home.now())
    header = save.header
    game = _variant(header.game, "daily") if header.daily else all_games()[header.game]
    return Match(game, header, save.history, journal, home.referee), notes


def _variant(name: str, kind: Literal["daily", "practice"]) -> Game[Any]:
    game = all_games()[name]
    return require(game.daily if kind == "daily" else game.practice)(game)


def _table(home: Home, game: Game[Any], seats: Sequence[Seat], seed: int) -> Table:
    options = (*game.house_rules, *player_facts.options())
    rules = {one.key: one.of(home.settings.values) for one in options}
    return Table(tuple(seats), {**rules, **game.pinned_rules}, seed)


def _dealt(
    home: Home,
    game: Game[Any],
    table: Table,
    seen: Collection[str] = (),
    daily: date | None = None,
    saved: bool = True,
) -> Match:
    cards, now = game.shuffle(table, seen), home.now()
    started = now.isoformat(timespec="seconds")
    header = Header(saves.new_id(game.name, now), game.name, started, table, cards, daily)
    journal = home.saves.start(header) if home.saves and saved else None
    return Match(game, header, History(game.begin(table, cards)), journal, home.referee)


def _in_teams(table: Table, teams: Iterable[Sequence[str]], least: int, strength: str) -> Table:
    """If that leaves too few sides, a bot makes one."""
    table = in_teams(table, teams)
    if table.teams and len(table.sides) < least:
        return replace(table, seats=(*table.seats, Seat(names.bot_name(table.names), strength)))
    return table
