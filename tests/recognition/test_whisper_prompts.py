from host.recognition.whisper.prompts import answer_prompt, as_said, moment_prompt
from host.understanding.meaning import Context

TURN, ANSWER = Context("nonchalant", "turn"), Context("nonchalant", "answer")


def test_the_moment_is_put_as_the_adapters_were_fitted_to_read_it():
    """If this has to change, they must be fitted again."""
    answer = Context("nonchalant", "answer", ("Ada", "Xiu"), "offer", "a tree")
    assert moment_prompt(answer) == "Ada, Xiu. a tree. answer offer word"
    assert moment_prompt(TURN) == "turn letter"


def test_names_and_the_topic_prime_the_larger_model():
    prompt = answer_prompt(Context("nonchalant", "answer", ("Xiu",), topic="a {odd} tree"))
    assert prompt.startswith("Xiu.")
    assert prompt.endswith("a {odd} tree.")


def test_a_lone_letter_is_a_word_only_where_a_word_is_awaited():
    assert (as_said("T.", ANSWER), as_said("T.", TURN)) == ("tea", "T")


def test_a_lone_number_is_written_out():
    assert (as_said("8.", ANSWER), as_said("7 Up!", ANSWER)) == ("eight", "7 Up")
