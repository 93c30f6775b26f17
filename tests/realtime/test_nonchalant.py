"""Nine rounds from microphone to speaker, with no key pressed."""

from functools import partial

import pytest

from host.english.text import ALPHABET
from host.packs import find_category
from host.phrasing.phrasebook import phrases
from tests.support.live_table import FASTEST, LiveTable, Wish
from tests.support.sound_card import loud_seconds

pytestmark = pytest.mark.realtime

STANDS, GIVES_UP = "a word that stands", "no word"
# The letters covered, what the challenged player may say, and then Ada's score and Ben's.
SCRIPT = [
    ("Q", STANDS, (2, 0)),
    ("ZB", ("number", "table", "bicycle"), (3, 0)),
    ("M", ("music", "mountain", "animal"), (3, 3)),  # Ben has no card: the round number.
    ("X", STANDS, (3, 4)),
    ("KJ", STANDS, (5, 4)),  # Ada's J takes the card from Ben.
    ("V", GIVES_UP, (5, 10)),
    ("F", STANDS, (5, 13)),
    ("T", ("potato", "water", "elephant"), (13, 13)),
    ("Z", STANDS, (14, 13)),
]


def by_letter(verb, letter, *other_names):
    word = phrases("alphabet")["cue_words"][letter]
    phrasings = (f"{verb} {word}.", f"{verb} {letter}.", f"I'll {verb} {word}.")
    return Wish(phrasings, (word, letter, *other_names))


def words_that_stand(state):
    known = (answer.lower() for answer in find_category(state["category"]).answers)
    allowed = set(state["available"].lower() + " ")
    return tuple(word for word in known if len(word) > 4 and set(word) <= allowed)[:8]


def next_move(letters, answer, state):
    gone = set(ALPHABET) - set(state["available"])
    to_cover = letters[len(gone) :]
    if gone != set(letters[: len(gone)]) or (to_cover and state["phase"] == "answer"):
        return Wish(("Undo that.", "Host, undo."), ("undo",))
    if to_cover:
        return by_letter("Cover", to_cover[0])
    if state["phase"] == "turn":
        return Wish(("Challenge.", "I challenge."), ("challenge",))
    if answer == GIVES_UP:
        return Wish(("I give up.", "I have no word."), ("give up", "concede"))
    words = words_that_stand(state) if answer == STANDS else answer
    return Wish(tuple(f"My word is {word}." for word in words), words)


def pick(state):
    letter, card = ("N", "MNO") if state["list_card"] == "DEF" else ("D", "DEF")
    return by_letter("Pick", letter, card)


def test_a_whole_game_by_voice_ends_with_the_scores_of_the_script(card, voice, home):
    game = ("nonchalant", "--players", "Ada,Ben", "--seed", "1")
    rules = {"all_letters_free": True, **FASTEST}
    with card.tap() as heard, LiveTable(card, voice, home, *game, **rules) as table:
        for letters, answer, (ada, ben) in SCRIPT:
            table.wait_for_phase("turn")
            round_ = partial(next_move, letters, answer)
            table.pursue(round_, until=lambda state: state["phase"] in ("pick", "over"))
            assert table.state["scores"] == {"Ada": ada, "Ben": ben}
            if table.state["phase"] == "pick":
                table.pursue(pick, until=lambda state: state["phase"] in ("think", "turn"))
        assert table.state["winners"] == ["Ada"]
        table.insist("Host, quit.", "Quit the game.", until=lambda _: "Goodbye" in table.said)
        assert table.process.wait(60) == 0
        assert table.errors == ""
        assert loud_seconds(heard.samples) > 10
