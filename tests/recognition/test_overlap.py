import pytest

from host.recognition.readings import has_two_callers
from host.understanding.meaning import Context
from tests.support.evidence import understood


def two_callers(text, racing=True):
    context = Context(
        "noggin",
        "race",
        ("Ada", "Ben"),
        answer_words=2,
        fits=lambda words: words.lower() == "ben affleck",
        racing=racing,
    )
    return has_two_callers(understood(text, context), context)


@pytest.mark.parametrize("text", ["Ada Ben", "Ben, Ada, album"])
def test_two_names_in_a_call_are_two_callers(text):
    assert two_callers(text)
    assert not two_callers(text, racing=False)


@pytest.mark.parametrize(
    "text",
    [
        "Ada, bench",
        "Ada, Ben Affleck",
        "I think Ada and Ben are cheating",
        "host, rename Ada to Ben",
    ],
)
def test_one_caller_may_say_two_names(text):
    assert not two_callers(text)
