"""Settings changed by voice. Each takes effect at once where it can, and is remembered."""

from typing import Any

from host.errors import HostError
from host.games.events import RuleChanged
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session.evening import Evening, Said
from host.settings import Option
from host.settings.options import EVERYONE, Each, Names, Number, Switch
from host.text import fold

_SPEED_STEP = 0.2
_VOLUME_STEP = 0.25
_PACE_STEP = 0.5


def rate(evening: Evening, said: Said) -> None:
    step = {"faster": _SPEED_STEP, "slower": -_SPEED_STEP}.get(said.intent.value or "")
    _nudge(evening, "speed", step, said.intent.value)


def volume(evening: Evening, said: Said) -> None:
    step = {"louder": _VOLUME_STEP, "quieter": -_VOLUME_STEP}.get(said.intent.value or "")
    _nudge(evening, "volume", step, said.intent.value)


def _nudge(evening: Evening, key: str, step: float | None, direction: str | None) -> None:
    settings = evening.home.settings
    option = settings.option(key)
    assert isinstance(option, Number)
    old = option.of(settings.values)
    new = option.nudged(old, step) if step else option.default
    reply = line("settings.at_limit" if step and new == old else f"settings.{direction}")
    change(evening, option, new, reply)


def set_(evening: Evening, said: Said) -> None:
    option = evening.home.settings.option(said.intent.value or "")
    slots, match = said.intent.slots, evening.match
    in_game = match is not None and option in match.game.house_rules and not option.fixed
    old = option.of(evening.playing.state.table.rules if in_game else evening.home.settings.values)
    to = slots.get("to", "")
    who = slots.get("card") or slots.get("player")
    new: Any = to
    if isinstance(option, Each):
        to = option.entry.show(option.entry.parse(to))
        new = {**old, who: to} if who else {EVERYONE: to}
    elif isinstance(option, Names):
        who = _player(evening, who or said.name)
        others = [name for name in old if fold(name) != fold(who)]
        new = [*others, who] if Switch(option.key).parse(to) else others
    elif isinstance(option, Number) and to in ("faster", "slower"):
        new = to = option.show(option.nudged(old, _PACE_STEP if to == "slower" else -_PACE_STEP))
    elif to == "next":
        new = to = "natural" if old == option.default else option.default
    key = "changed_card" if "card" in slots else "changed_for" if who else "changed"
    change(
        evening, option, new, line(f"settings.{key}", "heard", name=option.title, to=to, who=who)
    )


def change(evening: Evening, option: Option[Any], value: object, reply: Line) -> None:
    settings, match = evening.home.settings, evening.match
    settings.change(option.key, value)
    lines = [reply]
    try:
        settings.remember(option.key)
    except HostError as error:
        lines.append(line("settings.not_remembered", cause=str(error)))
    if match and option in match.game.house_rules and not match.state.winners:
        if not option.fixed:
            evening.play([RuleChanged(option.key, option.of(settings.values)), *lines])
            return
        lines.append(line("settings.next_game"))
    evening.say(*lines, event="setting")


def _player(evening: Evening, name: str | None) -> str:
    table = evening.state.table if evening.state else None
    if name is None and table and len(table.humans) == 1:
        return table.name(table.humans[0])
    if name is None:
        raise RefusalError(line("settings.for_whom"))
    return name


def read_out(evening: Evening, said: Said) -> None:
    settings = evening.home.settings
    values = {**settings.values, **(evening.state.table.rules if evening.state else {})}
    rows = [
        line("settings.changed", name=option.title, to=option.show(option.of(values)))
        for option in settings.options.values()
        if option.of(values) != option.default and option.key != "last_players"
    ]
    evening.say(
        *rows, line("settings.the_rest" if rows else "settings.all_standard"), event="settings"
    )


def forget_votes(evening: Evening, said: Said) -> None:
    def forget() -> None:
        if evening.match:
            evening.match.votes_from = evening.match.history.next_number
        evening.home.referee.forget()
        evening.say(line("settings.votes_forgotten"))

    evening.confirm(line("settings.ask_forget"), forget)
