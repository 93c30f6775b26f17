"""Undo and redo."""

from dataclasses import replace
from functools import partial

from host import intents
from host.games import narration
from host.lines import Line, line
from host.session.commands import flow
from host.session.evening import Evening, Said
from host.session.history import Step, reveals
from host.session.match import Match

_MISHEARINGS_BEFORE_ADVICE = 2


def describe(match: Match, step: Step) -> list[Line]:
    """The step's events in a few words each."""
    words = (
        narration.describe(event, before) or match.game.describe(event, before)
        for event, before, _ in step.replay()
    )
    return [one for one in words if one]


def undo(evening: Evening, said: Said) -> None:
    steps = evening.playing.history.since_last_move()
    if not steps:
        evening.say(line("session.nothing_to_undo"))
    elif reveals(steps):
        evening.confirm(line("session.ask_undo"), partial(_take_back, evening, said, steps[0]))
    else:
        _take_back(evening, said, steps[0])


def _take_back(evening: Evening, said: Said, step: Step) -> None:
    match = evening.playing
    assert step.previous, "the start of a game is nobody's move"
    far = step is not match.history.head and len(match.history.since_last_move()) > 2
    match.go_back(step.previous)
    what = describe(match, step)[:1] or [line("session.last_move")]
    evening.say(line("session.undone", "heard", what=what[0]))
    evening.moved(ended=False)
    if any(event.mishearable for event in step.events):
        evening.mishearings += 1
        if evening.mishearings == _MISHEARINGS_BEFORE_ADVICE and not evening.home.settings.strict:
            evening.say(line("session.offer_strict"))
        # "No, I said D" takes the wrong move back and makes the right one.
        if instead := said.intent.slots.get("instead"):
            meant = intents.understand(instead, match.game.context(match.state), typed=True)
            if flow.move(evening, replace(said, intent=meant)):
                return
    if far or reveals([step]):
        evening.say(*match.game.recap(match.state), event="recap")
    evening.prompt()


def redo(evening: Evening, said: Said) -> None:
    match = evening.playing
    if not match.history.undone:
        evening.say(line("session.nothing_to_redo"))
        return
    match.go_forward()
    steps = match.history.since_last_move()
    done = [words for step in steps for words in describe(match, step)]
    evening.say(line("session.redone", "heard", what=done[:4] or [line("session.last_move")]))
    evening.moved(ended=bool(match.state.winners))
    evening.prompt()
