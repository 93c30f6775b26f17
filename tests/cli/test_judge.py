import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from host.cli import main
from host.packs import label_key
from host.referee import Referee
from host.referee.votes import FILE_NAME

MANUAL = Path(__file__).parents[2] / "docs" / "referee.md"
MAGMA = {"game": "noggin", "action": "bookend", "letters": "AM", "answer": "magma"}
MELON = {"game": "nonchalant", "category": "fruit", "answer": "melon"}


@pytest.fixture
def judge(monkeypatch, capsys):
    def run(*requests):
        lines = [one if isinstance(one, str) else json.dumps(one) for one in requests]
        data = ("\ufeff" + "\r\n".join(lines)).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(["judge"])
        printed = capsys.readouterr()
        return status, list(map(json.loads, printed.out.splitlines())), printed.err

    return run


def test_the_manuals_examples(judge):
    requests, rulings = re.findall(r"```json\n(.*?)\n```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert judge(*requests.splitlines()) == (0, list(map(json.loads, rulings.splitlines())), "")


def test_every_letter_is_free_unless_some_are_given(judge):
    _, rulings, _ = judge(MELON, "", MELON | {"available": "elmno"}, MELON | {"available": ""})
    assert [ruling["verdict"] for ruling in rulings] == ["yes", "yes", "no"]


def test_answers_are_taken_as_spelled(judge):
    _, [ruling], _ = judge(MAGMA | {"letters": "KT", "answer": "night"})
    assert (ruling["verdict"], ruling["check"]) == ("no", "letters")


def test_the_tables_votes_count(judge, home):
    Referee(home / FILE_NAME).remember(label_key("a fruit"), "melon", False)
    assert judge(MELON)[1][0]["reason"] == "The table has refused melon before."


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("melon", "not a JSON object"),
        ("[1]", "not a JSON object"),
        pytest.param("[" * 1_000_000, "too long", id="a megabyte"),
        ({"answer": "melon"}, '"game" is missing'),
        (MELON | {"game": "chess"}, "nonchalant or noggin"),
        (MELON | {"answer": 7}, '"answer" must be text'),
        (MELON | {"answer": "a" * 501}, "limit of 500"),
        (MELON | {"category": " "}, '"category" is empty'),
        (MAGMA | {"action": "rhyme"}, "one of describe, bookend"),
        (MAGMA | {"letters": "AMP"}, "two letters"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_go_on(judge, bad, cause):
    status, (fault, ruling), complaint = judge(bad, MAGMA)
    assert (status, ruling["verdict"]) == (2, "yes")
    assert cause in fault["error"]
    assert complaint == f"Line 1: {fault['error']}\n"


def test_each_ruling_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "host", "judge"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(json.dumps(MAGMA).encode() + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "yes"
    assert process.returncode == 0
