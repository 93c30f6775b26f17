from host.recognition.whisper.prompts import as_said, prompts_for
from host.understanding.meaning import Context

TURN, ANSWER = Context("nonchalant", "turn"), Context("nonchalant", "answer")


def test_a_phase_may_have_a_prompt_of_its_own():
    assert prompts_for(Context("noggin", "race", ("Ada",)))[0].startswith("Ada. Host, repeat. We")
    assert prompts_for(Context(None, "setup"))[0].startswith("Noggin. Nonchalant. Two bots.")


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
