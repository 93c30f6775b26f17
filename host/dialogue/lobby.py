"""The plans for the next game: which it is, who is playing, in which teams, and with what bots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from host.dialogue import names
from host.games import all_games
from host.games.history import Step
from host.games.table import MAX_SEATS, Seat
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError
from host.storage.saves import Unfinished

GAMES_NAMED = 3
"""Of the unfinished ones. The others can still be resumed by number."""


@dataclass(frozen=True)
class Seating:
    """What is known of the next game."""

    game: str | None = None
    people: tuple[str, ...] = ()
    bots: int = 0
    teams: tuple[tuple[str, ...], ...] = ()
    """They last for the evening. The first of each is the captain."""
    offered: tuple[str, ...] = ()
    """Last time's players, until the table says that it is not them."""

    def renamed(self, new_names: Mapping[str, str]) -> "Seating":
        def anew(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(new_names.get(name, name) for name in names)

        return replace(self, people=anew(self.people), teams=tuple(map(anew, self.teams)))

    def with_people(self, people: Sequence[str]) -> "Seating":
        """Raises RefusalError for a bad name or too many."""
        _check_room(len(people) + self.bots)
        seated: list[str] = []
        for name in people:
            seated.append(names.checked(name, seated))
        return replace(self, people=tuple(seated))

    def with_bots(self, bots: int) -> "Seating":
        _check_room(len(self.people) + bots)
        return replace(self, bots=bots)

    def seats(self, strength: str) -> tuple[Seat, ...]:
        """Raises RefusalError if there are too few for the game."""
        least = all_games()[self.game].min_seats if self.game else 1
        if len(self.people) + self.bots < least:
            raise RefusalError(line("setup.too_few", game=title(self.game), least=least))
        seats = [Seat(name) for name in self.people]
        for _ in range(self.bots):
            seats.append(Seat(names.bot_name([seat.name for seat in seats]), strength))
        return tuple(seats)


def _check_room(seats: int) -> None:
    if seats > MAX_SEATS:
        raise RefusalError(line("setup.too_many", most=MAX_SEATS))


def title(game: str | None) -> Line:
    return line(f"{game}.title" if game else "setup.a_game")


@dataclass(frozen=True)
class Plan:
    seating: Seating
    rules: Mapping[str, Any]
    """Only those that it changes."""
    after: Step | None
    """The last move when it was made, which gives it its place among the things to undo."""


@dataclass(frozen=True)
class Lobby:
    seating: Seating
    offers: Sequence[Unfinished] = ()
    earlier: tuple[Plan, ...] = ()
    """What undo can go back to, the latest last."""
    later: tuple[Plan, ...] = ()
    """The same for redo."""

    def can_undo(self, last_move: Step | None) -> bool:
        return bool(self.earlier) and self.earlier[-1].after is last_move

    def can_redo(self, last_move: Step | None) -> bool:
        return bool(self.later) and self.later[-1].after is last_move

    def following(self, plan: Plan, rules_until_now: Mapping[str, Any]) -> "Lobby":
        """The plan is a new one, or the last of `earlier` or of `later`."""
        left = Plan(self.seating, rules_until_now, plan.after)
        lobby = replace(self, seating=plan.seating)
        if self.earlier and plan is self.earlier[-1]:
            return replace(lobby, earlier=self.earlier[:-1], later=(*self.later, left))
        later = self.later[:-1] if self.later and plan is self.later[-1] else ()
        return self if plan == left else replace(lobby, earlier=(*self.earlier, left), later=later)

    @property
    def stage(self) -> str:
        if self.seating.game is None:
            return "game"
        return "bots" if self.seating.people or self.seating.bots else "names"

    def prompt(self) -> Line:
        if self.stage == "game":
            return line("setup.ask_game", "turn", games=[title(game) for game in all_games()])
        if self.stage == "names":
            key = "setup.ask_names_again" if self.seating.offered else "setup.ask_names"
            return line(key, "turn", last=self.seating.offered)
        if len(self.seating.people) > 1 or self.seating.bots:
            return line("setup.ask_start", "turn")
        solo = all_games()[self.seating.game or ""].min_seats == 1
        return line("setup.ask_bots_or_solo" if solo else "setup.ask_bots", "turn")

    def offer(self, now: datetime) -> list[Line]:
        games = [
            line(
                "setup.saved_game",
                game=title(offer.save.header.game),
                names=offer.save.history.head.state.table.names,
                day=_day(offer.last_played, now),
            )
            for offer in self.offers[:GAMES_NAMED]
        ]
        if len(games) < 2:
            return [line("setup.offer", saved=game) for game in games]
        rows = [line("setup.offer_row", number=n, saved=game) for n, game in enumerate(games, 1)]
        key = "setup.offers" if len(self.offers) == len(rows) else "setup.latest_offers"
        return [line(key, count=len(self.offers), rows=rows)]


def _day(then: datetime, now: datetime) -> Line:
    days = (now.date() - then.date()).days
    key = "today" if days <= 0 else "yesterday" if days == 1 else "weekday" if days < 7 else "date"
    return line(f"setup.{key}", weekday=f"{then:%A}", day=then.day, month=f"{then:%B}")
