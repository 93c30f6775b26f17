"""The set-up form: the game, who is playing, in which teams, and with what bots."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from host.dialogue import names
from host.games import all_games
from host.games.table import MAX_SEATS, Seat, Table
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError


@dataclass(frozen=True)
class Seating:
    """What is known of the next game. A change raises RefusalError for a bad name or too many."""

    game: str | None = None
    people: tuple[str, ...] = ()
    """In turn order."""
    bots: int = 0
    teams: tuple[tuple[str, ...], ...] = ()
    """They last for the evening. The first of each is the captain; one alone is just a player."""
    offered: tuple[str, ...] = ()
    """Last time's players, until the table says that it is not them."""
    strengths: tuple[str, ...] = ()
    """Of the bots that were asked for by strength. The others follow the setting."""
    first: str | None = None
    """Who was asked to go first."""
    head_count: int | None = None
    """How many people are said to be playing, for as long as the names do not bear that out."""
    team_count: int = 0
    """How many teams were asked for without their names."""
    first_up: str | None = None
    """The intent that waits only for a game and a player: the practice, or the daily puzzle."""
    needs_no_teaching: bool = False
    """The table has turned the practice down."""

    @property
    def least(self) -> int:
        return all_games()[self.game].min_seats if self.game else 1

    @property
    def in_no_team(self) -> tuple[str, ...]:
        return tuple(name for name in self.people if not any(name in team for team in self.teams))

    def renamed(self, new_names: Mapping[str, str]) -> "Seating":
        def anew(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(new_names.get(name, name) for name in names)

        teams, first = tuple(map(anew, self.teams)), self.first and anew([self.first])[0]
        return replace(self, people=anew(self.people), teams=teams, first=first)

    def with_people(self, people: Sequence[str]) -> "Seating":
        """These and no others."""
        check_room(len(people) + self.bots)
        seated: list[str] = []
        for name in people:
            seated.append(names.checked(name, seated))
        count = self.head_count
        is_settled = count and (len(seated) == count or len(seated) > max(count, len(self.people)))
        return replace(
            self,
            people=tuple(seated),
            teams=_teams_of(self.teams, seated),
            first=self.first if self.first in seated else None,
            head_count=None if is_settled else count,
        )

    def as_seated(self, people: Iterable[str]) -> tuple[str, ...]:
        """Each person once, and spelled as before if they are here already."""
        found: list[str] = []
        for name in people:
            if not names.find(name, found):
                found.append(names.find(name, self.people) or names.checked(name, ()))
        return tuple(found)

    def adding(self, people: Iterable[str]) -> "Seating":
        return self.with_people(self.as_seated([*self.people, *people]))

    def without(self, name: str) -> "Seating":
        def others(people: Sequence[str]) -> tuple[str, ...]:
            return tuple(one for one in people if not names.find(name, [one]))

        return replace(self.with_people(others(self.people)), offered=others(self.offered))

    def with_first(self, name: str) -> "Seating":
        """The others keep their order round the table."""
        (first,) = self.as_seated([name])
        seating = self.adding([first])
        at = seating.people.index(first)
        people = (*seating.people[at:], *seating.people[:at])
        return replace(seating, people=people, first=first)._led_by_the_first()

    def with_team(self, people: Iterable[str]) -> "Seating":
        """They leave any team that they were in."""
        members = self.as_seated(people)
        seating = self.adding(members)
        others = _teams_of(self.teams, [one for one in self.people if one not in members])
        others = tuple(one for one in others if len(one) > 1 or one in self.teams)
        return replace(seating, teams=(*others, members))._led_by_the_first()

    def with_head_count(self, count: int) -> "Seating":
        check_room(count + self.bots)
        return replace(self, head_count=None if count in (0, len(self.people)) else count)

    def with_bots(self, bots: int, strength: str | None = None) -> "Seating":
        check_room(len(self.people) + bots)
        strengths = (strength,) * bots if strength else self.strengths[:bots]
        return replace(self, bots=bots, strengths=strengths)

    def with_another_bot(self, strength: str | None = None) -> "Seating":
        strengths = (*self.strengths, strength) if strength else self.strengths
        return replace(self.with_bots(self.bots + 1), strengths=strengths)

    def table(self, strength: str) -> Table:
        """As it stands so far, with no house rules."""
        seats = [Seat(name) for name in self.people]
        for own in (*self.strengths, *[strength] * self.bots)[: self.bots]:
            seats.append(Seat(names.bot_name([seat.name for seat in seats]), own))
        return in_teams(Table(tuple(seats), {}, seed=0), self.teams)

    def seats(self, strength: str) -> tuple[Seat, ...]:
        """Raises RefusalError if there are too few for the game."""
        if len(self.people) + self.bots < self.least:
            raise RefusalError(line("setup.too_few", game=title(self.game), least=self.least))
        return replace(self, teams=()).table(strength).seats

    def enough(self, least: int) -> "Seating":
        """With a bot, if there are too few without."""
        return self.with_bots(max(self.bots, least - len(self.people)))

    def _led_by_the_first(self) -> "Seating":
        """A team plays from its captain's seat."""
        teams = (tuple(sorted(team, key=lambda name: name != self.first)) for team in self.teams)
        return replace(self, teams=tuple(teams))


def in_teams(table: Table, teams: Iterable[Sequence[str]]) -> Table:
    """Of those who are there."""
    for team in teams:
        seats = [seat for seat in map(table.own_seat, team) if seat is not None]
        if len(seats) > 1:
            table = table.with_team(names.team_name(table.names[seats[0]]), seats)
    return table


def check_room(seats: int) -> None:
    if seats > MAX_SEATS:
        raise RefusalError(line("setup.too_many", most=MAX_SEATS))


def title(game: str | None) -> Line:
    return line(f"{game}.title" if game else "setup.a_game")


def _teams_of(teams: Iterable[Sequence[str]], people: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(filter(None, (tuple(name for name in team if name in people) for team in teams)))
