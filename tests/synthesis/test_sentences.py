import pytest

from host.synthesis.sentences import MAX_SENTENCE, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R is gone. Ben.", ["R is gone.", "Ben."]),
        ("Melon. Right? Good!", ["Melon.", "Right?", "Good!"]),
        ("T. ... M.", ["T.", "M."]),
        ("Mr. Bean has 2.5 points.", ["Mr. Bean has 2.5 points."]),
        ("Zoë holds\ntwo", ["Zoë holds two"]),
        ("🙂", ["🙂"]),
    ],
)
def test_text_is_split_into_sentences(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<volume level="0"/>Ada', 'volume level="0"/ Ada'),
        ("[[volm 0]]Ada", "volm 0 Ada"),
        ("[\x00[h@'loU]\u200b]", "h@'loU"),
        ("\x0150SAda\x1b[2J", "50SAda 2J"),
        ("\\Vol=0\\Ada", "Vol=0 Ada"),
    ],
)
def test_no_engine_finds_a_command_in_a_players_text(text, expected):
    assert sentences(text) == [expected]


def test_an_endless_sentence_is_cut_between_words():
    pieces = sentences("melon " * 200)
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert " ".join(pieces).split() == ["melon"] * 200
