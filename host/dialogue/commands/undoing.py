"""Undo and redo: of a move, or of a change to the plans for the next game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from msgspec.structs import astuple

from host.dialogue.evening import Evening
from host.dialogue.match import Match
from host.dialogue.replies import PROMPT, Effect, Reply, Request, Rewind, RewindPlans, confirm, say
from host.games import narration
from host.games.events import TableEvent
from host.games.history import Step, reveals
from host.phrasing.lines import Line, line
from host.policy import Evidence, weigh

_MISHEARINGS_BEFORE_ADVICE = 2


def describe(match: Match, step: Step) -> list[Line]:
    """The step's events in a few words each."""
    words = (
        narration.describe(event, before) or match.game.describe(event, before)
        for event, before, _ in step.replay()
    )
    return [one for one in words if one]


def undo(evening: Evening, request: Request) -> Reply:
    if evening.lobby.can_undo(evening.last_move):
        undone = line("session.undone", "heard", what=[line("session.last_change")])
        return [RewindPlans(), say(undone), PROMPT]
    if not (steps := evening.match and evening.match.history.head.since_last_move()):
        return [say(line("session.nothing_to_undo"))]
    instead = request.intent.slots.get("instead")
    # Naming the letter that was played, they may mean "I said P" or "I never said P".
    is_as_played = instead and any(instead in astuple(event) for event in steps[0].events)
    taken_back = _take_back(evening, request, steps, None if is_as_played else instead)
    if reveals(steps):
        return [confirm(line("session.ask_undo"), *taken_back)]
    as_played = line("session.ask_undo_letter", letter=instead)
    return [confirm(as_played, *taken_back)] if is_as_played else taken_back


def _take_back(
    evening: Evening, request: Request, steps: Sequence[Step], instead: str | None
) -> Reply:
    match, move = evening.playing, steps[0]
    assert move.previous, "the start of a game is nobody's move"
    # Changes of seats and rules that were asked for in one breath are a step each.
    together = [*takewhile(lambda step: isinstance(step.events[0], TableEvent), steps)] or [move]
    what = [one for step in together for one in describe(match, step)[:1]]
    what = what or [line("session.last_move")]
    reply: list[Effect] = [Rewind(move.previous, line("session.undone", "heard", what=what))]
    if any(event.mishearable for event in move.events):
        is_time = evening.mishearings + 1 == _MISHEARINGS_BEFORE_ADVICE
        if is_time and not evening.home.settings.strict:
            reply.append(say(line("session.offer_strict")))
        # "No, I said D" takes the wrong move back and makes the right one.
        if instead:
            context = match.context(move.previous.state)
            meant = weigh(Evidence.of_text(instead, context), context).intent
            if meant.name in match.game.moves and not evening.dialogue.paused:
                return [*reply, replace(request, intent=meant, moment=None)]
    if len(steps) > 2 or reveals([move]):
        reply.append(say(*match.game.recap(move.previous.state), event="recap"))
    return [*reply, PROMPT]


def redo(evening: Evening, request: Request) -> Reply:
    match = evening.match
    if evening.lobby.can_redo(evening.last_move):
        redone = line("session.redone", "heard", what=[line("session.last_change")])
        return [RewindPlans(redo=True), say(redone), PROMPT]
    if match is None or not match.history.undone:
        return [say(line("session.nothing_to_redo"))]
    steps = match.history.undone[-1].since_last_move()
    done = [words for step in steps for words in describe(match, step)]
    what = done[:4] or [line("session.last_move")]
    return [Rewind(None, line("session.redone", "heard", what=what)), PROMPT]
