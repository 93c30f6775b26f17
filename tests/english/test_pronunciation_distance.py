import pytest

from host.english import pronunciation


@pytest.mark.parametrize(
    ("one", "other", "edits"),
    [
        ("cover be", "Cover B", 0),
        ("book end", "bookend", 0),
        ("store", "score", 1),
        ("melon", "lemon", 2),
        ("7", "7", 0),
        ("7", "8", 1),
    ],
)
def test_distance_counts_phonemes(one, other, edits):
    assert pronunciation.distance(one, other) == pronunciation.distance(other, one) == edits


@pytest.mark.parametrize(
    ("heard", "name"), [("Aida", "Ada"), ("Shivon", "Siobhan"), ("shoo", "Xiu"), ("neeve", "Niamh")]
)
def test_a_name_is_known_however_it_is_spelled(heard, name):
    assert pronunciation.name_distance(heard, name) == 0


@pytest.mark.parametrize(("heard", "name"), [("bin", "Ben"), ("Tom", "Tim"), ("rabbit", "Robert")])
def test_a_real_word_near_a_name_is_not_that_name(heard, name):
    assert pronunciation.name_distance(heard, name) > 0


@pytest.mark.parametrize("names", ["Jon John", "Ben Ken", "Ada Ava", "Siobhan Shivon", "Zoe Zoë"])
def test_names_too_close_to_tell_apart(names):
    assert pronunciation.sound_alike(*names.split())


@pytest.mark.parametrize("names", ["Ada Ben", "Sam Tom", "Xiu Oluwaseun", "Cleo Dev", "李明 王芳"])
def test_names_that_can_share_a_table(names):
    assert not pronunciation.sound_alike(*names.split())
