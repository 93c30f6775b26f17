"""Children and teams."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from host.dialogue import names, player_facts
from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.lobby import Seating
from host.dialogue.replies import PROMPT, Replan, Reply, Request, say
from host.english.text import fold
from host.games import all_games
from host.games.events import Event, Joined, RuleChanged, Teamed, TeamsEnded
from host.games.table import AGE, MAX_SEATS, is_a_child
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError

_YOUNGEST = 3
"""Less is a count, as in "Ben is one" ahead, and no age."""


def age(evening: Evening, request: Request) -> Reply:
    seating, (name,) = _seated(evening, _whose(evening, request))
    years = int(AGE.entry.parse(request.intent.slots["years"]))
    if years < _YOUNGEST:
        return []
    changes = player_facts.aged(evening.settings, name, years)
    was_child, is_child = is_a_child(evening.settings, name), is_a_child(changes, name)
    key = "child" if is_child else "child_no_more" if was_child else "grown_up"
    games = (game for one, game in all_games().items() if evening.game_name in (None, one))
    offers = (game.offer_to_a_child(evening.home.settings.values) for game in games if is_child)
    told = say(line(f"family.{key}", "heard", name=name, age=years), event="age")
    return [told, say(*filter(None, offers)), *_house_rules(evening, changes, seating)]


def forget_age(evening: Evening, request: Request) -> Reply:
    """Of someone who is not at the table, too."""
    name = _whose(evening, request)
    if AGE.entry_for(AGE.of(evening.settings), name) is None:
        raise RefusalError(line("family.no_age", name=name))
    told = say(line("family.age_forgotten", "heard", name=name), event="age")
    return [
        told,
        *_house_rules(evening, player_facts.aged(evening.settings, name, None)),
    ]


def _whose(evening: Evening, request: Request) -> str:
    name, people = request.intent.value or request.name or request.attribution.name, evening.people
    if (name is None and len(people) != 1) or (evening.match and not people):
        raise RefusalError(line("family.who"))
    return names.tidy(name or people[0])


def _seated(evening: Evening, *given: str) -> tuple[Seating, tuple[str, ...]]:
    """The names as they are seated. At set-up, a new one takes a seat."""
    seating, people = evening.lobby.seating, {fold(name): name for name in evening.people}
    new = {fold(name): name for name in given if fold(name) not in people}
    if new and evening.match:
        unknown = next(iter(new.values()))
        raise RefusalError(line("session.unknown_name", name=unknown, names=evening.people))
    seating = seating.with_people([*seating.people, *new.values()]) if new else seating
    return seating, tuple(dict.fromkeys((people | new)[fold(name)] for name in given))


def team(evening: Evening, request: Request) -> Reply:
    seating, members = _seated(evening, *names.split(request.intent.value))
    if len(members) < 2:
        raise RefusalError(line("family.team_of_one"))
    name = names.team_name(members[0])
    if evening.unfinished:
        return moves.play(evening, _teaming(evening, name, members))
    others = (one for one in seating.teams if set(members).isdisjoint(one))
    told = say(line("table.teamed", "heard", team=name, names=members))
    return [Replan(replace(seating, teams=(*others, members))), told, PROMPT]


def _teaming(evening: Evening, name: str, members: tuple[str, ...]) -> list[Event]:
    match = evening.playing
    table = match.state.table
    if any(set(members) & set(one) and not set(one) < set(members) for one in table.teams.values()):
        raise RefusalError(line("family.in_a_team"))
    if table.ballot:
        raise RefusalError(line("table.not_now"))
    teamed = Teamed(name, tuple(map(table.names.index, members)))
    if len(teamed.change(table).present) >= match.game.min_seats:
        return [teamed]
    if len(table.seats) == MAX_SEATS:
        raise RefusalError(line("family.no_rival"))
    return [Joined(names.bot_name(table.names), evening.home.settings.bot_strength), teamed]


def no_teams(evening: Evening, request: Request) -> Reply:
    state, from_now_on = evening.unfinished, Replan(replace(evening.lobby.seating, teams=()))
    if state is None or not state.table.teams:
        return [from_now_on, say(line("table.teams_ended"))]
    if any(state.scores):
        return [from_now_on, say(line("family.teams_end_next_game"))]
    return moves.play(evening, [TeamsEnded()])


def _house_rules(
    evening: Evening, changes: Mapping[str, Any], seating: Seating | None = None
) -> Reply:
    """Several at once, as one step of the game or of set-up."""
    if evening.match:
        return moves.play(evening, [RuleChanged(*one) for one in changes.items()])
    return [Replan(seating or evening.lobby.seating, changes), PROMPT]
