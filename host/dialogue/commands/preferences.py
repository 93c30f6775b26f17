"""Settings changed by voice. Each takes effect at once where it can, and is remembered."""

import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

from host.dialogue import ending
from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.lobby import Seating
from host.dialogue.replies import PROMPT, Keep, Replan, Reply, Request, Set, confirm, say
from host.games.events import RuleChanged
from host.games.table import is_a_child
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError
from host.settings import Option
from host.settings.options import EVERYONE, Each, Names, Number, Switch

_SPEED_STEP = 0.2
_VOLUME_STEP = 0.25
_PACE_STEP = 0.5


def rate(evening: Evening, request: Request) -> Reply:
    step = {"faster": _SPEED_STEP, "slower": -_SPEED_STEP}.get(request.intent.value or "")
    return _nudge(evening, "speed", step, request.intent.value)


def volume(evening: Evening, request: Request) -> Reply:
    step = {"louder": _VOLUME_STEP, "quieter": -_VOLUME_STEP}.get(request.intent.value or "")
    return _nudge(evening, "volume", step, request.intent.value)


def _nudge(evening: Evening, key: str, step: float | None, direction: str | None) -> Reply:
    option = evening.home.settings.option(key)
    assert isinstance(option, Number)
    old = option.of(evening.settings)
    new = option.nudged(old, step) if step else option.default
    told = line("settings.at_limit" if step and new == old else f"settings.{direction}")
    return change(evening, option, new, told)


def set_(evening: Evening, request: Request) -> Reply:
    option, slots = evening.home.settings.option(request.intent.value or ""), request.intent.slots
    old, to = option.of(evening.settings), slots.get("to", "")
    who = slots.get("card") or slots.get("player") or (request.sender if option.personal else None)
    new: Any = to
    if isinstance(option, Each):
        to = option.entry.show(option.entry.parse(to))
        new = option.with_entry(old, who, to) if who else {EVERYONE: to}
    elif isinstance(option, Names):
        who, given = _player(evening, who or request.name), Switch(option.key).parse(to)
        if not given and is_a_child(evening.settings, who):
            raise RefusalError(line("family.comes_with_age", name=who))
        new = option.with_entry(old, who, given or None)
    elif isinstance(option, Number) and to in ("faster", "slower"):
        new = to = option.show(option.nudged(old, _PACE_STEP if to == "slower" else -_PACE_STEP))
    elif to == "next":
        is_natural = old == "natural" or (old == option.default and sys.platform == "linux")
        new = to = "standard" if is_natural else "natural"
    key = "changed_card" if "card" in slots else "changed_for" if who else "changed"
    told = line(f"settings.{key}", "heard", name=option.title, to=to, who=who)
    return change(evening, option, new, told)


def change(evening: Evening, option: Option[Any], value: object, told: Line) -> Reply:
    value, match = option.parse(value), evening.match
    if option.key not in evening.home.settings.house_rules:
        return [say(told, event="setting"), Set(option.key, value)]
    is_this_games = match is not None and (option in match.game.house_rules or option.personal)
    if is_this_games and not option.fixed:
        return moves.play(evening, [RuleChanged(option.key, value), told])
    later = [line("settings.next_game")] if is_this_games and evening.unfinished else []
    return [Replan(evening.lobby.seating, {option.key: value}), say(told, *later, event="setting")]


def house_rules(
    evening: Evening, changes: Mapping[str, Any], seating: Seating | None = None
) -> Reply:
    """Several at once, as one step of the game or of set-up."""
    if evening.match:
        return moves.play(evening, [RuleChanged(*one) for one in changes.items()])
    return [Replan(seating or evening.lobby.seating, changes), PROMPT]


def _player(evening: Evening, name: str | None) -> str:
    if name is None and evening.match and len(evening.people) == 1:
        return evening.people[0]
    if name is None:
        raise RefusalError(line("settings.for_whom"))
    return name


def read_out(evening: Evening, request: Request) -> Reply:
    values = evening.settings
    rows = [
        line("settings.changed", name=option.title, to=option.show(option.of(values)))
        for option in evening.home.settings.options.values()
        if option.of(values) != option.default and option.key != "last_players"
    ]
    rest = line("settings.the_rest" if rows else "settings.all_standard")
    return [say(*rows, rest, event="settings")]


def forget_votes(evening: Evening, request: Request) -> Reply:
    forget = Keep(partial(ending.forget_votes, evening.match, evening.home))
    return [confirm(line("settings.ask_forget"), forget, say(line("settings.votes_forgotten")))]
