"""The state that goes with each announcement, as the JSON and the page have it."""

from collections.abc import Mapping
from typing import Any

from host.dialogue import clarifying
from host.dialogue.announcer import is_lesson
from host.dialogue.evening import Evening
from host.dialogue.lobby import GAMES_NAMED
from host.dialogue.states import Stage
from host.games import all_games
from host.games.game import GameState
from host.games.table import AGE, Table
from host.phrasing.phrasebook import Phrasebook, phrases

_MAKE_A_MOVE = ("correct", "instead")


def of(evening: Evening, state: GameState | None) -> Mapping[str, Any]:
    settings, seating = evening.home.settings, evening.lobby.seating
    match, words = evening.match, Phrasebook("brief")
    prompt = [one for one in evening.prompt(state) if not is_lesson(one)]
    table = state.table if state else seating.table(settings.bot_strength)
    players, own = _players(state, table), match.game.snapshot(state) if match else {}
    if evening.practice:
        players |= {"scores": dict.fromkeys(players["scores"], 0), "winners": []}
    return {
        "game": evening.game_name,
        "begun": match is not None,
        "practice": evening.practice is not None,
        "daily": match.header.daily.isoformat() if match and match.header.daily else None,
        "phase": evening.phase(state),
        **players,
        "seats": _seats(evening, table),
        **own,
        "corrections": _corrections(evening, own.get("corrections", {})),
        "prompt": " ".join(words.word(one).shown for one in prompt).strip(),
        "suggestions": [] if evening.dialogue.stage is Stage.LEFT else _suggestions(evening, state),
        "movers": _movers(evening, state),
        "display": {
            "large_print": settings.large_print,
            "hide_letters": settings.hide_letters,
            "screen_reader": settings.screen_reader,
        },
    }


def _suggestions(evening: Evening, state: GameState | None) -> list[str]:
    """Things worth a button just now."""
    phase, common, teaching = evening.phase(state), phrases("session"), phrases("practice")
    if question := evening.dialogue.question:
        return clarifying.answers_to(evening, question)
    if phase == "paused":
        return list(common["suggestions"][phase])
    if state is None:
        return _for_set_up(evening)
    if phase != "over":
        usual = phrases(evening.playing.game.name)["suggestions"].get(phase, ())
        usual = [*usual, teaching["suggest_skip"]] if evening.practice else usual
    elif evening.practice:
        return [*common["suggestions"]["confirm"], teaching["suggest"]]
    elif evening.playing.header.daily:
        words = phrases("views")["suggestions"]
        usual = [words["again"], *all_games(), words["quit"]]
    else:
        usual = common["suggestions"][phase]
    disputable = state.contestable and not state.table.ballot
    return [common["suggest_dispute"], *usual] if disputable else list(usual)


def _for_set_up(evening: Evening) -> list[str]:
    lobby, common = evening.lobby, phrases("session")
    if lobby.stage == "game":
        key = "suggest_numbered_game" if lobby.offers[1:] else "suggest_saved_game"
        saved = [common[key].format(number=at + 1) for at in range(len(lobby.offers[:GAMES_NAMED]))]
        return [*saved, *all_games(), phrases("daily")["suggest"]]
    usual = common["suggestions"].get(lobby.stage, ())
    is_yes_or_no = evening.offers_practice or lobby.question == "ask_names_again"
    return [*common["suggestions"]["confirm"], *usual] if is_yes_or_no else list(usual)


def _corrections(evening: Evening, games_own: Mapping[str, str]) -> dict[str, str]:
    """What the table can put right now, each with the words that it is about."""
    match, move = evening.match, evening.last_move
    if match is None:
        return {}
    own = dict(games_own)
    # A letter is put right by an undo, which would take back any later change in its place.
    if not (move and any(one.mishearable for one in move.events)) or evening.lobby.can_undo(move):
        own.pop("instead", None)
    if evening.dialogue.paused:
        own = {name: about for name, about in own.items() if name not in _MAKE_A_MOVE}
    return own | {"score": ""} if match.game.rescore and not evening.practice else own


def _seats(evening: Evening, table: Table) -> list[dict[str, Any]]:
    """Only a bot that began the game has no key, so that no change of seats moves anyone's."""
    first = evening.match.header.table if evening.match else table
    keyed = [n for n in range(len(table.seats)) if n not in first.bots]
    keys = {seat: key for key, seat in enumerate(keyed, 1)}
    rules = table.rules if evening.match else evening.settings
    return [
        {
            "name": seat.name,
            "bot": seat.bot,
            "age": None if seat.bot else int(AGE.get(rules, seat.name)) or None,
            "key": None if seat.bot else keys.get(n),
            "playing": table.side(n) in table.present,
        }
        for n, seat in enumerate(table.seats)
    ]


def _movers(evening: Evening, state: GameState | None) -> dict[str, list[str]]:
    if evening.match is None or state is None:
        return {}
    if evening.dialogue.paused and not evening.dialogue.question:
        return {intent: [] for intent in evening.match.game.moves if intent != "resume"}
    movers = evening.match.reserved(state)
    if question := evening.dialogue.question:
        movers = {intent: [] for intent in movers if intent not in ("yes", "no")}
        movers |= {key: list(question.whose) for key in ("yes", "no")} if question.whose else {}
    return movers


def _players(state: GameState | None, table: Table) -> dict[str, Any]:
    scores = {table.name(seat): state.scores[seat] if state else 0 for seat in table.sides}
    return {
        "players": list(scores),
        "scores": scores,
        "winners": list(map(table.name, state.winners)) if state else [],
        "turn": table.name(state.awaited) if state and state.awaited is not None else None,
        "teams": {team: list(names) for team, names in table.teams.items()},
        "bots": [seat.name for seat in table.seats if seat.bot],
        "away": [seat.team or seat.name for seat in table.seats if seat.away],
    }
