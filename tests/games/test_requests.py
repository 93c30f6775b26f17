"""A request is never ruled on as an answer, and only a plain challenge forces a word out."""

import pytest

from host import understanding

pytestmark = pytest.mark.parametrize("enter", ["say", "type"])

NO_SCORE = {"Ada": 0, "Ben": 0}
ANY_WORD_FITS = "T E N Y G neither A M bookend"


@pytest.fixture
def tell(enter):
    return lambda table, *lines: getattr(table, enter)(*lines)


@pytest.fixture
def turn(nonchalant):
    """Ben may challenge Ada."""
    table = nonchalant(all_letters_free=True, taught=True)
    table.type("cover B")
    return table


@pytest.fixture
def challenged(turn):
    turn.type("challenge")
    return turn


@pytest.mark.parametrize(
    "word", ["help", "undo", "pause", "pass", "stop", "repeat", "score", "quit", "wait", "clue"]
)
def test_a_bare_command_word_that_fits_the_card_is_the_command(noggin, tell, enter, word):
    table = noggin(ANY_WORD_FITS)
    context = table.session.context_at(None)
    assert context.fits(word)
    meant = understanding.understand(word, context, typed=enter == "type").name
    assert meant == {"stop": "hush"}.get(word, word)
    tell(table, word, "Ada")
    assert (table["scores"], table["call"]) == (NO_SCORE, None)


@pytest.mark.parametrize("lines", [["Ada, stop"], ["Ada", "stop"], ["Ada, my word is stop"]])
def test_after_a_name_or_a_buzz_it_is_an_answer(noggin, tell, lines):
    table = noggin("T E N S P bookend A M bookend")
    tell(table, *lines)
    assert table["scores"] == {"Ada": 1, "Ben": 0}


@pytest.mark.parametrize("buzzed", [False, True])
@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Y G neither", "clue please"),
        ("Y G neither", "how about a break"),
        ("B T bookend", "clue please"),
        ("C P describe", "clue please"),
        ("N H association", "need help"),
        ("S D describe", "slow down"),
        ("B T describe", "reset scores"),
    ],
)
def test_a_request_of_several_words_wins_and_costs_nothing(noggin, tell, card, words, buzzed):
    table = noggin(f"T E N A M bookend {card} A M bookend")
    table.type("Ada, album")
    table.deal()
    tell(table, *(["Ada", words] if buzzed else [f"Ada, {words}"]))
    assert (table["scores"], table["pot"], table["call"]) == ({"Ada": 1, "Ben": 0}, 0, None)


def test_between_cards_a_command_word_is_a_steal_only_if_the_letters_spell_it(noggin, enter):
    for letters, meant in [("P O T", "three_word"), ("T E N", "pot")]:
        table = noggin(f"{letters} Q Q Q A M bookend", deal=False, live=True)
        while len(table["letters"]) < 3:
            table.wait()
        context = table.session.context_at(None)
        assert understanding.understand("pot", context, typed=enter == "type").name == meant


@pytest.mark.parametrize("words", ["wait", "host, wait", "host, hold on"])
def test_wait_holds_a_pass(noggin, tell, words):
    table = noggin(ANY_WORD_FITS)
    table.live, letters = True, table["letters"]
    tell(table, "pass", words)
    table.wait()
    assert (table["phase"], table["letters"], table["call"]) == ("race", letters, None)


@pytest.mark.parametrize(
    "words",
    [
        "forget Benny's age",
        "clue please",
        "score",
        "remove the bot",
        "turn off hints",
        "I have a question",
        "it's Ada's turn",
        "good luck Ben",
        "give Ben the point",
        "I give up",
        "what happens if I give up?",
    ],
)
def test_a_sentence_at_your_word_loses_no_round(challenged, tell, words):
    tell(challenged, words)
    assert challenged["scores"] == NO_SCORE
    assert challenged["phase"] in ("answer", "confirm")


def test_a_command_word_at_your_word_is_the_command(challenged, tell):
    assert tell(challenged, "restart").startswith("Start a new game")


def test_it_can_still_be_given_as_the_word(challenged, tell, enter):
    tell(challenged, "my word is restart")
    if enter == "say":
        tell(challenged, "yes")
    assert challenged["word"] == "restart"


def test_a_word_that_sounds_like_a_request_is_put_to_its_player(challenged, tell):
    assert "stop sign" in tell(challenged, "stop sign").lower()
    assert challenged["scores"] == NO_SCORE
    tell(challenged, "yes")
    assert challenged["word"] == "stop sign"


@pytest.mark.parametrize(
    "words",
    [
        "give Ben a clue",
        "give me a word",
        "if I challenge her and her word is correct, what will happen?",
        "can I challenge?",
        "who can I challenge",
        "maybe I'll challenge",
        "I'm thinking about challenging",
        "go on, challenge me",
        "tell me my word",
        "what's the answer",
        "call mum",
    ],
)
def test_what_is_no_plain_challenge_forces_no_word_out(turn, tell, words):
    tell(turn, words)
    if turn["phase"] == "confirm":
        assert turn.said.endswith("?")
        tell(turn, "no")
    assert (turn["phase"], turn["turn"]) == ("turn", "Ben")


def test_a_hedged_challenge_is_made_once_it_is_confirmed(turn, tell):
    assert tell(turn, "can I challenge?") == "Do you want to challenge?"
    tell(turn, "yes")
    assert turn["phase"] == "answer"


@pytest.mark.parametrize(
    "words",
    [
        "I don't believe a word of it, challenge",
        "nothing left for me so I'll challenge",
        "you can't have a word, prove it",
        "I challenge you because the A is gone",
    ],
)
def test_a_plain_challenge_in_a_sentence_needs_no_question(turn, tell, words):
    tell(turn, words)
    assert turn["phase"] == "answer"
