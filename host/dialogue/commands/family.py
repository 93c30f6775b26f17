"""Children and teams."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from host.dialogue import asking_who, names, player_facts
from host.dialogue.commands import moves, setup
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, ReadBack, Replan, Reply, Request, say
from host.dialogue.seating import Seating, check_room
from host.games.events import Event, Joined, RuleChanged, Teamed, TeamsEnded
from host.games.table import AGE, MAX_SEATS, is_a_child
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError

_YOUNGEST = 3
"""Less is a count, as in "Ben is one" ahead, and no age."""


def age(evening: Evening, request: Request) -> Reply:
    return _age(evening, _by_voice(request))


def forget_age(evening: Evening, request: Request) -> Reply:
    return _forget_age(evening, _by_voice(request))


def _by_voice(request: Request) -> Request:
    return request.about(request.intent.value or request.name or request.attribution.name)


@asking_who.if_unnamed("family.whose_age")
def _age(evening: Evening, request: Request, given: str) -> Reply:
    (name,) = _as_seated(evening, [given])
    if "years" not in request.intent.slots:
        raise RefusalError(line("family.who"))
    years = int(float(request.intent.slots["years"]))
    if years < _YOUNGEST:
        return []
    if not AGE.takes(name, years):
        raise RefusalError(line("family.too_old"))
    seating = None if evening.match else evening.lobby.seating.adding([name])
    changes = player_facts.aged(evening.settings, name, years)
    return [
        *_house_rules(evening, changes, seating),
        ReadBack({name: is_a_child(evening.settings, name)}),
    ]


@asking_who.if_unnamed("family.whose_age")
def _forget_age(evening: Evening, request: Request, given: str) -> Reply:
    """Of someone who is not at the table, too."""
    if (name := names.find(given, AGE.of(evening.settings))) is None:
        raise RefusalError(line("family.no_age", name=given))
    told = say(line("family.age_forgotten", "heard", name=name), event="age")
    return [told, *_house_rules(evening, player_facts.aged(evening.settings, name, None))]


def _as_seated(evening: Evening, given: Sequence[str]) -> tuple[str, ...]:
    """Only set-up takes a name that is new."""
    unknown = [name for name in given if not names.find(name, evening.people)]
    if unknown and evening.match:
        if not evening.people:
            raise RefusalError(line("family.who"))
        raise RefusalError(line("session.unknown_name", name=unknown[0], names=evening.people))
    return Seating(people=evening.people).as_seated(given)


def team(evening: Evening, request: Request) -> Reply:
    """One side. It may be one player, if the utterance names another side too."""
    members = _as_seated(evening, names.split(request.intent.value))
    if len(members) < (1 if request.one_of_several else 2):
        raise RefusalError(line("family.team_of_one"))
    if evening.match is None:
        return setup.filled_in(evening.lobby.seating.with_team(members))
    if len(members) == 1:
        return [PROMPT]
    name = names.team_name(members[0])
    if evening.unfinished:
        return moves.play(evening, _teaming(evening, name, members))
    seating = replace(evening.lobby.seating, people=evening.people).with_team(members)
    return [Replan(seating), say(line("table.teamed", "heard", team=name, names=members)), PROMPT]


def teams(evening: Evening, request: Request) -> Reply:
    """They want teams, and have not said who."""
    if evening.match:
        return [say(line("family.team_of_one"))]
    count, seating = round(float(request.intent.value or 2)), evening.lobby.seating
    check_room(count)
    return setup.filled_in(replace(seating, team_count=max(2, count)))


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
    state, from_now_on = (
        evening.unfinished,
        Replan(replace(evening.lobby.seating, teams=(), team_count=0)),
    )
    if state is None or not state.table.teams:
        return [from_now_on, say(line("table.teams_ended")), *([] if evening.match else [PROMPT])]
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
