"""Settings changed by voice. Each takes effect at once where it can, and is remembered."""

import sys
from typing import Any

from host.errors import HostError
from host.games.events import RuleChanged
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session.conversation import Conversation, Said
from host.settings import Option
from host.settings.options import EVERYONE, Each, Names, Number, Switch
from host.text import fold

_SPEED_STEP = 0.2
_VOLUME_STEP = 0.25
_PACE_STEP = 0.5


def rate(conversation: Conversation, said: Said) -> None:
    step = {"faster": _SPEED_STEP, "slower": -_SPEED_STEP}.get(said.intent.value or "")
    _nudge(conversation, "speed", step, said.intent.value)


def volume(conversation: Conversation, said: Said) -> None:
    step = {"louder": _VOLUME_STEP, "quieter": -_VOLUME_STEP}.get(said.intent.value or "")
    _nudge(conversation, "volume", step, said.intent.value)


def _nudge(conversation: Conversation, key: str, step: float | None, direction: str | None) -> None:
    settings = conversation.home.settings
    option = settings.option(key)
    assert isinstance(option, Number)
    old = option.of(settings.values)
    new = option.nudged(old, step) if step else option.default
    reply = line("settings.at_limit" if step and new == old else f"settings.{direction}")
    change(conversation, option, new, reply)


def set_(conversation: Conversation, said: Said) -> None:
    option = conversation.home.settings.option(said.intent.value or "")
    slots, match = said.intent.slots, conversation.match
    in_game = match is not None and option in match.game.house_rules and not option.fixed
    old = option.of(
        conversation.playing.state.table.rules if in_game else conversation.home.settings.values
    )
    to = slots.get("to", "")
    who = slots.get("card") or slots.get("player")
    new: Any = to
    if isinstance(option, Each):
        to = option.entry.show(option.entry.parse(to))
        new = {**old, who: to} if who else {EVERYONE: to}
    elif isinstance(option, Names):
        who = _player(conversation, who or said.name)
        others = [name for name in old if fold(name) != fold(who)]
        new = [*others, who] if Switch(option.key).parse(to) else others
    elif isinstance(option, Number) and to in ("faster", "slower"):
        new = to = option.show(option.nudged(old, _PACE_STEP if to == "slower" else -_PACE_STEP))
    elif to == "next":
        is_natural = old == "natural" or (old == option.default and sys.platform == "linux")
        new = to = "standard" if is_natural else "natural"
    key = "changed_card" if "card" in slots else "changed_for" if who else "changed"
    change(
        conversation,
        option,
        new,
        line(f"settings.{key}", "heard", name=option.title, to=to, who=who),
    )


def change(conversation: Conversation, option: Option[Any], value: object, reply: Line) -> None:
    settings, match = conversation.home.settings, conversation.match
    settings.change(option.key, value)
    lines = [reply]
    try:
        settings.remember(option.key)
    except HostError as error:
        lines.append(line("settings.not_remembered", cause=str(error)))
    if match and option in match.game.house_rules and not match.state.winners:
        if not option.fixed:
            conversation.play([RuleChanged(option.key, option.of(settings.values)), *lines])
            return
        lines.append(line("settings.next_game"))
    conversation.say(*lines, event="setting")


def _player(conversation: Conversation, name: str | None) -> str:
    table = conversation.state.table if conversation.state else None
    if name is None and table and len(conversation.people) == 1:
        return conversation.people[0]
    if name is None:
        raise RefusalError(line("settings.for_whom"))
    return name


def read_out(conversation: Conversation, said: Said) -> None:
    settings = conversation.home.settings
    values = {**settings.values, **(conversation.state.table.rules if conversation.state else {})}
    rows = [
        line("settings.changed", name=option.title, to=option.show(option.of(values)))
        for option in settings.options.values()
        if option.of(values) != option.default and option.key != "last_players"
    ]
    conversation.say(
        *rows, line("settings.the_rest" if rows else "settings.all_standard"), event="settings"
    )


def forget_votes(conversation: Conversation, said: Said) -> None:
    def forget() -> None:
        if conversation.match:
            conversation.match.votes_from = conversation.match.history.next_number
        conversation.home.referee.forget()
        conversation.say(line("settings.votes_forgotten"))

    conversation.confirm(line("settings.ask_forget"), forget)
