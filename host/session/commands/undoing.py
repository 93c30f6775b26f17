"""Undo and redo."""

from dataclasses import replace
from functools import partial

from host import intents
from host.games import narration
from host.lines import Line, line
from host.session import authors
from host.session.commands import flow
from host.session.conversation import Conversation, Said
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


def undo(conversation: Conversation, said: Said) -> None:
    steps = conversation.playing.history.since_last_move()
    if not steps:
        conversation.say(line("session.nothing_to_undo"))
    elif reveals(steps):
        conversation.confirm(
            line("session.ask_undo"), partial(_take_back, conversation, said, steps[0])
        )
    else:
        _take_back(conversation, said, steps[0])


def _take_back(conversation: Conversation, said: Said, step: Step) -> None:
    match = conversation.playing
    assert step.previous, "the start of a game is nobody's move"
    far = step is not match.history.head and len(match.history.since_last_move()) > 2
    match.go_back(step.previous)
    what = describe(match, step)[:1] or [line("session.last_move")]
    conversation.say(line("session.undone", "heard", what=what[0]))
    conversation.moved(ended=False)
    if any(event.mishearable for event in step.events):
        conversation.mishearings += 1
        if (
            conversation.mishearings == _MISHEARINGS_BEFORE_ADVICE
            and not conversation.home.settings.strict
        ):
            conversation.say(line("session.offer_strict"))
        # "No, I said D" takes the wrong move back and makes the right one.
        if instead := said.intent.slots.get("instead"):
            meant = intents.understand(instead, match.context(match.state), typed=True)
            authors.check(conversation, said := replace(said, intent=meant))
            if flow.move(conversation, said):
                return
    if far or reveals([step]):
        conversation.say(*match.game.recap(match.state), event="recap")
    conversation.prompt()


def redo(conversation: Conversation, said: Said) -> None:
    match = conversation.playing
    if not match.history.undone:
        conversation.say(line("session.nothing_to_redo"))
        return
    match.go_forward()
    steps = match.history.since_last_move()
    done = [words for step in steps for words in describe(match, step)]
    conversation.say(line("session.redone", "heard", what=done[:4] or [line("session.last_move")]))
    conversation.moved(ended=bool(match.state.winners))
    conversation.prompt()
