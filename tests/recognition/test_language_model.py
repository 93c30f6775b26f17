import math

import pytest

from host.english.text import ALPHABET
from host.recognition.whisper.language_model import UNSEEN, odds
from training.whisper.language_model import log_odds


@pytest.mark.parametrize(
    ("said", "misheard"),
    [("calling your bluff", "crawling your blouse"), ("whose turn", "who stern")],
)
def test_what_a_table_says_is_likelier_than_what_sounds_like_it(said, misheard):
    assert odds(said, ()) > 5 * odds(misheard, ())


def test_a_word_alone_is_left_to_the_sound():
    assert {odds(word, ("ada",)) for word in ("B", "Bee", "Undo", "Quokka", "Ada", "")} == {1}


def test_no_letter_and_no_player_is_favoured_over_another():
    assert len({odds(f"Cover the {letter} please", ()) for letter in ALPHABET}) == 1
    assert len({odds(f"Steal from {name}", ("ada", "xiu")) for name in ("Ada", "Xiu")}) == 1


def test_the_chances_of_the_words_after_another_add_up_to_one():
    table = log_odds([["take", "two"], ["take", "two"], ["take", "five"], ["give", "up"]])
    anywhere = {"two": 0.5, "five": 0.25, "up": 0.25}
    after_take = (table.get(("take", word), table["take", UNSEEN]) for word in anywhere)
    chances = [
        share * math.exp(one) for share, one in zip(anywhere.values(), after_take, strict=True)
    ]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.5 > 0.25 > chances[2]
