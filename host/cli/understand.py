"""`wordhost understand`: lines of text in, one JSON object with its meaning out for each."""

import argparse
import json
from functools import partial

from host import intents
from host.cli.stdin import stdin_lines
from host.errors import HostError
from host.intents.meaning import Context
from host.referee.letters import ANSWER_WORDS, fits
from host.text import MAX_LINE, fold, letters_of, printable

# These requests are complete without their detail, so it is not reported as their main slot.
_DETAILS = {"rules": "about", "more_time": "seconds"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help="the game being played")
    parser.add_argument("--phase", required=True, help="its phase, such as turn or race")
    parser.add_argument("--players", default="Ada,Ben", help="who is seated (default: Ada,Ben)")
    parser.add_argument("--action", help="the Noggin action showing, such as bookend")
    parser.add_argument("--letters", help="the two letters showing with it, such as AM")


def run(arguments: argparse.Namespace) -> int:
    context = context_for(
        arguments.game, arguments.phase, arguments.players, arguments.action, arguments.letters
    )
    for text in stdin_lines():
        print(json.dumps(report(text, context)), flush=True)
    return 0


def context_for(
    game: str, phase: str, players: str, action: str | None = None, letters: str | None = None
) -> Context:
    game = _one_of("game", game, intents.games())
    phase = _one_of("phase", phase, intents.phases(game))
    if action is None and letters is None:
        return Context(game, phase, _seated(players))
    if action is None or letters is None:
        raise HostError(
            "Give --action and --letters together, as in --action bookend --letters AM."
        )
    action = _one_of("action", action, tuple(ANSWER_WORDS))
    pair = letters_of(letters)
    if len(pair) != 2 or any(char.isdigit() for char in letters):
        raise HostError(f"--letters takes two letters, such as AM, not {letters[:40]!r}.")
    return Context(
        game,
        phase,
        _seated(players),
        answer_words=ANSWER_WORDS[action],
        fits=partial(fits, action, pair),
    )


def report(text: str, context: Context) -> dict[str, object]:
    intent = intents.understand(text, context)
    value, slots = intent.value, dict(intent.slots)
    if value is not None and intent.name in _DETAILS:
        slots[_DETAILS[intent.name]], value = value, None
    found: dict[str, object] = {
        "text": text[:MAX_LINE],
        "intent": intent.name,
        "value": value,
        "speaker": intent.speaker,
        "slots": slots,
        "doubtful": intent.doubtful,
    }
    if len(text) > MAX_LINE:
        found["error"] = f"The line is longer than the limit of {MAX_LINE} characters."
    return found


def _one_of(kind: str, given: str, allowed: tuple[str, ...]) -> str:
    if fold(given).strip() not in allowed:
        raise HostError(f"There is no {kind} {given[:40]!r}; choose from {', '.join(allowed)}.")
    return fold(given).strip()


def _seated(players: str) -> tuple[str, ...]:
    names = tuple(name for each in players.split(",") if (name := printable(each)))
    if len({fold(name) for name in names}) < len(names):
        raise HostError("Two players have the same name; give each a different one.")
    return names
