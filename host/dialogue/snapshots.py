"""The state that goes with each announcement, as the JSON and the page have it."""

from collections.abc import Mapping
from typing import Any

from host.dialogue.announcer import is_lesson
from host.dialogue.evening import Evening
from host.dialogue.lobby import GAMES_NAMED
from host.dialogue.states import Stage
from host.games import all_games
from host.games.game import GameState
from host.games.table import Table
from host.phrasing.phrasebook import Phrasebook, phrases


def of(evening: Evening, state: GameState | None) -> Mapping[str, Any]:
    settings, seating = evening.home.settings, evening.lobby.seating
    match, words = evening.match, Phrasebook("brief")
    prompt = [one for one in evening.prompt(state) if not is_lesson(one)]
    players = _players(state, state.table if state else seating.table(settings.bot_strength))
    if evening.practice:
        players |= {"scores": dict.fromkeys(players["scores"], 0), "winners": []}
    return {
        "game": evening.game_name,
        "begun": match is not None,
        "practice": evening.practice is not None,
        "daily": match.header.daily.isoformat() if match and match.header.daily else None,
        "phase": evening.phase(state),
        **players,
        **(match.game.snapshot(state) if match else {}),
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
    phase, lobby, common = evening.phase(state), evening.lobby, phrases("session")
    if phase == "setup" and lobby.stage == "game":
        key = "suggest_numbered_game" if lobby.offers[1:] else "suggest_saved_game"
        saved = [common[key].format(number=at + 1) for at in range(len(lobby.offers[:GAMES_NAMED]))]
        return [*saved, *all_games(), phrases("daily")["suggest"]]
    teaching = phrases("practice")
    if evening.practice and phase == "over":
        return [teaching["suggest_start"], teaching["suggest"]]
    in_play = state and phase == state.phase
    book = phrases(evening.playing.game.name) if in_play and phase != "over" else common
    usual = book["suggestions"].get(lobby.stage if phase == "setup" else phase, ())
    if phase == "setup" and evening.offers_practice:
        return [teaching["suggest"], *usual]
    if evening.practice and in_play:
        usual = [*usual, teaching["suggest_skip"]]
    disputable = state and in_play and state.contestable and not state.table.ballot
    return [common["suggest_dispute"], *usual] if disputable else list(usual)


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
