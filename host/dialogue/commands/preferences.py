"""Settings changed by voice. Each takes effect at once where it can, and is remembered."""

from dataclasses import replace
from functools import partial
from typing import Any

from host.dialogue import asking_who, ending, names, player_facts, wishes
from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Keep, Record, Replan, Reply, Request, Set, confirm, say
from host.dialogue.seating import title
from host.dialogue.wishes import SettingWish
from host.games import all_games
from host.games.events import BotsChanged, RuleChanged
from host.games.table import is_a_child
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError
from host.settings import Option
from host.settings.options import Names
from host.settings.settings import PRONUNCIATION


def set_(evening: Evening, request: Request) -> Reply:
    wished = wishes.of(evening, request.intent, request.name)
    return [effect for wish in wished for effect in _grant(evening, request, wish)]


def _grant(evening: Evening, request: Request, wish: SettingWish) -> Reply:
    values = evening.settings
    now, wanted = wish.now(values), wish.wanted(values)
    if wish.to is None:
        holds = wishes.not_standard(values, wish.option) if not wish.who else []
        return [say(*holds or [wish.holds(now)], *wish.how(values), event="setting")]
    if wanted is None:
        return [say(*wish.limits(values), event="bad_value")]
    if wanted == now and wish.to in ("more", "less"):
        return [say(line("settings.at_limit"), wish.holds(now), event="setting")]
    is_a_favour = isinstance(wish.option, Names)
    if not wish.who and (wish.option is PRONUNCIATION or (is_a_favour and wanted)):
        if not evening.people:
            raise RefusalError(line("settings.nobody_seated"))
        return [asking_who.question(request, line("settings.for_whom"), "player")]
    if is_a_favour and not wanted and wish.who and is_a_child(values, wish.who[0]):
        raise RefusalError(line("family.comes_with_age", name=wish.who[0]))
    if wish.option is PRONUNCIATION and wanted:
        _check_pronunciation(evening, wish.who[0], wanted)
    return _change(evening, wish.option, wish.granted(values), wish.holds(wanted, wish.to))


def _check_pronunciation(evening: Evening, name: str, said: str) -> None:
    """Only set-up takes a name that is not at the table. Raises RefusalError."""
    seated = evening.state.table.names if evening.state else evening.people
    if evening.match and not names.find(name, seated):
        raise RefusalError(line("session.unknown_name", name=name, names=seated))
    others = (one for one in seated if one != name)
    names.checked(said, [player_facts.sayable(evening.settings, one) for one in others])


def _change(evening: Evening, option: Option[Any], value: object, told: Line) -> Reply:
    value, match = option.parse(value), evening.match
    if option.key not in evening.home.settings.house_rules and not option.personal:
        bots = _restrengthen(evening, str(value)) if option.key == "bot_strength" else []
        return [say(told, event="setting"), Set(option.key, value), *bots]
    owners = [name for name, game in all_games().items() if option in game.house_rules]
    applies = not owners or evening.game_name in (None, *owners)
    notes = [] if applies else [line("settings.other_game", game=title(owners[0]))]
    if match and (applies or option.personal) and not option.fixed:
        recorded, *prompt = moves.play(evening, [RuleChanged(option.key, value)])
        return [recorded, say(told, *notes, event="setting"), *prompt]
    notes += [line("settings.next_game")] if applies and evening.unfinished else []
    planned = Replan(evening.lobby.seating, {option.key: value})
    return [planned, say(told, *notes, event="setting"), *([] if match else [PROMPT])]


def _restrengthen(evening: Evening, strength: str) -> Reply:
    """The bots that are already seated change too."""
    if (seating := evening.lobby.seating).strengths and not evening.match:
        return [Replan(replace(seating, strengths=()))]
    seats = evening.unfinished.table.seats if evening.unfinished else ()
    differ = any(seat.bot not in (None, strength) for seat in seats)
    return [Record([BotsChanged(strength)], by_player=False)] if differ else []


def read_out(evening: Evening, request: Request) -> Reply:
    options = evening.home.settings.options.values()
    chosen = (option for option in options if option.key != "last_players")
    rows = [row for option in chosen for row in wishes.not_standard(evening.settings, option)]
    rest = line("settings.the_rest" if rows else "settings.all_standard")
    return [say(*rows, rest, event="settings")]


def forget_votes(evening: Evening, request: Request) -> Reply:
    forget = Keep(partial(ending.forget_votes, evening.match, evening.home))
    return [confirm(line("settings.ask_forget"), forget, say(line("settings.votes_forgotten")))]
