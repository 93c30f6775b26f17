"""`wordhost judge`: rules on answers, one JSON object a line in and one out."""

import argparse
import json
import sys
from functools import partial
from typing import Any

from host.cli import stdin_lines
from host.english.text import MAX_LINE, printable
from host.errors import HostError
from host.games import all_games
from host.games.game import Judging
from host.phrasing.phrasebook import Phrasebook
from host.referee import Referee, Verdict
from host.referee.votes import FILE_NAME
from host.system import paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    lines = (json.dumps({"game": name, **one.example}) for name, one in _judgings().items())
    parser.epilog = f"Each line is like {' or '.join(lines)}."


def run(arguments: argparse.Namespace) -> None:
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
        if trouble := referee.trouble():
            print(phrasebook.word(trouble).shown, file=sys.stderr)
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


def judge(referee: Referee, request: dict[str, Any]) -> Verdict:
    judging = _judgings().get(_text(request, "game").lower())
    if judging is None:
        raise HostError(f'"game" must be {" or ".join(_judgings())}.')
    return judging.judge(referee, partial(_text, request))


def _judgings() -> dict[str, Judging]:
    return {name: game.judging for name, game in all_games().items() if game.judging}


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
