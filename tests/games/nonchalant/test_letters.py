import pytest

from host.games.nonchalant.judging import unavailable


@pytest.mark.parametrize(
    ("answer", "available", "gone"),
    [
        ("banana", "ABN", ""),
        ("turnip", "INPR", "TU"),
        ("My word is a melon.", "ELMNO", ""),
        ("um, it's the passion fruit", "AFINOPRSTU", ""),
        ("crème brûlée", "BCELMRU", ""),
        ("piñata", "AIPT", "N"),
        ("jack-o'-lantern", "ACEJKLNORT", ""),
        ("vitamin A", "IMNTV", "A"),
        ("the", "EH", "T"),
        ("fig", "", "FGI"),
    ],
)
def test_the_letters_that_an_answer_may_not_use(answer, available, gone):
    assert unavailable(answer, available) == gone


@pytest.mark.parametrize("name", ["King", "Stephen King", "Martin Luther King Jr."])
def test_only_a_surname_is_checked_in_a_name_category(name):
    assert unavailable(name, "GIKN", surnames=True) == ""
    assert unavailable(name, "IKN", surnames=True) == "G"
