"""`wordhost judge`: rules on answers, one JSON object a line in and one out."""

import argparse
import json
from typing import Any

from host import packs, paths
from host.cli.stdin import stdin_lines
from host.errors import HostError
from host.packs.pack import Category
from host.phrasebook import Phrasebook
from host.referee import Referee, Verdict
from host.referee.letters import ANSWER_WORDS
from host.referee.votes import FILE_NAME
from host.text import ALPHABET, MAX_LINE, letters_of, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'Each line is like {"game": "nonchalant", "category": "fruit", "available": "ELMNO", '
        '"answer": "melon"} or {"game": "noggin", "action": "bookend", "letters": "AM", '
        '"answer": "magma"}.'
    )


def run(arguments: argparse.Namespace) -> int:
    referee, phrasebook = Referee(paths.home() / FILE_NAME), Phrasebook()
    faults = []
    for number, text in enumerate(stdin_lines(), 1):
        if not text.strip():
            continue
        try:
            verdict = judge(referee, _request(text))
        except HostError as error:
            faults.append(f"Line {number}: {error}")
            print(json.dumps({"error": str(error), "line": number}), flush=True)
            continue
        ruling = {
            "verdict": verdict.verdict,
            "check": verdict.check,
            "reason": phrasebook.word(verdict.reason).shown,
            "answer": verdict.answer,
            "known": verdict.known,
        }
        print(json.dumps(ruling), flush=True)
    if faults:
        raise HostError(faults[0])
    return 0


def judge(referee: Referee, request: dict[str, Any]) -> Verdict:
    game, answer = _text(request, "game").lower(), _text(request, "answer")
    if game == "nonchalant":
        label = _text(request, "category")
        if not any(map(str.isalnum, label)):
            raise HostError('"category" is empty.')
        available = _text(request, "available", default=ALPHABET)
        return referee.category(answer, packs.find_category(label) or Category(label), available)
    if game == "noggin":
        action, letters = _text(request, "action").lower(), letters_of(_text(request, "letters"))
        if action not in ANSWER_WORDS:
            raise HostError(f'"action" must be one of {", ".join(ANSWER_WORDS)}.')
        if len(letters) != 2:
            raise HostError('"letters" must be two letters, such as "AM".')
        return referee.action(answer, action, letters)
    raise HostError('"game" must be nonchalant or noggin.')


def _request(text: str) -> dict[str, Any]:
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        too_long = len(text) > 4 * MAX_LINE
        raise HostError("The line is too long." if too_long else "The line is not a JSON object.")
    return request


def _text(request: dict[str, Any], field: str, default: str | None = None) -> str:
    value = default if request.get(field) is None else request[field]
    if value is None:
        raise HostError(f'"{field}" is missing.')
    if not isinstance(value, str):
        raise HostError(f'"{field}" must be text.')
    if len(value) > MAX_LINE:
        raise HostError(f'"{field}" is longer than the limit of {MAX_LINE} characters.')
    return printable(value)
