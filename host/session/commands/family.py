"""Children and teams."""

from contextlib import suppress
from typing import Any

from host.errors import HostError
from host.games import all_games
from host.games.events import Event, Joined, RuleChanged, Teamed, TeamsEnded
from host.games.game import Game
from host.games.table import AGE, EXTRA_TIME, MAX_SEATS, OLDEST_CHILD
from host.lines import line
from host.phrasebook import RefusalError
from host.session import names
from host.session.conversation import Conversation, Said
from host.session.teams import team_name
from host.text import fold

_YOUNGEST = 3
"""Less is a count, as in "Ben is one" ahead, and no age."""


def age(conversation: Conversation, said: Said) -> None:
    settings, match = conversation.home.settings, conversation.match
    name = _seated(conversation, said.intent.value or said.name or said.attribution.name)
    years = int(AGE.entry.parse(said.intent.slots["years"]))
    if years < _YOUNGEST:
        return
    was_child, is_child = 0 < AGE.get(settings.values, name) <= OLDEST_CHILD, years <= OLDEST_CHILD
    changes: dict[str, object] = {AGE.key: _without(AGE.of(settings.values), name) | {name: years}}
    if is_child or was_child:
        changes |= _allowances(conversation, name, is_child)
    for setting, value in changes.items():
        settings.change(setting, value)
        with suppress(HostError):  # A home that cannot be written to is named by the first save.
            settings.remember(setting)
    key = "child" if is_child else "child_no_more" if was_child else "grown_up"
    offers = (game.for_children.offer(settings.values) for game in _games(conversation))
    conversation.say(line(f"family.{key}", "heard", name=name, age=years), event="age")
    conversation.say(*filter(None, offers if is_child else ()))
    if match and not match.state.winners:
        rules = (rule for rule in match.game.house_rules if rule.key in changes)
        conversation.play([RuleChanged(one.key, one.of(settings.values)) for one in rules])
    else:
        conversation.prompt()


def _allowances(conversation: Conversation, name: str, given: bool) -> dict[str, object]:
    values = conversation.home.settings.values
    changes: dict[str, object] = {}
    for rule in (rule for game in all_games().values() for rule in game.for_children.favours):
        others = [one for one in rule.of(values) if fold(one) != fold(name)]
        changes[rule.key] = [*others, name] if given else others
    # Someone who has been given more than a child's time keeps it.
    if EXTRA_TIME.get(values, name) == ("normal" if given else "double"):
        times = _without(EXTRA_TIME.of(values), name)
        changes[EXTRA_TIME.key] = times | {name: "double"} if given else times
    return changes


def _without(entries: dict[str, Any], name: str) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if fold(key) != fold(name)}


def _games(conversation: Conversation) -> list[Game[Any]]:
    chosen = conversation.match.game.name if conversation.match else conversation.lobby.seating.game
    return [game for name, game in all_games().items() if chosen in (None, name)]


def _seated(conversation: Conversation, name: str | None) -> str:
    """At set-up, a new name takes a seat."""
    people = conversation.people
    if (name is None and len(people) != 1) or (conversation.match and not people):
        raise RefusalError(line("family.who"))
    name = names.tidy(name or people[0])
    if seated := next((one for one in people if fold(one) == fold(name)), None):
        return seated
    if conversation.match:
        raise RefusalError(line("session.unknown_name", name=name, names=people))
    conversation.lobby.seating = conversation.lobby.seating.with_people([*people, name])
    return name


def team(conversation: Conversation, said: Said) -> None:
    named = (one for one in (said.intent.value or "").split(",") if one.strip())
    members = tuple(dict.fromkeys(_seated(conversation, one.strip()) for one in named))
    lobby, match = conversation.lobby, conversation.match
    if len(members) < 2:
        raise RefusalError(line("family.team_of_one"))
    if said.sender not in (None, *members):
        raise RefusalError(line("session.own_seat_only", name=said.sender))
    in_play = match.state.table.teams.values() if match and not match.state.winners else ()
    if any(set(members) & set(others) and not set(others) < set(members) for others in in_play):
        raise RefusalError(line("family.in_a_team"))
    name = team_name(members[0])
    if match is None or match.state.winners:
        conversation.say(line("table.teamed", "heard", team=name, names=members))
        conversation.prompt()
    else:
        conversation.play(_teaming(conversation, name, members))
    lobby.teams = [*(one for one in lobby.teams if set(members).isdisjoint(one)), members]


def _teaming(conversation: Conversation, name: str, members: tuple[str, ...]) -> list[Event]:
    match = conversation.playing
    table = match.state.table
    if table.ballot:
        raise RefusalError(line("table.not_now"))
    teamed = Teamed(name, tuple(map(table.names.index, members)))
    if len(teamed.change(table).present) >= match.game.min_seats:
        return [teamed]
    if len(table.seats) == MAX_SEATS:
        raise RefusalError(line("family.no_rival"))
    return [Joined(names.bot_name(table.names), conversation.home.settings.bot_strength), teamed]


def no_teams(conversation: Conversation, said: Said) -> None:
    conversation.lobby.teams, state = [], conversation.state
    if state is None or state.winners or not state.table.teams:
        conversation.say(line("table.teams_ended"))
    elif any(state.scores):
        conversation.say(line("family.teams_end_next_game"))
    else:
        conversation.play([TeamsEnded()])
