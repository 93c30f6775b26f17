"""The one timer that the loop counts: a game's own, its ten-second warning, or a reminder."""

from dataclasses import replace

from host.dialogue.commands import moves
from host.dialogue.commands.questions import help_line
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Reply, Trigger, say
from host.dialogue.states import Stage
from host.games import voting
from host.games.events import Counted
from host.games.game import Timer
from host.phrasing.lines import line

_WARNING = 10
_QUESTION, _QUESTION_IN_PASSING = 15, 5
_REMINDERS = (30, 60, 120)
"""The silences after which the host reminds. After the last it just waits."""


def timer(evening: Evening) -> Timer | None:
    dialogue, state = evening.dialogue, evening.state

    def stretched(seconds: float) -> float:
        return state.table.time_limit(seconds, *state.table.humans) if state else seconds

    if dialogue.stage is Stage.ASKING and dialogue.question:
        serial, brief = dialogue.questions_asked, _QUESTION_IN_PASSING
        if dialogue.question.in_passing:
            # The deal and the bots wait for it, so "unlimited" is as long as "triple" here.
            return Timer("question", min(stretched(brief), 3 * brief), "on_blank", serial)
        return Timer("question", stretched(_QUESTION), "never", serial)
    if dialogue.stage is not Stage.PLAYING or state is None:
        return None
    serial, expiries = dialogue.wait.serial, dialogue.wait.expiries
    own = voting.timer(state.table) or evening.playing.game.timer(state)
    if own is None:
        due = expiries < len(_REMINDERS) and state.awaited is not None
        return Timer("reminder", stretched(_REMINDERS[expiries]), "never", serial) if due else None
    if own.shown is None or own.seconds <= 1.5 * _WARNING:
        return replace(own, serial=serial)
    if expiries:
        return replace(own, serial=serial, seconds=_WARNING)
    return Timer("warning", own.seconds - _WARNING, own.scripted, serial, False, _WARNING)


def seconds_left(evening: Evening) -> float:
    """On the clock that players see, if no time has passed since the timer began."""
    running = timer(evening)
    return running.seconds + running.shown if running and running.shown is not None else 0.0


def expire(evening: Evening, whole: bool) -> Reply:
    """With `whole`, a clock runs right out, without stopping for its warning."""
    if (running := timer(evening)) is None:
        return []
    if question := evening.dialogue.question:
        then = question.unanswered() if question.unanswered else [PROMPT]
        return [Trigger.SETTLED, say(line("session.lapsed")), *then]
    if running.name == "reminder":
        second = evening.dialogue.wait.expiries == 1
        advice = help_line(evening) if second else line("session.reminder")
        return [Trigger.WAITED, say(*evening.prompt(evening.state), advice, event="reminder")]
    if running.name == "warning" and not whole:
        return [Trigger.WAITED, say(line("session.ten", "ten"))]
    match = evening.playing
    if match.state.table.ballot:
        return [Trigger.WAITED, *moves.play(evening, [Counted()], by_player=False)]
    name = (match.game.timer(match.state) or running).name
    outcome = match.game.expire(match.state, name, match.services("expire"))
    return [Trigger.WAITED, *moves.play(evening, outcome, by_player=False)]
