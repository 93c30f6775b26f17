"""`wordhost understand`: lines of text in, one JSON object with its meaning out for each."""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace

from host import understanding
from host.cli import stdin_lines
from host.dialogue import situation_in
from host.english.text import MAX_LINE, fold, one_of, printable
from host.errors import HostError
from host.games import all_games
from host.policy import Decision, Evidence, decide_each
from host.understanding.meaning import Context

_NO_MODEL = "Without MiniLM only set phrases are understood: run wordhost models fetch minilm."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_context_arguments(parser, required=True)


def run(arguments: argparse.Namespace) -> None:
    context = context_for(arguments.game, arguments.phase, arguments.players, vars(arguments))
    if not understanding.has_classifier():
        print(_NO_MODEL, file=sys.stderr)
    for text in stdin_lines():
        print(json.dumps(report(text, context)), flush=True)


def report(text: str, context: Context) -> dict[str, object]:
    decisions = decided(Evidence.of_text(text, context, spoken=True), context)
    found = {"text": text[:MAX_LINE], **meaning_fields(decisions)}
    if len(text) > MAX_LINE:
        found["error"] = f"The line is longer than the limit of {MAX_LINE} characters."
    return found


def add_context_arguments(parser: argparse.ArgumentParser, required: bool) -> None:
    """The flags that tell a moment of a game, here and in `hear`."""
    parser.add_argument("--game", required=required, help="the game being played")
    parser.add_argument("--phase", required=required, help="one of its phases")
    parser.add_argument("--players", default="Ada,Ben", help="who is seated (default: Ada,Ben)")
    games = all_games().values()
    flags = {flag: text for one in games for flag, text in one.command_line.context_flags.items()}
    for flag, text in flags.items():
        parser.add_argument(f"--{flag}", help=text)


def context_for(game: str, phase: str, players: str, flags: Mapping[str, str | None]) -> Context:
    game = one_of("game", game, understanding.games())
    phase = one_of("phase", phase, understanding.phases(game))
    context = Context(game, phase, _seated(players))
    for each in all_games().values():
        own = {flag: flags.get(flag) for flag in each.command_line.context_flags}
        context = each.command_line.context(context, own)
    return replace(context, racing=all_games()[game].phase(phase).race)


def decided(evidence: Evidence, context: Context) -> list[Decision]:
    """Each act, as the host would at that moment with no question open."""
    return decide_each(evidence, situation_in(context))


def meaning_fields(decisions: Sequence[Decision]) -> dict[str, object]:
    """The first act's own, and then all the acts."""
    acts = [{"kind": one.intent.kind, **_act_fields(one)} for one in decisions]
    return {**_act_fields(decisions[0]), "acts": acts}


def _act_fields(decision: Decision) -> dict[str, object]:
    """What the host would do, or with `doubtful`, what it would ask about."""
    intent = decision.intent
    return {
        "intent": intent.name,
        "value": intent.value,
        "speaker": intent.speaker,
        "slots": dict(intent.slots),
        "doubtful": decision.action == "ask",
    }


def _seated(players: str) -> tuple[str, ...]:
    names = tuple(name for each in players.split(",") if (name := printable(each)))
    if len({fold(name) for name in names}) < len(names):
        raise HostError("Two players have the same name; give each a different one.")
    return names
