import io
import json

import pytest

from host.cli import main


@pytest.fixture
def understand(monkeypatch, capsys):
    def run(arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main(["understand", *arguments.split()])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def meanings(found):
    return [(each["intent"], each["value"], each["speaker"]) for each in found]


def test_each_line_gets_one_object_in_order(understand):
    lines = b"\xef\xbb\xbfCover be.\r\n\r\nis the kettle on\r\n\xff\xfe\nPaws"
    status, found, _ = understand("--game nonchalant --phase turn", lines)
    assert status == 0
    assert found[0]["text"] == "Cover be."
    assert [each["intent"] for each in found] == ["cover", "none", "none", "none", "pause"]
    assert meanings(found)[:2] == [("cover", "B", None), ("none", None, None)]


def test_the_players_are_ada_and_ben_unless_named(understand):
    lines = b"Ben, salt and pepper\nCleo\n"
    assert meanings(understand("--game noggin --phase race", lines)[1]) == [
        ("answer", "salt pepper", "Ben"),
        ("answer", "cleo", None),
    ]
    _, found, _ = understand("--game noggin --phase race --players Ben,Cleo", lines)
    assert meanings(found)[1] == ("buzz", "Cleo", None)


@pytest.mark.parametrize(
    ("letters", "intent"), [("SP", "answer"), ("ps", "answer"), ("AM", "hush")]
)
def test_the_card_decides_whether_a_named_command_word_is_an_answer(understand, letters, intent):
    card = f"--game noggin --phase race --action bookend --letters {letters}"
    found = understand(card, b"Ada, stop\nstop")[1]
    assert [each["intent"] for each in found] == [intent, "hush"]


def test_an_optional_slot_is_the_value(understand):
    _, [found], _ = understand("--game nonchalant --phase think", b"ten more seconds")
    assert (found["intent"], found["value"], found["slots"]) == ("more_time", "10", {})


def test_a_huge_line_is_refused_and_the_next_is_read(understand):
    _, found, _ = understand("--game nonchalant --phase turn", b"b " * 500_000 + b"\nchallenge\n")
    assert [each["intent"] for each in found] == ["none", "challenge"]
    assert "limit of 500 characters" in found[0]["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game chess --phase turn", "no game 'chess'"),
        ("--game noggin --phase turn", "no phase 'turn'"),
        ("--game noggin --phase race --action rhyme --letters AM", "no action 'rhyme'"),
        ("--game noggin --phase race --action bookend --letters A", "two letters"),
        ("--game noggin --phase race --action bookend --letters AM1", "two letters"),
        ("--game noggin --phase race --letters AM", "together"),
        ("--game noggin --phase race --players Ada,ada", "same name"),
        ("--game noggin", "--phase"),
    ],
)
def test_a_bad_argument_gets_one_sentence(understand, arguments, cause):
    status, found, err = understand(arguments, b"score\n")
    assert (status, found) == (2, [])
    assert cause in err
    assert err.count("\n") == 1
