"""The real Whisper engine, hearing the voices that the host and its demo speak with."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from host.audio.sound import RATE
from host.english.text import ALPHABET
from host.phrasing.phrasebook import phrases
from host.policy import weigh
from host.recognition import Recognizer
from host.synthesis import Voice
from host.understanding.meaning import Context
from tests.support.natural_voice import say_naturally
from training.speech import rooms

pytestmark = pytest.mark.slow

PLAYERS = ("Ada", "Ben")
TURN = Context("nonchalant", "turn", PLAYERS)
RACE = Context("noggin", "race", PLAYERS, racing=True)


@pytest.fixture(scope="module")
def hear():
    recognizer = Recognizer("whisper")
    return lambda samples, context: weigh(recognizer.hear(samples, context), context)


@pytest.fixture(scope="module")
def say():
    voice = Voice("standard")
    yield lambda text, speaker=0: voice.render(text, speaker).at(RATE)
    voice.close()


def meaning(heard):
    return heard.action, heard.intent.name, heard.intent.value and heard.intent.value.lower()


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


def over(speech, background, decibels):
    lead = RATE // 2
    background = np.resize(background, len(speech) + 2 * lead)
    gain = speech.std() / background.std() * 10 ** (-decibels / 20)
    return np.pad(speech, lead) + np.float32(gain) * background


@pytest.mark.parametrize(
    ("game", "phase", "words", "intent", "value"),
    [
        (None, "setup", "Nonchalant.", "choose_game", "nonchalant"),
        ("noggin", "setup", "Carol and David.", "names", "carol, david"),
        ("nonchalant", "think", "Ready.", "ready", None),
        ("nonchalant", "think", "More time.", "more_time", None),
        ("nonchalant", "turn", "W.", "cover", "w"),
        ("nonchalant", "turn", "Tango.", "cover", "t"),
        ("nonchalant", "turn", "Cover B.", "cover", "b"),
        ("nonchalant", "turn", "Challenge.", "challenge", None),
        ("nonchalant", "turn", "Is S free?", "ask_letter", "s"),
        ("nonchalant", "turn", "Host, sing us a song.", "unknown", None),
        ("nonchalant", "answer", "My word is pencil.", "answer", "pencil"),
        ("nonchalant", "answer", "K, I, W, I.", "spell", "kiwi"),
        ("nonchalant", "confirm", "Yes.", "yes", None),
        ("nonchalant", "confirm", "No, orange.", "correct", "orange"),
        ("nonchalant", "vote", "No.", "no", None),
        ("nonchalant", "pick", "Yankee.", "pick", "yz"),
        ("nonchalant", "turn", "Ada here, cover the M.", "cover", "m"),
        ("nonchalant", "turn", "No way, I don't believe you, challenge.", "challenge", None),
        ("nonchalant", "answer", "My word is rabbit, no, sorry, elephant.", "answer", "elephant"),
        ("noggin", "deal", "Ada, six.", "three_word", "six"),
        ("noggin", "race", "Ada, amazing magician.", "answer", "amazing magician"),
        ("noggin", "race", "Serena Williams.", "answer", "serena williams"),
        ("noggin", "claim", "Ada.", "claim", "ada"),
    ],
)
def test_every_moment_of_play_is_heard(hear, game, phase, words, intent, value):
    heard = hear(say_naturally(words), Context(game, phase, PLAYERS))
    assert meaning(heard) == ("act", intent, value)
    assert not heard.evidence.noisy
    assert not heard.evidence.overlapping


@pytest.mark.parametrize(
    ("words", "intent", "value"),
    [("S as in sugar.", "cover", "s"), ("What letters are left?", "letters_left", None)],
)
def test_a_longer_request_is_done_or_offered(hear, words, intent, value):
    heard = hear(say_naturally(words), TURN)
    assert meaning(heard)[1:] == (intent, value)
    assert heard.action == "act" or heard.options[0] == heard.intent


@pytest.mark.parametrize(
    "words", ["Anyone want tea?", "I need a plan B.", "That was a real challenge.", "Window."]
)
def test_table_talk_is_ignored(hear, say, words):
    assert hear(say(words), TURN).action == "ignore"


def from_a_seat(text):
    dice = np.random.default_rng(ord(text[0]))
    return rooms.from_a_seat(say_naturally(text), rooms.made_up_response(dice), dice)


@pytest.mark.parametrize(("voice", "least"), [("standard", 23), ("natural", 23), ("seated", 20)])
def test_most_of_the_alphabet_is_done_or_offered(hear, say, voice, least):
    speak = {"standard": say, "natural": say_naturally, "seated": from_a_seat}[voice]
    outcomes = Counter(
        (heard.action, heard.intent.value == letter)
        for letter in ALPHABET
        for heard in [hear(speak(f"{letter}."), TURN)]
    )
    assert outcomes["act", True] >= 15
    assert outcomes["act", True] + outcomes["ask", True] >= least
    assert outcomes["act", False] <= 1


def test_nearly_every_cue_word_is_done_at_once_from_a_seat(hear):
    cue_words = phrases("alphabet")["cue_words"]
    heard = {one: hear(from_a_seat(f"{cue_words[one]}."), TURN) for one in ALPHABET}
    done = {letter: one.intent.value for letter, one in heard.items() if one.action == "act"}
    assert len(done) >= 22
    assert list(done) == list(done.values())


def test_an_o_that_may_be_an_oh_is_offered(hear):
    assert meaning(hear(say_naturally("O."), TURN)) == ("ask", "cover", "o")


@pytest.mark.parametrize("words", ["Oh!", "Oh?", "Wow!", "Hmm."])
def test_an_exclamation_covers_nothing(hear, words):
    assert hear(from_a_seat(words), TURN).action != "act"


@pytest.mark.parametrize(
    ("start", "end"),
    [("I think I'll go for,", "W."), ("Could you tell me,", "the score?"), ("Right, so,", "undo.")],
)
def test_the_start_of_a_sentence_is_given_longer_than_the_whole(hear, start, end):
    begun, whole = (hear(from_a_seat(words), TURN) for words in (start, f"{start} {end}"))
    assert begun.evidence.finished < 0.5 < 0.8 < whole.evidence.finished


def test_long_talk_is_not_cut_down_to_the_letter_that_it_begins_with(hear):
    talk = from_a_seat("Bea phoned yesterday about the plumber, who never turned up on Monday.")
    heard = hear(talk, TURN)
    assert heard.action == "ignore"
    assert min(len(one.text.split()) for one in heard.evidence.readings) > 2


def test_a_strict_table_needs_the_verb(hear, say):
    strict = Context("nonchalant", "turn", PLAYERS, strict=True)
    assert hear(say("Tango."), strict).action == "ignore"
    assert meaning(hear(say("Cover tango."), strict)) == ("act", "cover", "t")


@pytest.mark.parametrize("phase", ["race", "claim", "steal"])
@pytest.mark.parametrize(
    ("name", "sound"), [("Siobhan", "Shivawn"), ("Oluwaseun", "Oloo-wah-shayoon"), ("Xiu", "Shoo")]
)
def test_names_that_are_not_said_as_spelled_are_heard(hear, say, phase, name, sound):
    heard = hear(say(f"{sound}."), Context("noggin", phase, ("Siobhan", "Oluwaseun", "Xiu")))
    assert (heard.action, heard.intent.value) == ("act", name)


@pytest.mark.parametrize("samples", [hiss(0, 1), hiss(0.001, 0.1), hiss(2, 0), hiss(2, 0.2)])
def test_silence_and_noise_yield_nothing(hear, samples):
    heard = hear(samples, TURN)
    assert (heard.action, heard.text) == ("ignore", "")


def test_a_faint_word_in_a_long_silence_is_found(hear, say):
    speech = np.pad(say("Challenge.") / 100, 12 * RATE)
    assert meaning(hear(speech, TURN)) == ("act", "challenge", None)


def test_a_minute_of_talk_is_ignored(hear, say):
    talk = np.resize(say("We had to stop for petrol on the way to the station."), 60 * RATE)
    assert hear(talk, TURN).action == "ignore"


def test_a_move_is_heard_through_noise_and_the_noise_is_noticed(hear, say):
    heard = hear(over(say("Cover sierra."), hiss(3, 1), 10), TURN)
    assert meaning(heard) == ("act", "cover", "s")
    assert heard.evidence.noisy


def test_the_louder_of_two_voices_is_followed(hear, say):
    talk = say("We had to stop for petrol on the way to the station.", speaker=1)
    words = ("tango", "bravo", "kilo", "November", "whiskey")
    heard = [meaning(hear(over(say(f"Cover {word}."), talk, 10), TURN)) for word in words]
    assert [one[1:] for one in heard] == [("cover", word[0].lower()) for word in words]
    assert Counter(one[0] for one in heard)["act"] >= len(words) - 1


def test_two_calls_at_once_are_often_noticed_and_one_is_not(hear, say):
    def at_once(*calls):
        length = max(map(len, calls))
        return sum(np.pad(call / call.std(), (0, length - len(call))) for call in calls)

    firsts = [say("Ada, album."), *map(say_naturally, ("Ada, kettle.", "Window.", "Banana."))]
    seconds = [say("Ben, magma.", speaker=2), say("Trumpet.", speaker=1)]
    both = [hear(at_once(first, second), RACE) for first in firsts for second in seconds]
    assert sum(one.evidence.overlapping for one in both) >= 3
    assert all(one.action == "ask" for one in both if one.evidence.overlapping)
    assert not any(one.action == "act" for one in both)
    assert not any(hear(call, RACE).evidence.overlapping for call in (*firsts, *seconds))


def test_ears_may_be_warmed_and_used_from_several_threads(say):
    recognizer, speech = Recognizer("whisper"), say("Challenge.")
    threading.Thread(target=recognizer.warm).start()
    with ThreadPoolExecutor(3) as pool:
        names = set(
            pool.map(lambda _: weigh(recognizer.hear(speech, TURN), TURN).intent.name, range(3))
        )
    assert names == {"challenge"}


@pytest.mark.parametrize("seed", range(4))
def test_a_move_is_heard_from_a_seat(hear, seed):
    dice = np.random.default_rng(seed)
    speech = rooms.from_a_seat(say_naturally("Cover W."), rooms.made_up_response(dice), dice)
    assert meaning(hear(speech, TURN)) == ("act", "cover", "w")


@pytest.mark.parametrize("words", ["Score.", "Rules.", "Category.", "History.", "Quit."])
def test_a_rare_command_is_heard_in_a_turn(hear, words):
    heard = hear(say_naturally(words), TURN)
    assert meaning(heard) == ("act", words[:-1].lower(), None)


def test_the_second_opinion_makes_out_more_words_from_a_seat(hear):
    words = "pineapple", "walrus", "trombone", "lettuce", "penguin", "cupboard", "giraffe"
    answer, dice = Context("nonchalant", "answer", PLAYERS), np.random.default_rng(0)
    alone, helped = [], []
    for word in words:
        speech = rooms.from_a_seat(say_naturally(f"{word}."), rooms.made_up_response(dice), dice)
        alone.append(hear(speech, replace(answer, second_opinion=False)))
        helped.append(hear(speech, answer))

    def right(results):
        return sum(one.text.lower() == word for one, word in zip(results, words, strict=True))

    assert right(helped) > right(alone)
    assert any(one.evidence.provisional for one in alone)
    assert not any(one.evidence.provisional for one in helped)
