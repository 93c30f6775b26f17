"""What the terminal and the page both read from a state snapshot."""

from collections.abc import Mapping
from typing import Any

from host.games import game_in
from host.phrasing.phrasebook import phrases

State = Mapping[str, Any]


def shows(state: State, setting: str) -> bool:
    """Whether a display setting is on."""
    return bool(state.get("display", {}).get(setting))


def people(state: State) -> list[str]:
    """Everyone seated who is not a bot, in turn order."""
    sides = (name for name in state.get("players", ()) if name not in state.get("bots", ()))
    return [name for side in sides for name in state.get("teams", {}).get(side, [side])]


def renamed(before: State, after: State) -> list[tuple[str, str]]:
    old, new = people(before), people(after)
    return [
        (was, now) for was, now in zip(old, new, strict=False) if was not in new and now not in old
    ]


def barred(state: State, seat: str | None) -> list[str]:
    """The moves that this seat cannot make now; or with no seat, that nobody can."""
    movers = state.get("movers", {}).items()
    return [move for move, names in movers if not names or seat not in (None, *names)]


def buttons(state: State, seat: str | None) -> list[str]:
    """The suggestions that this seat, or the table's own screen, can use."""
    game, off = game_in(state), barred(state, seat)
    moves = phrases(game.name).get("moves_of_suggestions", {}) if game else {}
    if state.get("phase") == "confirm" and "no" in off:
        return []
    anothers = {*people(state), phrases("practice")["suggest_skip"]} - {seat}
    usable = (
        one
        for one in state.get("suggestions", ())
        if acts_for_all(state, seat) or one not in anothers
    )
    return [one for one in usable if moves.get(one, one.replace(" ", "_")) not in off]


def acts_for_all(state: State, seat: str | None) -> bool:
    """The table's own screen does, and so does the phone of the only person there."""
    return seat is None or people(state) == [seat]


def occasion(state: State, seat: str | None) -> str:
    """The turn, vote, race or question that a move is for. While it lasts, words mean the same."""
    game, phase = game_in(state), state.get("phase", "")
    # A seat's vote is its own, whoever is being asked.
    is_its_own = seat and game and game.phase(phase).together
    turn = None if is_its_own else state.get("turn")
    is_asking = phase == "confirm" or (phase != "vote" and "yes" in state.get("suggestions", ()))
    question = state.get("prompt") if is_asking else None
    return str((state.get("game"), phase, turn, question, card(state)))


def card(state: State) -> str:
    """What an answer is for, where one card follows another with no turn between."""
    return str(_race_prompt(state) or (state.get("daily") and state.get("prompt")) or "")


def racing(state: State) -> bool:
    game = game_in(state)
    # The host's question to one player does not stop the others' race.
    still_racing = state.get("phase") == "confirm" and _race_prompt(state)
    return bool(still_racing or (game and game.phase(state["phase"]).race))


def buzzers(state: State) -> dict[str, str]:
    """Whose buzzer each digit is. Empty when nobody can buzz, so that numbers can be typed."""
    game = game_in(state)
    phase = state.get("phase", "")
    in_use = racing(state) if phase == "confirm" else game and game.phase(phase).buzzer
    return seat_digits(state) if in_use else {}


def seat_digits(state: State) -> dict[str, str]:
    return {str(seat["key"]): seat["name"] for seat in state.get("seats", ()) if seat["key"]}


def letters_hidden(state: State) -> bool:
    game = game_in(state)
    return game is not None and shows(state, "hide_letters") and game.secrets.face_down(state)


def large_letters(state: State) -> str:
    game = game_in(state)
    in_view = state.get("phase") != "over" and not letters_hidden(state)
    return game.large_letters(state) if game and in_view else ""


def ahead_of_the_tone(state: State, shown: State) -> bool:
    """Whether `state` has a race's prompt that the table has not yet been shown."""
    prompt = _race_prompt(state)
    return bool(prompt) and prompt != _race_prompt(shown)


def _race_prompt(state: State) -> object:
    game = game_in(state)
    return game and game.secrets.until_the_tone(state)
