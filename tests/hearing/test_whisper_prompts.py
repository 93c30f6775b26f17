from host import intents
from host.hearing.whisper.prompts import as_said, prompts, prompts_for
from host.intents.meaning import Context

TURN, ANSWER = Context("nonchalant", "turn"), Context("nonchalant", "answer")


def test_every_phase_with_a_prompt_of_its_own_exists():
    phases = [(game, phase) for game in intents.games() for phase in intents.phases(game)]
    names = {name for game, phase in phases for name in (phase, f"{game}.{phase}")}
    assert set(prompts()["phases"]) <= names


def test_names_and_the_topic_prime_only_the_first_reading():
    first, second = prompts_for(Context("nonchalant", "answer", ("Xiu",), topic="a {odd} tree"))
    assert "Xiu." in first
    assert first.endswith("a {odd} tree.")
    assert "Xiu" not in second
    assert "tree" not in second


def test_a_lone_letter_is_a_word_only_where_a_word_is_awaited():
    assert (as_said("T.", ANSWER), as_said("T.", TURN)) == ("tea", "T")


def test_a_lone_number_is_written_out():
    assert (as_said("8.", ANSWER), as_said("7 Up!", ANSWER)) == ("eight", "7 Up")
