"""The plans for the next game, the way back through them, and what they still lack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from host.dialogue.seating import Seating, title
from host.games import all_games
from host.games.history import Step
from host.phrasing.lines import Line, line
from host.storage.saves import Unfinished

GAMES_NAMED = 3
"""Of the unfinished ones. The others can still be resumed by number."""
HOW_MANY_BOTS = ("ask_bots", "ask_bots_or_solo")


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

    def with_last_two_as_one(self) -> "Lobby":
        """So that one undo takes back both changes."""
        *before, first, second = self.earlier
        return replace(
            self, earlier=(*before, replace(first, rules={**second.rules, **first.rules}))
        )

    @property
    def stage(self) -> str:
        if self.seating.game is None:
            return "game"
        return "bots" if self.seating.people or self.seating.bots else "names"

    @property
    def question(self) -> str:
        """The phrase that asks for the first thing that is missing."""
        seating = self.seating
        if self.stage == "game":
            return "ask_game"
        if self.stage == "names":
            fits = seating.offered and seating.head_count in (None, len(seating.offered))
            if fits:
                return "ask_names_again"
            return "ask_name" if seating.head_count == 1 else "ask_names"
        if seating.head_count:
            return "ask_who_else" if seating.head_count > len(seating.people) else "ask_who_not"
        if len(seating.teams) < seating.team_count:
            if not seating.teams:
                return "ask_first_team" if len(seating.people) > 2 else "ask_team_mates"
            if len(seating.in_no_team) > 1:
                return "ask_next_team"
        if len(seating.people) > 1 or seating.bots:
            return "ask_start"
        return "ask_bots_or_solo" if seating.least == 1 else "ask_bots"

    @property
    def is_ready(self) -> bool:
        """Nothing is missing but the bots, or the word to start."""
        return self.question == "ask_start" or self.question in HOW_MANY_BOTS

    def prompt(self, offering_practice: bool) -> Line:
        seating = self.seating
        return line(
            f"setup.{self.question}{'_or_practise' * offering_practice}",
            "turn",
            games=[title(game) for game in all_games()],
            last=seating.offered,
            have=len(seating.people),
            count=seating.head_count,
        )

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
