"""A short game of Noggin by voice, with a wrong answer, a pot win, a repeat, a pass and a steal."""

import itertools
from functools import cache, partial

import pytest

from host.games.noggin import examples
from host.games.noggin.judging import fits
from host.referee import Referee
from tests.support.live_table import FASTEST, LiveTable, Wish
from tests.support.scripted_table import ScriptedTable

pytestmark = pytest.mark.realtime

# The players ask for each letter, so that a slow machine cannot make them miss the steal.
RULES = {"short": True, "deal_gap": 30, "extra_time": "triple"}
NEXT = Wish(("Next letter.", "Next card."), ("next",))
CLEAR_WORDS = (
    *("chicken", "elephant", "umbrella", "hospital", "computer", "birthday", "mountain"),
    *("chocolate", "butterfly", "newspaper", "sandwich", "football", "strawberry", "window"),
)
referee = cache(Referee)


def steal_word(state):
    whole_table = state["phase"] == "deal" and len(state["letters"]) == 3
    words = examples.three_letter_words(referee(), state["letters"]) if whole_table else ()
    return next(iter(words), None)


def right_answers(state):
    """The best known, but for short words, which are hard to hear."""
    known = examples.answers(referee(), state["action"], state["letters"])[:20]
    return sorted(known, key=lambda words: -min(len(words), 7))[:10]


def suits_the_script(seed):
    """Bookend, Neither Letter that the first answer fits, and then a word to steal with."""
    table = ScriptedTable("noggin", seed=seed, **RULES)
    for action in ("bookend", "neither"):
        while table["phase"] == "deal":
            table.type("next")
        if table["action"] != action or len(right_answers(table.state)) < 8:
            return False
        if action == "bookend":
            first = right_answers(table.state)[:3]
        elif len(wrong_answers(table.state)) < 5 or not all(
            fits(action, table["letters"], word) for word in first
        ):
            return False
        table.type(f"Ada, {right_answers(table.state)[0]}")
    while table["phase"] == "deal" and not steal_word(table.state):
        table.type("next")
    return bool(steal_word(table.state))


def wrong_answers(state):
    """For Neither Letter. With both letters in it, a word would pass for table talk."""
    return [word for word in CLEAR_WORDS if len(set(word.upper()) & set(state["letters"])) == 1]


def call(name, candidates, state):
    if state["phase"] == "claim":
        return Wish((f"{name}.", f"That was {name}."), (name,))
    if state["phase"] == "vote":
        return Wish(("Yes.", "Yes, that's right."), ())
    if state["phase"] == "steal":
        return Wish(
            tuple(f"Steal from {one}." for one in state["players"] if one != name), ("steal",)
        )
    named = [f"{name}, {words}." for words in candidates]
    # Failing that, the words alone, and the name when the host asks whose they were.
    return Wish((*named, *(f"{words}." for words in candidates)), tuple(candidates))


def deal(table, until=lambda state: state["phase"] == "race"):
    while not until(table.state):
        flip(table)


def flip(table):
    """Each card is a goal of its own, as a deal takes several even if every word is heard."""
    flips = partial(table.count, "dealt", "race_began")
    before = flips()
    table.pursue(lambda _: NEXT, until=lambda _: flips() > before)


def win(table, name, answers=None):
    wish = partial(call, name, answers or right_answers(table.state))
    table.pursue(wish, until=lambda state: state["action"] is None)


def cards(table):
    return table.state["scores"]["Ada"], table.state["scores"]["Ben"], table.state["pot"]


def test_a_whole_game_by_voice(card, voice, home):
    seed = next(filter(suits_the_script, itertools.count()))
    game = ("noggin", "--players", "Ada,Ben", "--seed", str(seed))
    with LiveTable(card, voice, home, *game, **FASTEST, **RULES) as table:
        table.wait_for_phase("deal")
        deal(table)
        known = right_answers(table.state)[:3]
        win(table, "Ben", known)
        assert cards(table) == (0, 1, 0)

        used = [word for word in known if f"{word.capitalize()}. " in table.said]
        deal(table)
        table.pursue(partial(call, "Ada", used), until=lambda _: "used already" in table.said)
        assert cards(table) == (0, 1, 0)
        wrong = partial(call, "Ben", wrong_answers(table.state))
        table.pursue(wrong, until=lambda state: state["pot"])
        assert cards(table) == (0, 0, 1)
        win(table, "Ada", [word for word in right_answers(table.state) if word not in used])
        assert cards(table) == (2, 0, 0)

        deal(table, until=steal_word)
        word = steal_word(table.state)
        steal = partial(call, "Ben", [word, f"that spells {word}", ", ".join(word.upper())])
        table.pursue(steal, until=lambda state: state["scores"]["Ben"])
        assert cards(table) == (1, 1, 0)

        deal(table)
        table.insist("We pass.", "Pass.", until=lambda _: "Passing" in table.said, meaning="pass")
        table.wait_until(lambda _: table.saw("passed"))
        win(table, "Ada")
        while not table.state["winners"]:
            deal(table)
            win(table, "Ada")
        assert table.state["winners"] == ["Ada"]
        assert sum(cards(table)) == 7
        assert table.errors == ""
