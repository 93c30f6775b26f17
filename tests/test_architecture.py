"""What the layers cannot check: that games stay in their packages, and names are not reused."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from host import understanding
from host.games import all_games
from host.games.table import AGE, CLUES, EXTRA_TIME, REAL_CARDS, SHORT
from host.understanding.grammar import shipped

ROOT = Path(__file__).parent.parent
GAMES = all_games()
DEFAULTS = {
    "host/games/__init__.py": {"nonchalant"},
    # A pack that an earlier release stored may have the game's name as its title.
    "host/cli/upgrade.py": {"nonchalant"},
}
PLAIN_WORDS = {
    "turn",
    "answer",
    "letters",
    "category",
    "cards",
    "word",
    "call",
    "pack",
    "pass",
    "buzz",
}
"""These mean something outside the games too: a cue, a field of a verdict, a button of the page."""


def outside_the_games(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return [path for path in paths if not GAMES.keys() & {path.parent.name, path.stem}]


def strings_in(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def own_terms():
    """Phases, moves and house rules that only a game has."""
    grammar = shipped()
    common = {group.intent for group in grammar.groups if group.game is None}
    common |= {
        *understanding.phases(None),
        SHORT.key,
        REAL_CARDS.key,
        EXTRA_TIME.key,
        AGE.key,
        CLUES.key,
    }
    rules = {rule.key for game in GAMES.values() for rule in game.house_rules}
    return rules.union(*({*game.phases, *game.moves} for game in GAMES.values())) - common


def test_nothing_outside_a_game_names_it():
    files = outside_the_games(
        *(f"host/**/*.{kind}" for kind in ("py", "js", "css", "html")), "grammars/**/*.yaml"
    )
    named = {
        path.relative_to(ROOT).as_posix(): found
        for path in files
        if (found := set(re.findall("|".join(GAMES), path.read_text(encoding="utf-8").lower())))
    }
    assert named == DEFAULTS


def test_no_code_outside_a_game_names_its_phases_moves_or_house_rules():
    terms = own_terms() - PLAIN_WORDS
    assert {"race", "cover", "think_time"} <= terms
    found = {path.name: strings_in(path) & terms for path in outside_the_games("host/**/*.py")}
    assert {name: used for name, used in found.items() if used} == {}


def test_the_common_grammar_names_no_games_phase():
    common = [group for group in shipped().groups if group.game is None]
    named = {phase for group in common for phase in group.only_in + group.also_in + group.not_in}
    assert named & own_terms() == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_and_its_grammar_have_the_same_phases(game):
    assert (
        set(shipped().phases[game.name]) <= set(game.phases) <= set(understanding.phases(game.name))
    )
    declared = {
        move for phase in game.phases.values() for move in (*phase.turn_moves, phase.buzzer)
    }
    assert declared - {None} <= set(game.moves)


def test_no_two_classes_share_a_name_but_for_each_games_twins():
    homes = defaultdict(list)
    for folder in ("host", "training", "benchmarks", "tests/support"):
        for path in (ROOT / folder).rglob("*.py"):
            for name in re.findall(r"^class (\w+)", path.read_text(encoding="utf-8"), re.M):
                homes[name].append(path)
    shared = {name: paths for name, paths in homes.items() if len(paths) > 1}
    twins = {name for name, paths in shared.items() if all(p.parent.name in GAMES for p in paths)}
    assert shared.keys() - twins == set()


def test_the_greeting_waits_for_no_model_library():
    program = "import sys, host.cli.play, host.recognition, host.loop.live; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "host.recognition.recognizer" in loaded
    assert {"onnx", "onnxruntime", "openpyxl", "tokenizers", "vosk"}.isdisjoint(loaded)
