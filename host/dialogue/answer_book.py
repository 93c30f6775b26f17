"""Finds the phrase in `grammars/en/say/answers/` that answers a question, as things now stand."""

from collections.abc import Mapping
from typing import Any

from host.dialogue.evening import Evening
from host.dialogue.seating import title
from host.games import all_games
from host.games.game import Game, GameState
from host.games.table import CHILDS_TIME, MAX_SEATS, OLDEST_CHILD
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.phrasing.variants import variant

COMMON = "answers/common"


def answer(evening: Evening, key: str, game: str | None, **asked: object) -> Line | None:
    """The game's own, or else the common one. `asked` are facts that came with the question."""
    facts = {**_facts(evening, all_games().get(game or "")), **asked}
    return next(filter(None, (variant(file, key, facts) for file in _files(game))), None)


def about_the_wait(evening: Evening, key: str) -> Line | None:
    """For what the host is waiting for. While it has a question open, that is not the game."""
    if question := evening.dialogue.question:
        return variant(COMMON, key, {"asking": question.kind, "question": question.line})
    return answer(evening, key, evening.game_name)


def index(name: str, game: str | None) -> Mapping[str, str]:
    """A table of words and the questions that they stand for, with the game's own entries."""
    return {word: key for file in _files(game) for word, key in phrases(file).get(name, {}).items()}


def _files(game: str | None) -> list[str]:
    return [f"answers/{game}", COMMON] if game and all_games()[game].answers else [COMMON]


def _facts(evening: Evening, game: Game[Any] | None) -> dict[str, Any]:
    home, values, match = evening.home, evening.settings, evening.match
    state = match.state if match and match.game is game else None
    example, partner, *_ = dict.fromkeys((*evening.people, *phrases(COMMON)["example_names"]))
    facts: dict[str, Any] = {key: one.of(values) for key, one in home.settings.options.items()}
    facts |= {
        "games": [title(name) for name in all_games()],
        "most_seats": MAX_SEATS,
        "oldest_child": OLDEST_CHILD,
        "childs_time": CHILDS_TIME,
        "example": example,
        "partner": partner,
        "microphone": evening.has_microphone,
        "saving": home.saves is not None and not (match and match.save_fault),
        "phone_invitation": next(iter(evening.invitation[1:]), None),
        "in_play": evening.unfinished is not None,
    }
    if match is None:
        facts |= {"phase": "setup", "stage": evening.lobby.stage, "order": evening.people}
        facts |= {"step": evening.lobby.question, "question": evening.setup_prompt}
    if game:
        facts |= {"summary": line(f"{game.name}.summary"), "least_seats": game.min_seats}
        facts |= _of_the_table(game, state) if state else {}
        facts |= game.answers.facts(values, state) if game.answers else {}
    return facts | {"first": next(iter(facts.get("order", ())), None)}


def _of_the_table(game: Game[Any], state: GameState) -> dict[str, Any]:
    table, seat, phase = state.table, state.awaited, game.phase(state.phase)
    facts = {
        "begun": True,
        "phase": state.phase,
        "alone": len(table.humans) == 1,
        "bots": table.members(*table.bots),
        "order": [table.name(one) for one in table.present],
        "voters": [table.name(one) for one in table.yet_to_vote],
        "awaited": None if seat is None else table.name(seat),
    }
    if seat is not None and (phase.turn_moves or phase.race):
        facts |= {"on_turn": table.name(seat), "after_turn": table.name(table.after(seat))}
    return facts
