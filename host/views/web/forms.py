"""The forms on the table's screen: the parts of set-up, and the corrections.

A button is an intent, and each box fills one of its slots.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from host.dialogue.inputs import Screenful, Typed
from host.english.text import ALPHABET, printable
from host.games import all_games
from host.phrasing.phrasebook import phrases
from host.settings.settings import STRENGTHS
from host.understanding.meaning import Intent
from host.views.snapshot import State, people

_VALUE = "value"
_AGES = range(3, 19)
_POINTS = range(100)


@dataclass(frozen=True)
class Box:
    label: str
    slot: str
    choices: Mapping[str, str] | None
    """Each value's label. None is for any text."""
    chosen: str | None
    """None for the first choice, and empty for none."""


@dataclass(frozen=True)
class Form:
    name: str
    title: str
    boxes: Sequence[Box]
    buttons: Mapping[str, str]
    """Each intent's label."""


def offered(state: State) -> list[Form]:
    return list(_set_up(state) if state.get("begun") is False else _corrections(state))


def filled_in(shown: Screenful, intent: str, given: Sequence[Any]) -> Typed | None:
    """None unless that screen had such a button, and these are values that its boxes allow."""
    form = next((one for one in offered(shown.state) if intent in one.buttons), None)
    values = [printable(one) for one in given if isinstance(one, str)]
    if form is None or len(values) != len(form.boxes):
        return None
    slots: dict[str, str] = {}
    for box, value in zip(form.boxes, values, strict=True):
        if not (value if box.choices is None else value in box.choices):
            return None
        slots[box.slot] = f"{slots[box.slot]}, {value}" if box.slot in slots else value
    meant = Intent(intent, slots.pop(_VALUE, None), slots=slots, addressed=True)
    return Typed(" ".join([form.buttons[intent], *values]), pressed_on=shown, meant=meant)


def _set_up(state: State) -> Iterator[Form]:
    names, teams = people(state), state.get("teams", {})
    player = _box("player", _plain(names))
    if state["game"]:
        games = {game: phrases(game)["title"] for game in all_games()}
        yield _form("game", [_box("game", games, chosen=state["game"])], "choose_game")
    yield _form("join", [_box("name")], "join")
    removing = ["remove_bot"] if state["bots"] else []
    strength = _box("strength", _plain(STRENGTHS), chosen="matching")
    yield _form("bots", [strength], "add_bot", *removing)
    if names:
        forgetting = ["forget_age"] if any(seat["age"] for seat in state["seats"]) else []
        yield _form("seat", [player], "goes_first", "remove_player", *forgetting)
        yield _form("rename", [player, _box("new_name", slot="new")], "rename")
        yield _form("age", [player, _box("age", _plain(_AGES), "years", chosen="")], "age")
    if names[1:]:
        sides = {", ".join(teams.get(one, [one])): one for one in _human_sides(state)}
        boxes = [_box("side", sides), _box("team_mate", _plain(names), chosen=names[1])]
        yield _form("team", boxes, "team", *(["no_teams"] if teams else []))


def _corrections(state: State) -> Iterator[Form]:
    callers = _by_a_name(state, _human_sides(state))
    for name, about in state.get("corrections", {}).items():
        if name == "score":
            yield from _scores(state)
        elif name == "instead":
            yield _form(name, [_box(name, _plain(ALPHABET), "instead", "", about)], "undo")
        else:
            yield _form(
                name, [_box(name, None if name == "correct" else callers, about=about)], name
            )


def _scores(state: State) -> Iterator[Form]:
    sides = _by_a_name(state, _human_sides(state) if state["daily"] else state["players"])
    points = _box("points", _plain(_POINTS), "count", chosen="1")
    yield _form("score", [_box("player", sides), points], "add_points", "take_points", "set_score")
    if len(sides) > 1:
        giver, taker = _box("giver", sides, "player"), _box("taker", sides, chosen=[*sides][1])
        yield _form("transfer", [giver, taker, points], "move_points")


def _human_sides(state: State) -> list[str]:
    return [side for side in state.get("players", ()) if side not in state["bots"]]


def _by_a_name(state: State, sides: Iterable[str]) -> dict[str, str]:
    """The host knows a team by any of its members."""
    return {state.get("teams", {}).get(side, [side])[0]: side for side in sides}


def _plain(values: Iterable[object]) -> dict[str, str]:
    return {str(value): str(value) for value in values}


def _box(
    name: str,
    choices: Mapping[str, str] | None = None,
    slot: str = _VALUE,
    chosen: str | None = None,
    about: str = "",
) -> Box:
    return Box(phrases("views")["form_boxes"][name].format(about=about), slot, choices, chosen)


def _form(name: str, boxes: Sequence[Box], *intents: str) -> Form:
    words = phrases("views")
    buttons = {intent: words["form_buttons"][intent] for intent in intents}
    return Form(name, words["form_titles"][name], boxes, buttons)
