"""Every house rule that the manual says holds at once does: on, off, and through undo."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pytest

from host.games import all_games

MANUAL = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")


@dataclass
class Case:
    on: str
    off: str
    holds: Callable
    """Tries it out at the table, as it stands."""
    before: tuple[str, ...] = ()


def says(words, *lines):
    return lambda table: words in table.type(*lines)


def scores(expected, *lines):
    def holds(table):
        table.type(*lines)
        return list(table["scores"].values()) == expected

    return holds


def waits(seconds):
    def holds(table):
        timer = table.session.timer
        return bool(timer) and timer.seconds + (timer.shown or 0) == seconds

    return holds


def deals_easy_cards(table):
    table.type("Ada, magma")
    table.deal()
    return table["action"] != "middle"


TURN = ("ready", "ready")
WON = ("Ada, magma", "next", "next", "next")
STEAL = ("Ada, magma",)
CASES = {
    ("nonchalant", "all_letters_free"): Case(
        "all letters free on", "all letters free off", says("playing for 3", "cover m"), TURN
    ),
    ("nonchalant", "first_holder_keeps"): Case(
        "first holder keeps on",
        "first holder keeps off",
        lambda table: table.type("cover b") and table["held"]["Ada"] == ["ABC"],
        (*TURN, "cover a"),
    ),
    ("nonchalant", "loser_pays"): Case(
        "loser pays on",
        "loser pays off",
        scores([-3, 1], "pear"),
        (*TURN, "cover a", "challenge"),
    ),
    ("nonchalant", "answer_clock"): Case(
        "answer clock on", "answer clock off", waits(10), (*TURN, "cover a", "challenge")
    ),
    ("nonchalant", "card_value"): Case(
        "A B C is worth 7",
        "A B C is worth 3",
        scores([7, 0], "challenge", "fig"),
        (*TURN, "cover a"),
    ),
    ("nonchalant", "think_time"): Case(
        "think time 45", "think time 30", waits(45), ("give us another minute",)
    ),
    ("nonchalant", "extra_time"): Case("give Ben triple time", "give Ben normal time", waits(90)),
    ("nonchalant", "clues"): Case(
        "clues off", "clues on", says("only for children", "host, a clue")
    ),
    ("nonchalant", "age"): Case(
        "Ada is seven",
        "Ada is forty",
        scores([0, 1], "pear"),
        ("loser pays on", *TURN, "cover a", "challenge"),
    ),
    ("noggin", "take_turns"): Case("take turns on", "take turns off", scores([0, 0], "Ben, magma")),
    ("noggin", "head_start"): Case(
        "give Ada a head start", "no head start for Ada", scores([0, 0], "Ben, magma")
    ),
    ("noggin", "no_penalties"): Case(
        "no penalties for Ada", "penalties for Ada", scores([1, 0], "Ada, mango"), WON
    ),
    ("noggin", "naming"): Case(
        "names first on", "names first off", lambda table: "Whose" not in table.type("magma")
    ),
    ("noggin", "first_pile_only"): Case(
        "first pile only on",
        "first pile only off",
        says("don't spell", "Ben, ham"),
        STEAL,
    ),
    ("noggin", "deal_gap"): Case("deal gap 3", "deal gap 2", waits(3), STEAL),
    ("noggin", "buzz_time"): Case("buzz time 9", "buzz time 4", waits(9), ("Ada",)),
    ("noggin", "solo_time"): Case("solo time 12", "solo time 15", waits(12)),
    ("noggin", "extra_time"): Case(
        "give Ada double time", "give Ada normal time", waits(8), ("Ada",)
    ),
    ("noggin", "clues"): Case("clues off", "clues on", says("only for children", "host, a clue")),
    ("noggin", "age"): Case("Ada is seven", "Ada is forty", deals_easy_cards),
}


def test_the_cases_are_the_rules_that_the_manual_says_hold_at_once():
    waiting = re.search(r"holds at once, except\s(.*?), which wait", MANUAL, re.DOTALL)[1]
    rules = [(game.name, rule) for game in all_games().values() for rule in game.house_rules]
    assert {rule.key for _, rule in rules if rule.fixed} == set(re.findall(r"`(\w+)`", waiting))
    assert {(game, rule.key) for game, rule in rules if not rule.fixed} == set(CASES)


@pytest.mark.parametrize(
    ("changes", "holds"),
    [
        ("", False),
        ("on", True),
        ("on off", False),
        ("on undo", False),
        ("on undo redo", True),
        ("on off undo", True),
    ],
)
@pytest.mark.parametrize(("game", "rule"), CASES)
def test_a_rule_holds_at_once(nonchalant, noggin, game, rule, changes, holds):
    case = CASES[game, rule]
    if game == "noggin":
        last = "middle" if rule == "age" else "bookend"
        players = ["Ada"] if rule == "solo_time" else ["Ada", "Ben"]
        table = noggin(f"T E H A M bookend A M {last} A M bookend", players=players)
        table.live = True
    else:
        table = nonchalant(live=True)
    for line in case.before:
        table.type(line)
    for change in changes.split():
        asked = getattr(case, change, change)
        assert "didn't understand" not in table.type(f"host, {asked}")
        if table["phase"] == "confirm":
            table.type("no" if "pack" in table.said else "yes")
    assert bool(case.holds(table)) == holds, table.said


def test_a_letter_that_was_covered_while_free_is_gone_once(nonchalant):
    table = nonchalant()
    table.type("all letters free on", "cover m", "all letters free off")
    assert "Gone: M, N and O" in table.type("what's gone")
