"""How Vosk's two readings are combined. Its English model is played by a script."""

import numpy as np
import pytest

from host.policy import weigh
from host.recognition.readings import evidence_of
from host.recognition.transcript import Hypothesis
from host.recognition.vosk.engine import Vosk, stand_in
from host.understanding.meaning import Context

PLAYERS = ("Ada", "Oluwaseun")


class ScriptedDecoder:
    """Like the real one, it can hear by grammar only words that the grammar has."""

    def __init__(self, by_grammar, freely, follows_grammars=True):
        self._by_grammar, self._freely = by_grammar, freely
        self.follows_grammars = follows_grammars

    def knows(self, word):
        return not word.startswith(("nog", "naug", "oluw"))

    def decode(self, speech, sentences=()):
        if sentences:
            assert set(self._by_grammar.split()) <= {"[unk]", *" ".join(sentences).split()}
        return [Hypothesis(self._by_grammar if sentences else self._freely, 0.9)]


NOGGIN = stand_in("noggin", ScriptedDecoder("", "").knows)


def hear(game, phase, by_grammar, freely):
    context = Context(game, phase, PLAYERS)
    transcript = Vosk(ScriptedDecoder(by_grammar, freely)).transcribe(np.zeros(9), context)
    return weigh(evidence_of(transcript.hypotheses, context), context)


@pytest.mark.parametrize(
    ("game", "phase", "by_grammar", "freely", "intent", "value"),
    [
        (None, "setup", NOGGIN, "knock in", "choose_game", "noggin"),
        ("noggin", "setup", "[unk] and [unk]", "carol and dave", "names", "Carol, Dave"),
        ("nonchalant", "think", "ready", "reddy", "ready", None),
        ("nonchalant", "turn", "b", "be", "cover", "B"),
        ("nonchalant", "turn", "cover kilo", "cover key low", "cover", "K"),
        ("nonchalant", "turn", "b as in [unk]", "be as in banana", "cover", "B"),
        ("nonchalant", "turn", "challenge", "challenged", "challenge", None),
        ("nonchalant", "answer", "[unk]", "melon", "answer", "melon"),
        ("nonchalant", "answer", "help", "kelp", "answer", "kelp"),
        ("nonchalant", "answer", "k i w i", "kay i double you i", "spell", "kiwi"),
        ("nonchalant", "confirm", "yes", "yes", "yes", None),
        ("nonchalant", "pick", "flip a b c", "flip abc", "pick", "ABC"),
        ("noggin", "race", "ada [unk]", "ada album", "answer", "album"),
        ("noggin", "claim", "ada", "aid a", "claim", "Ada"),
    ],
)
def test_every_kind_of_speech_is_heard(game, phase, by_grammar, freely, intent, value):
    heard = hear(game, phase, by_grammar, freely)
    assert (heard.action, heard.intent.name, heard.intent.value) == ("act", intent, value)


def test_talk_that_the_grammar_turns_into_a_move_is_ignored():
    assert hear("nonchalant", "turn", "cover t", "anyone want some tea").action == "ignore"


def test_a_word_that_only_resembles_a_letter_is_not_acted_on():
    assert hear("nonchalant", "turn", "k", "key").action == "ask"
    assert hear("nonchalant", "turn", "t", "tree").action != "act"


def test_grammar_words_in_no_order_are_no_reading():
    heard = hear("nonchalant", "turn", "left cover what", "left over watt")
    assert heard.alternatives == ("left over watt",)


def test_a_letter_that_the_grammar_took_for_no_word_of_its_own_is_not_acted_on():
    assert hear("nonchalant", "turn", "[unk]", "be").action != "act"


def test_an_unknown_word_is_never_an_answer_or_a_part_of_one():
    assert hear("nonchalant", "answer", "[unk]", "[unk] melon").action != "act"


def test_a_model_that_ignores_the_grammar_does_not_vouch_for_its_own_reading(caplog):
    def chance(follows_grammars):
        engine = Vosk(ScriptedDecoder("challenge", "challenge", follows_grammars))
        [heard] = engine.transcribe(np.zeros(9), Context("nonchalant", "turn", PLAYERS)).hypotheses
        return heard.probability

    assert chance(follows_grammars=True) > 0.98
    assert "static graph" not in caplog.text
    assert chance(follows_grammars=False) == 0.9
    assert "static graph" in caplog.text


def test_words_that_nothing_can_stand_in_for_are_logged(caplog):
    hear("noggin", "claim", "ada", "ada")
    assert "Vosk's model lacks" in caplog.text


@pytest.mark.parametrize(("known", "heard"), [("knock in", "knock in"), ("dog in", None)])
def test_the_nearest_known_words_stand_in(known, heard):
    assert stand_in("noggin", known.split().__contains__) == heard
