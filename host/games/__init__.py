"""The games. Each subpackage that defines `GAME` is one; nothing else needs to name it."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from host.games.demo import Snapshot
from host.games.game import Game
from host.settings import Option

DEFAULT_GAME = "nonchalant"
"""For the commands that need a game and were given none."""


@cache
def all_games() -> dict[str, Game[Any]]:
    packages = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    games = [import_module(f"{__name__}.{package}").GAME for package in packages]
    return {game.name: game for game in sorted(games, key=lambda game: -game.min_seats)}


def house_rules() -> list[Option[Any]]:
    return [rule for game in all_games().values() for rule in game.house_rules]


def game_in(snapshot: Snapshot) -> Game[Any] | None:
    """The game that is being played. The phase cannot tell: set-up asks and pauses too."""
    return all_games()[snapshot["game"]] if snapshot.get("begun") else None
