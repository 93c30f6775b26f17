import random

import pytest

from host.understanding import Context, phrases, vocabulary
from tests.support.evidence import meaning

PLAYERS = ("Zoë", "Ben")
TURN = Context("nonchalant", "turn", PLAYERS)
MOMENTS = [TURN, Context("noggin", "claim", PLAYERS), Context(None, "paused"), Context("*", "*")]


@pytest.mark.parametrize("context", MOMENTS, ids=lambda context: context.phase)
def test_the_phrases_for_a_recogniser_are_understood(context):
    sample = random.Random(1).sample(phrases(context), 150)
    assert [each for each in sample if meaning(each, context).name in ("none", "unknown")] == []


@pytest.mark.parametrize("context", MOMENTS, ids=lambda context: context.phase)
def test_the_vocabulary_has_every_word_of_the_phrases(context):
    assert set(" ".join(phrases(context)).split()) <= vocabulary(context)


def test_phrases_follow_the_phase_and_the_players():
    assert {"b", "bravo", "cover z", "challenge", "what's left"} <= set(phrases(TURN))
    assert "bravo" not in phrases(Context("nonchalant", "think", PLAYERS))
    assert {"zoe", "steal from ben"} <= set(phrases(Context("noggin", "steal", PLAYERS)))
