import random

import pytest

from host import understanding
from host.english.text import MAX_LINE
from host.understanding import Context
from tests.support.evidence import meaning

PLAYERS = ("Ada", "Ben")
TURN = Context("nonchalant", "turn", PLAYERS)
ANSWER = Context("nonchalant", "answer", PLAYERS)
MARKUP = ["<img src=x onerror=alert(1)>", "{x}", "(a|b)", "[Bob]", "a\\b"]
ODD_NAMES = [*MARKUP, "R2-D2", "Zoë", "李明", "O'Neil", "Um", "J.D."]


def test_a_letter_alone_is_bare_and_one_with_its_verb_is_not():
    assert meaning("B", TURN).bare
    assert not meaning("cover B", TURN).bare


def test_only_what_begins_with_host_is_addressed():
    assert meaning("OK host, cover B", TURN).addressed
    assert not meaning("cover B, host", TURN).addressed


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_seated_name_is_text_and_comes_back_as_seated(name, typed):
    def meant(text, phase):
        intent = meaning(text, Context("noggin", phase, (name, "Ben")), typed)
        return intent.name, intent.value, intent.speaker

    assert meant(name, "race") == ("buzz", name, None)
    assert meant(f"{name}, atom", "race") == ("answer", "atom", name)
    assert meant(f"steal from {name}", "steal") == ("steal", name, None)


def test_a_name_that_looks_like_a_template_is_not_one():
    race = Context("noggin", "race", ("(ant|bee)", "Ben"))
    assert meaning("ant", race, typed=True).name == "answer"


def test_names_that_differ_only_by_an_accent_are_told_apart_when_typed():
    race = Context("noggin", "race", ("Zoe", "Zoë"))
    assert [meaning(name, race, typed=True).value for name in race.players] == ["Zoe", "Zoë"]


def test_a_name_between_two_players_goes_to_neither():
    assert meaning("Len", Context("noggin", "claim", ("Ben", "Ken"))).name == "none"


@pytest.mark.parametrize("word", ["lemmon", "challange", "repeet", "paws", "brava"])
@pytest.mark.parametrize("typed", [False, True])
def test_a_free_answer_is_never_repaired(word, typed):
    intent = meaning(word, ANSWER, typed)
    assert (intent.name, intent.value, bool(intent.doubts)) == ("answer", word, False)


def test_the_same_words_are_read_again_for_a_new_card():
    def race(fits):
        return Context("noggin", "race", PLAYERS, answer_words=1, fits=fits, racing=True)

    assert meaning("Ada, stop", race(lambda _: True)).name == "answer"
    assert meaning("Ada, stop", race(lambda _: False)).name == "hush"


def test_a_word_that_a_recogniser_loops_on_counts_once():
    assert meaning("B, " * 100, TURN).value == "B"


def test_a_line_past_the_limit_is_refused():
    assert meaning("challenge".ljust(MAX_LINE), TURN).name == "challenge"
    assert meaning("challenge".ljust(MAX_LINE + 1), TURN).name == "none"


def test_any_jumble_gets_an_intent_whose_speaker_is_seated():
    chance = random.Random(1)
    noise = [*ODD_NAMES, *",.!?-+&'\"", "[unk]", "\x00", "\u202e", "🎲", "٣", "²", "9" * 30, "host"]
    for game in understanding.games():
        for phase in understanding.phases(game):
            context = Context(game, phase, tuple(chance.sample(ODD_NAMES, 3)))
            words = sorted(understanding.vocabulary(context))
            for _ in range(15):
                picks = [chance.choice(chance.choice([words, noise])) for _ in range(4)]
                intent = meaning(" ".join(picks[: chance.randint(0, 4)]), context)
                assert intent.speaker in (None, *context.players)
                assert intent.value != ""


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        (TURN, "letter"),
        (Context("nonchalant", "turn", strict=True), "command"),
        (ANSWER, "word"),
        (Context("noggin", "race"), "word"),
        (Context("noggin", "vote"), "command"),
        (Context("noggin", "confirm"), "word"),
        (Context("noggin", "confirm", question="yes_no"), "command"),
        (Context("nonchalant", "confirm", question="choice", strict=True), "letter"),
        (Context("*", "*"), "command"),
    ],
)
def test_what_a_moment_expects(context, expected):
    assert understanding.expects(context) == expected


@pytest.mark.parametrize(
    ("name", "game", "sound"),
    [
        ("Bea", "nonchalant", "B"),
        ("Mike", "nonchalant", "M"),
        ("Kaye", "nonchalant", "K"),
        ("Skip", "noggin", "skip"),
        ("Mike", "noggin", None),
        ("Noah", "nonchalant", None),
        ("Ada", None, None),
        ("{?}", "noggin", None),
    ],
)
def test_names_that_collide_with_a_letter_or_a_command(name, game, sound):
    assert understanding.collides(name, game) == sound


def test_a_game_has_its_own_phases_and_the_common_ones():
    common = {"setup", "confirm", "vote", "paused", "over"}
    assert set(understanding.phases("noggin")) == {"deal", "race", "claim", "steal"} | common
