"""Files whose structure leaves two readings: refused by line, and read either way when told."""

import pytest

from host.errors import HostError

LISTED = {"Knots": ("reef", "bowline"), "Herbs": ("dill", "mint")}
BARE = dict.fromkeys(["Knots", "Herbs", "Lakes"], ())
CASES = [
    ("Quiz night\n\nKnots\nHerbs\nLakes", 1, "title", BARE),
    ("Our categories\nKnots\nHerbs\nLakes", 1, "title", BARE),
    ("Quiz night\nKnots: reef, bowline\nHerbs: dill, mint", 1, "title", LISTED),
    ("Ours\n====\nKnots: reef, bowline\n# and\nHerbs: dill, mint", 1, "title", LISTED),
    ("Easy\nKnots: reef, bowline\nHerbs: dill, mint", 1, "title", LISTED),
    ("Quiz night,,\n,,\nKnots,reef,bowline\nHerbs,dill,mint", 1, "title", LISTED),
    ("Quiz night\n1. Knots\n2. Herbs\n3. Lakes", 1, "heading", BARE),
    ("Round 1:\n  Knots\n  Herbs\nRound 2:\n  Lakes", 1, "heading", BARE),
    ("Card one\nKnots\nHerbs\nCard two\nLakes", 1, "heading", BARE),
    ("Round 1: Knots, Herbs\nRound 2: Lakes", 1, "heading", BARE),
    ("EASY\nKnots\nHerbs\nHARD\nLakes", 1, "heading", BARE),
    ("## Easy\n- Knots\n- Herbs\n## Hard\n- Lakes", 1, "heading", BARE),
    ('{\n"easy": ["Knots", "Herbs"],\n"hard": ["Lakes"]}', 2, "heading", BARE),
    ('[["Knots", "Herbs", "Lakes"]]', 1, "category", BARE),
    ("Knots, Herbs, Lakes", 1, "several", BARE),
    ("Knots;Herbs;Lakes", 1, "cells", BARE),
    ("Knots,Hard\nHerbs,Easy\nLakes,Hard", 1, "notes rows", BARE),
    ("Thème,Niveau\nKnots,Hard\nHerbs,Easy\nLakes,Hard", 1, "notes header", BARE),
    ("Knots:\nreef\nbowline\n\nHerbs:\ndill\nmint", 1, "answers", LISTED),
    ("Knots\n- reef\n- bowline\nHerbs\n\u2022 dill\n\u2022 mint", 1, "answers", LISTED),
    ("# Ours\n\n## Knots\n\nreef, bowline\n\n## Herbs\n\ndill, mint", 3, "answers", LISTED),
    ("# Knots\n* reef\n* bowline\n# Herbs\n* dill\n* mint", 1, "answers", LISTED),
    ("**Knots**\nreef\nbowline\n**Herbs:**\ndill\nmint", 1, "answers", LISTED),
    ("Knots\nreef\nbowline\nHerbs\ndill\nmint", 1, "answers", LISTED),
    ("# ours\nKnots\nreef, bowline\n\nHerbs\ndill, mint", 2, "answers", LISTED),
    ("Knots: reef, bowline\n\nHerbs\ndill\nmint", 3, "answers", LISTED),
    ("Knots (reef, bowline)\nHerbs (e.g. dill, mint)", 1, "answers", LISTED),
    ("Knots, reef, bowline\nHerbs, dill, mint", 1, "answers", LISTED),
    ('Category,Items\nKnots,"reef, bowline"\nHerbs,"dill, mint"', 1, "answers", LISTED),
    ("Knots: reef bowline\nHerbs: dill mint", 1, "several", LISTED),
    ("Knots: reef, bowline\nHerbs: dill / mint", 2, "several", LISTED),
    ("Knots: reef, bowline\nHerbs: dill and mint.", 2, "several", LISTED),
    ("Tema;Svar\nKnots;reef, bowline\nHerbs;dill, mint", 1, "header", LISTED),
    ("Tema,Svar 1,Svar 2\nKnots,reef,bowline\nHerbs,dill,mint", 1, "header rows", LISTED),
    ("Knots,Herbs\nreef,dill\nbowline,mint", 1, "columns", LISTED),
    ("Knots,reef\n,bowline\nHerbs,dill\n,mint", 1, "rows", LISTED),
    ("Knots - hard\nLakes - easy", 1, "category", {"Knots - hard": (), "Lakes - easy": ()}),
]


@pytest.mark.parametrize(("text", "line", "ways", "meant"), CASES, ids=[case[0] for case in CASES])
def test_it_is_refused_until_somebody_says_which(read, text, line, ways, meant):
    def choose(doubt):
        return doubt.usual or next(way for way in ways.split() if way in doubt.readings())

    with pytest.raises(HostError, match=rf"line {line}: .* may be .*\(if so, .*, or .*\(if so, "):
        read(text)
    assert read(text, choose=choose) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("# Quiz night\n\nKnots\nHerbs\nLakes", list(BARE)),
        ('"Knots"\n\nHerbs\nLakes', list(BARE)),
        ('"Knots"\nHerbs\nLakes\n\n"Dogs"\nCats\nHats', [*BARE, "Dogs", "Cats", "Hats"]),
        ('"Knots, Herbs, Lakes"', ["Knots, Herbs, Lakes"]),
        ("Category, Notes\nKnots,Hard\nHerbs,Easy\nLakes,Hard", list(BARE)),
    ],
)
def test_the_mark_that_a_message_asks_for_settles_it(read, text, meant):
    assert read(text) == dict.fromkeys(meant, ())


def test_a_lone_colon_in_a_long_list_does_not_cut_a_label_short(read):
    text = "".join(f"topic {number}\n" for number in range(20)) + "Films: horror"
    with pytest.raises(HostError, match='line 21: "Films: horror" may be'):
        read(text)
